import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { isPlainMessage } from '../../../../server/hall/room/frame-check.ts';
import { CLOSING_TIME, MOST_UNREAD_BYTES, SocketGuard } from '../../../../server/hall/room/socket-guard.ts';
import { SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { BOT_STRENGTHS } from '../../../../server/protocol/bots.ts';
import { DEFAULT_CHOICE } from '../../../../server/protocol/vocabulary.ts';
import { Shares } from '../../../../server/shares/shares.ts';
import { FakeHall } from '../fake-hall.ts';
import { useRealHall } from '../real-hall.ts';
import { readSnapshot } from '../../../support/boards.ts';

const ROOM_DATA = 13;
const frameOf = (...payload) => Buffer.from([ROOM_DATA, 0xa4, ...Buffer.from('pose'), ...payload]);
const LIST_OF_33_MILLION = [0xdd, 0x01, 0xff, 0xff, 0xff];

const small = fc.nat(12);
const WELL_FORMED = {
  pose: fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
  profile: fc.record({ name: fc.string({ unit: 'binary' }), colour: small, device: fc.constant('pad') }),
  away: fc.boolean(),
  ping: fc.double(),
  sit: fc.record({ cabinet: fc.option(small) }),
  choose: fc.constantFrom(DEFAULT_CHOICE, { ...DEFAULT_CHOICE, mode: 'versus' }),
  start: fc.constantFrom(
    ...['marathon', 'dig', 'versus'].map((mode) => ({ ...DEFAULT_CHOICE, mode, handling: {} })),
  ),
  report: fc.record({
    ...{ board: small, epoch: fc.nat(2), from: fc.nat(1), inputs: fc.array(fc.nat(500)) },
    ...{ time: fc.nat(3e7), paused: fc.boolean(), pauses: small, pausedFor: fc.nat() },
  }),
  openMatch: fc.record({ speedCap: small }),
  joinMatch: fc.record({ match: fc.nat(60) }),
  ready: fc.record({ ready: fc.constant(true), handling: fc.constant({}) }),
  addBot: fc.oneof(
    fc.record({ strength: fc.constantFrom(...BOT_STRENGTHS) }),
    fc.record({ level: fc.integer({ min: 0, max: 11 }) }),
    fc.record({ guest: fc.string() }),
  ),
  chat: fc.record({ text: fc.string({ unit: 'binary' }) }),
  cheer: fc.record({ cabinet: small, kind: fc.constant('star') }),
  feature: fc.record({ cabinet: fc.option(small) }),
  removeEntrant: fc.record({ player: fc.nat(60) }),
  setTerms: fc.record({ firstTo: small, teams: fc.boolean() }),
  setFooting: fc.record({ player: fc.nat(60), team: small, multiplier: small }),
  challenge: fc.record({ player: fc.nat(60), terms: fc.constant({}) }),
  answerChallenge: fc.record({ challenge: fc.nat(60), yes: fc.boolean() }),
  remove: fc.record({ player: small }),
  ...Object.fromEntries(
    ['stand', 'quit', 'resync', 'leaveMatch', 'startSet'].map((type) => [type, fc.constant(null)]),
  ),
};
const junk = fc.anything({ withTypedArray: true, withSet: true, withDate: true, withNullPrototype: true });
const spoilt = (payload) =>
  fc.tuple(payload, fc.nat(), junk).map(([good, field, bad]) => {
    const keys = Object.keys(good ?? {});
    return keys.length > 0
      ? Object.assign(structuredClone(Object(good)), { [keys[field % keys.length]]: bad })
      : bad;
  });
const message = fc.oneof(
  ...Object.entries(WELL_FORMED).map(([type, good]) =>
    fc.tuple(fc.constant(type), fc.oneof(good, good, good, spoilt(good), junk)),
  ),
  fc.tuple(fc.constantFrom('*', '__proto__', 'constructor', 'score', ''), junk),
);

it('survives any run of messages with its seats, boards and players consistent', () => {
  const steps = fc.array(fc.tuple(fc.nat(9), message), { minLength: 300, maxLength: 300 });
  const property = fc.property(steps, (run) => {
    const fake = new FakeHall({ bots: 2 });
    const visitors = Array.from({ length: 10 }, () => fake.seated());
    for (const [who, [type, payload]] of run) {
      visitors[who].transmit(type, payload);
      fake.pass(150);
      const [boards, players, matches] = ['board', 'player', 'match'].map((id) => visitors[0].entities(id));
      const sitting = players.filter(({ cabinet }) => cabinet >= 0).map((p) => [p.cabinet, p.netId]);
      expect(boards.map(({ cabinet, owner }) => [cabinet, owner]).sort()).toEqual(sitting.sort());
      expect(new Set(boards.map(({ cabinet }) => cabinet)).size).toBe(boards.length);
      expect(new Set(boards.flatMap(({ match }) => match || []))).toEqual(
        new Set(matches.map((m) => m.netId)),
      );
    }
  });
  fc.assert(property, { seed: 6, numRuns: 15, endOnFailure: true });
});

it.each([
  ['a list that claims 33 million items', frameOf(...LIST_OF_33_MILLION)],
  ['lists that together claim more than the frame', frameOf(...Array(900).fill([0xdc, 0x08, 0x00]).flat())],
  ['a regular expression', frameOf(0xd4, 0x78, 0x00, 0x91, 0xa1, 0x61)],
  ['a string that runs off the end', frameOf(0xd9, 0xff, 0x61)],
  ['a length that is cut short', frameOf(0xdc, 0x00)],
  ['a value that is cut short', frameOf(0x92, 0x01)],
  ['a second value', frameOf(0x01, 0x01)],
  ['no type', Buffer.from([ROOM_DATA])],
])('does not decode a frame with %s', (_, frame) => {
  expect(isPlainMessage(frame)).toBe(false);
});

describe('a socket’s guard', () => {
  function guarded() {
    const socket = { bufferedAmount: 0, now: 0, events: [] };
    socket.close = (code) => socket.events.push(code);
    socket.pause = () => socket.events.push('paused');
    socket.terminate = () => socket.events.push('cut');
    return [
      socket,
      new SocketGuard(
        socket,
        new Shares(1, () => socket.now).of('address', 'person'),
        () => socket.now,
        () => {},
      ),
    ];
  }

  it('lets ten pieces a second through for an hour, and a 30 s backlog at once', () => {
    const [socket, guard] = guarded();
    const report = () => (guard.countBytes(120), guard.admitsFrame());
    for (; socket.now < 3_600_000; socket.now += 16) report();
    for (let frame = 0; frame < 30_000 / 16; frame++) report();
    expect(socket.events).toEqual([]);
  });

  it('closes and then cuts a socket that is not read, but waits for one long message', () => {
    const [socket, guard] = guarded();
    guard.sending(3e6);
    socket.bufferedAmount = 3e6 + MOST_UNREAD_BYTES;
    guard.tick(0);
    expect(socket.events).toEqual([]);
    socket.bufferedAmount++;
    guard.tick(0);
    guard.tick(CLOSING_TIME);
    expect(socket.events).toEqual([CLOSE_CODES.notReading, 'cut']);
  });

  it('closes a socket that never answers the handshake', () => {
    const [socket, guard] = guarded();
    guard.tick(SEAT_HOLD);
    expect(socket.events).toEqual([CLOSE_CODES.notReading]);
  });
});

describe('over a real socket', () => {
  const real = useRealHall();

  async function beside(misbehave) {
    const ada = await real.join();
    await ada.play();
    const other = await real.join();
    await misbehave(other, ada);
    ada.placePiece();
    ada.report();
    await ada.until(() => readSnapshot(ada.board).pieces === 1);
    await real.expectBoardsInStep(ada);
  }

  it.each([
    ['pose', [NaN, 0, 0, 0, 0, 0], 'pose: must be a list of 6'],
    ['sit', { cabinet: 8 }, 'sit: cabinet: must be a whole number from 0 to 7'],
    ['profile', { name: 'x', colour: 0, device: 'bot' }, 'profile: device'],
    ['score', 1e6, 'no such message type'],
    ['quit', null, 'sit at a cabinet first'],
  ])('a bad %s is refused with its cause', (type, payload, cause) =>
    beside(async (other) => {
      other.send(type, payload);
      expect((await other.until(() => other.last('notice'))).detail).toContain(cause);
    }),
  );

  it('fuzzed messages and frames harm nobody else', () =>
    beside(async (other) => {
      const random = new Random(3);
      const noise = () => Array.from({ length: random.below(30) }, () => random.below(256));
      const frames = [
        [],
        [17],
        [17, 0xa1, 0x2a, 1],
        [10],
        frameOf(...Array(800).fill(LIST_OF_33_MILLION).flat()),
      ];
      for (let i = 0; i < 500; i++) frames.push([ROOM_DATA, ...noise()], frameOf(...noise()));
      const sends = [
        ...frames.map((frame) => () => other.socket.send(Buffer.from(frame))),
        ...fc.sample(message, { seed: 2, numRuns: 500 }).map((sent) => () => other.send(...sent)),
        () => other.socket.send('text'),
      ];
      for (const send of sends) send();
      await other.roundTrip();
      expect(other.notices).toContain('refused');
      await other.leave();
    }));

  it('an oversized message closes only its own socket', () =>
    beside(async (other) => {
      other.send('chat', { text: 'x'.repeat(10_000) });
      expect(await other.until(() => other.closeCode)).toBe(1009);
    }));

  it('a flood closes only its own socket', () =>
    beside(async (other) => {
      for (let pose = 0; pose < 5000; pose++) other.send('pose', [pose, 0, 0, 0, 0, 0]);
      expect(await other.until(() => other.closeCode)).toBe(CLOSE_CODES.flooding);
    }));

  it('a client that never reads is dropped, and one that reads late gets every patch intact', () =>
    beside(async (other, ada) => {
      const slow = await real.join();
      const socketOf = (client) => real.roomOf(ada).clients.getById(client.room.sessionId).ref;
      const clog = (client, bytes) => {
        const socket = socketOf(client);
        client.socket.pause();
        // Stands in for the minutes of patches that fill the operating system's buffers.
        while (socket.bufferedAmount <= bytes) socket.send(Buffer.alloc(16_384));
      };
      clog(slow, 0);
      clog(other, 2 * MOST_UNREAD_BYTES);
      for (const name of ['Bo', 'Cyrus', 'Di']) {
        ada.send('profile', { name, colour: name.length, device: 'pad' });
        await ada.until(() => ada.player.name === name);
      }
      await ada.until(() => ada.state.entities.get(String(other.netId)).away);
      slow.socket.resume();
      await slow.roundTrip();
      await real.expectBoardsInStep(slow);
    }));
});
