import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Random } from '../../engine/random.ts';

/**
 * A bad link in front of a server on loopback, for HTTP and sockets alike. Each way takes `delay` ms plus up to
 * `jitter` ms, so a round trip takes twice that. Bytes keep their order, as on a real TCP link.
 * With `loss`, that share of what is sent must be sent again, and all behind it waits.
 */
export async function startDelayingProxy(serverUrl, { delay = 0, jitter = 0, loss = 0, seed = 1 } = {}) {
  const target = new URL(serverUrl);
  const random = new Random(seed);
  const pairs = new Set();
  let stalledUntil = 0;
  let refusing = false;

  /** Linux notices a loss by the next packet, 20 ms later, and a round trip and a quarter (RFC 8985). */
  function resending() {
    const isLost = loss > 0 && random.below(10_000) < loss * 10_000;
    return isLost ? 20 + 1.25 * 2 * delay + resending() : 0;
  }

  /** Returns a function that stops it. A null chunk is the end of the stream. */
  function carry(from, to) {
    const waiting = [];
    let timer = null;
    function flush() {
      timer = null;
      while (waiting.length > 0) {
        const wait = Math.max(waiting[0].due, stalledUntil) - performance.now();
        if (wait > 0) return void (timer = setTimeout(flush, wait));
        const { chunk } = waiting.shift();
        if (chunk) to.write(chunk);
        else to.end();
      }
    }
    function take(chunk) {
      waiting.push({ chunk, due: performance.now() + delay + random.below(jitter + 1) + resending() });
      if (!timer) flush();
    }
    const end = () => take(null);
    from.on('data', take).once('end', end).once('error', end);
    return () => {
      clearTimeout(timer);
      from.off('data', take).off('end', end).off('error', end);
    };
  }

  const options = { allowHalfOpen: true, noDelay: true };
  const proxy = createServer(options, (client) => {
    if (refusing) return client.destroy();
    const server = connect({ host: '127.0.0.1', port: Number(target.port), ...options });
    const pair = { client, server, stops: [carry(client, server), carry(server, client)] };
    pairs.add(pair);
    for (const socket of [client, server]) {
      socket.on('error', () => {}).on('close', () => client.closed && server.closed && pairs.delete(pair));
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { port } = proxy.address();

  /** Breaks every connection and loses what is on its way. With `silently`, the server is not told. */
  function cut({ silently = false } = {}) {
    for (const { client, server, stops } of pairs) {
      for (const stop of stops) stop();
      client.destroy();
      if (!silently) server.destroy();
    }
  }

  return {
    url: `${target.protocol}//127.0.0.1:${port}`,
    port,
    cut,
    /** Holds everything, both ways, for this long, and then delivers it. */
    stall: (ms) => void (stalledUntil = performance.now() + ms),
    /** While offline, new connections fail. */
    setOffline: (offline) => void (refusing = offline),
    async stop() {
      cut();
      await once(proxy.close(), 'close');
    },
  };
}
