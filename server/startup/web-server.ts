import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { REQUEST_TIMEOUT, STALL_TIMEOUT } from '../http/limits.ts';

/** Both in PEM. */
export interface Tls {
  readonly cert: string;
  readonly key: string;
}

const TLS_HANDSHAKE = 0x16;

/** An address typed into a headset without "https://" arrives as plain HTTP, and would get no answer at all. */
function redirectPlainHttp(secure: Server): Server {
  const redirects = createServer((request, response) => {
    const target = URL.parse(`https://${request.headers.host}${request.url}`);
    response
      .writeHead(target ? 307 : 400, { Connection: 'close', ...(target && { Location: target.href }) })
      .end();
  });
  const [startTls] = secure.listeners('connection');
  return secure.removeAllListeners('connection').on('connection', (socket: Socket) => {
    const timer = setTimeout(() => socket.destroy(), REQUEST_TIMEOUT).unref();
    socket.on('error', () => socket.destroy());
    socket.once('data', (first: Buffer) => {
      socket.pause().unshift(first);
      if (first[0] === TLS_HANDSHAKE) {
        clearTimeout(timer);
        startTls.call(secure, socket);
      } else {
        redirects.emit('connection', socket);
        socket.resume();
      }
    });
  });
}

export function webServer(tls?: Tls): Server {
  const options = { requestTimeout: REQUEST_TIMEOUT, connectionsCheckingInterval: REQUEST_TIMEOUT / 3 };
  const server = tls
    ? redirectPlainHttp(createSecureServer({ ...options, ...tls, handshakeTimeout: REQUEST_TIMEOUT }))
    : createServer(options);
  return server.setTimeout(STALL_TIMEOUT);
}

function adviceFor({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port ${(port % 65_535) + 1}.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Choose one from 1024 up with --port.`;
    default:
      return `Cannot listen on ${host} (${message}). Give --host an address of this machine.`;
  }
}

/** Gives the port, which the system picks if asked for 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(adviceFor(error as NodeJS.ErrnoException, host, port), { cause: error });
  }
  return (server.address() as AddressInfo).port;
}
