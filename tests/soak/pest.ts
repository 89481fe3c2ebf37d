// One address that does all it can to hurt the others, in a process of its own. siege.ts starts it.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Game } from '../../engine/game.ts';
import { packInput } from '../../engine/input.ts';
import { Random } from '../../engine/random.ts';
import { planPiece } from '../support/planner/plan.ts';
import { newSecret, postJoin } from '../support/join.ts';
import { PADDING, RawClient } from '../support/raw-client.ts';

const { url, seconds } = JSON.parse(process.argv[2]);
/** Loopback too, but not the honest players' address. */
const VIA = { localAddress: '127.0.0.2' };
const endsAt = performance.now() + seconds * 1000;
const PRACTICE = { mode: 'practice', gravity: false };
const PROFILE = { name: 'Pest', colour: 0, device: 'keyboard' };
const rounds = {};

const times = (count, task) => Promise.allSettled(Array.from({ length: count }, task));
const orGiveUp = (work, ms = 5000) => Promise.race([work, sleep(ms)]);

/** Runs `misdeed` over and over on `width` clients, each of which comes back under a new name when it is thrown out. */
function keepUp(name, width, rest, misdeed, fields = () => ({ hall: 'newPrivate' })) {
  rounds[name] = 0;
  return times(width, async (_, index) => {
    let client;
    while (performance.now() < endsAt) {
      try {
        if (client?.socket?.readyState !== 1)
          client = await new RawClient(url, VIA, { profile: PROFILE, ...fields(index) }).connect();
        await orGiveUp(misdeed(client));
        rounds[name]++;
      } catch {
        client?.socket?.terminate();
        await sleep(200);
      }
      await sleep(rest);
    }
  });
}

async function again(name, rest, misdeed) {
  for (rounds[name] = 0; performance.now() < endsAt; rounds[name]++) {
    await orGiveUp(misdeed().catch(() => {}));
    await sleep(rest);
  }
}

/** The inputs of a game played at 19 pieces a second, until `done`. */
function scripted(options, done) {
  const game = new Game(options);
  const inputs = [];
  while (game.status === 'playing' && !done(game)) {
    game.advanceTo(game.time + 53);
    for (const button of game.piece ? planPiece(game, 'easy', new Random(1)) : []) {
      for (const edge of ['down', 'up']) {
        inputs.push(packInput([game.time, button, edge]));
        game.apply([game.time, button, edge]);
      }
    }
  }
  return { inputs, time: game.time };
}

// Those who need a cabinet get their halls before the rest are all asked for.
const { json: base } = await postJoin(url, { hall: 'newPrivate' }, VIA);
const halls = await Promise.all(Array.from({ length: 24 }, () => postJoin(url, { hall: 'newPrivate' }, VIA)));
const inHalls = (first, each) => (index) => ({
  hall: { code: halls[first + Math.floor(index / each)].json.room.roomId },
});
const inBase = () => ({ hall: { code: base.room.roomId } });

await Promise.all([
  keepUp(
    'padded marathons',
    8,
    100,
    async (client) => {
      await client.start();
      for (let report = 0; report < 200; report++) client.report(PADDING);
      client.send('quit');
      await client.roundTrip();
    },
    inHalls(0, 8),
  ),
  keepUp(
    'padded practice',
    52,
    1000,
    async (client) => {
      if (!client.heard.game || client.heard.cutOff) await client.start(PRACTICE);
      delete client.heard.cutOff;
      client.report(client.reported < 2500 ? PADDING : PADDING.slice(0, 95));
    },
    inHalls(1, 8),
  ),
  keepUp(
    'tiny games',
    8,
    50,
    async (client) => {
      client.send('sit', { cabinet: null });
      const { options } = await client.start();
      const { inputs, time } = scripted(options, ({ tally }) => tally.score > 0);
      // Reported as it happens, so that it ranks.
      for (let at = 0, sent = 0; at <= time + 53; at += 53) {
        const due = inputs.filter(
          (input, index) => index >= sent && input < packInput([at + 1, 'left', 'down']),
        );
        sent += due.length;
        client.report(due, at);
        await sleep(53);
      }
      client.send('quit');
    },
    inHalls(8, 8),
  ),
  keepUp(
    'sprints in one lump',
    1,
    0,
    async (client) => {
      const { options } = await client.start({ mode: 'sprint' });
      const { inputs, time } = scripted(options, () => false);
      client.send('resync');
      for (let sent = 0; sent < inputs.length; sent += 400) {
        const part = inputs.slice(sent, sent + 400);
        client.report(part, sent + 400 < inputs.length ? Math.floor(part.at(-1) / 64) : time);
      }
      await sleep(3000);
    },
    inHalls(9, 8),
  ),
  keepUp(
    'reconnections',
    2,
    40,
    async (client) => {
      if (!client.heard.game) {
        await client.start(PRACTICE);
        for (let report = 0; report < 6; report++) client.report(PADDING);
      }
      await client.connect();
    },
    inHalls(9, 8),
  ),
  keepUp(
    'matches of level 10 bots',
    14,
    1000,
    async (client) => {
      client.send('sit', { cabinet: null });
      if (!client.heard.game) client.send('openMatch', { speedCap: 0 });
      for (let bot = 0; bot < 7; bot++) client.send('addBot', { level: 10 });
      client.send('ready', { ready: true, handling: {} });
    },
    inHalls(10, 1),
  ),
  keepUp(
    'bad frames',
    2,
    50,
    async (client) => {
      for (let frame = 0; frame < 500; frame++) {
        client.socket.send(Buffer.from('0da178d47240919001', 'hex'));
        client.send('__no_message_handler');
      }
      client.socket.send(Buffer.alloc(5000));
      await client.closed;
    },
    inBase,
  ),
  keepUp(
    'pongs',
    2,
    50,
    async ({ socket, closed }) => {
      socket._socket.write(Buffer.alloc(6e6, Buffer.from([0x8a, 0x80, 0, 0, 0, 0])));
      await closed;
    },
    inBase,
  ),
  again('every hall', 1000, () => times(120, () => postJoin(url, { hall: 'newPrivate' }, VIA))),
  again('unclaimed joins', 1000, () => times(31, () => postJoin(url, { key: newSecret() }, VIA))),
  again('pipelined reads', 500, async () => {
    const socket = connect({ host: '127.0.0.1', port: new URL(url).port, ...VIA }).on('error', () => {});
    socket.resume().write('GET /api/scores HTTP/1.1\r\nHost: hall\r\n\r\n'.repeat(5900));
    await orGiveUp(once(socket, 'close'), 3000).finally(() => socket.destroy());
  }),
]);

console.log(JSON.stringify(rounds));
process.exit();
