import { getMessageBytes } from '@colyseus/core';
import { describe, expect, it, vi } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { BUTTONS } from '../../../../engine/input.ts';
import { Random } from '../../../../engine/random.ts';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { readSnapshot } from '../../../support/boards.ts';
import { send } from '../../../support/join.ts';
import { useRealHall } from '../real-hall.ts';

const HALL_SIZE = 20;
const real = useRealHall({ hallSize: HALL_SIZE });
const replayOf = async ({ replayId }) => (await send(`${real.server.url}/api/replays/${replayId}`)).json;

describe('a hall with real clients', () => {
  it('welcomes first, with the newcomer already in the state', async () => {
    const ada = await real.join();
    expect(ada.inbox[0]).toMatchObject({
      type: 'welcome',
      payload: { hall: ada.room.roomId, private: false },
    });
    expect(ada.player).toMatchObject({ name: 'Ada', owner: ada.netId, cabinet: -1, away: false });
    await expect
      .poll(() => real.roomOf(ada).metadata)
      .toEqual({ people: 1, size: HALL_SIZE, code: ada.room.roomId, held: [] });
  });

  it('referees a marathon, shows it to a late joiner and stores it on standing up', async () => {
    const ada = await real.join();
    const { game } = await ada.play();
    const stop = real.animate(() => (ada.placePiece('easy'), ada.report()), 115);
    await ada.until(() => game.tally.score > 0);
    stop();
    const late = await real.join();
    await late.until(() => readSnapshot(late.entities('board')[0]).pieces === game.tally.pieces);
    await real.expectBoardsInStep(late);

    ada.send('stand');
    const result = await ada.until(() => ada.last('result'));
    expect(result).toMatchObject({ outcome: 'stopped', storage: 'saved', score: game.tally.score });
    expect(runReplay(await replayOf(result))).toMatchObject({ score: result.score, pieces: result.pieces });
    await late.until(() => late.last('scored')?.record && late.entities('board').length === 0);
  });

  it('gives a seat that two take at once to one, and tells the other', async () => {
    const both = await Promise.all([real.join(), real.join()]);
    for (const client of both) client.send('sit', { cabinet: 2 });
    await Promise.all(both.map((client) => client.until(() => client.board || client.notices.length > 0)));
    expect(both.map((client) => client.board?.cabinet ?? client.notices[0]).sort()).toEqual([2, 'seatTaken']);
  });

  it.each([1, 2])('keeps every client equal to the referee through random play (seed %i)', async (seed) => {
    const random = new Random(seed);
    const pick = (list) => list[random.below(list.length)];
    const clients = [await real.join()];
    const { hall } = clients[0];
    const moves = [
      async () => clients.push(await real.join({ hall })),
      async () => clients.length > 3 && (await clients.splice(random.below(clients.length), 1)[0].leave()),
      (client) => (client.drop(), client.connect()),
      (client) => (client.send('sit', { cabinet: random.below(8) }), client.send('stand')),
      (client) => client.send('cheer', { cabinet: 1, kind: 'star' }),
      ...Array(4).fill((client) => {
        client.send('sit', { cabinet: null });
        if (client.local?.phase !== 'playing' || !client.board)
          client.start({ mode: pick(['marathon', 'practice']) });
      }),
      ...Array(10).fill(
        (client) => client.local && (client.tap(pick(BUTTONS), pick(BUTTONS)), client.report()),
      ),
      ...Array(10).fill((client) => (client.placePiece('easy'), client.report())),
    ];
    let mostPieces = 0;
    for (let move = 0; move < 400; move++) {
      await pick(moves)(pick(clients));
      await pick(clients).roundTrip();
      mostPieces = Math.max(
        mostPieces,
        ...clients[0].entities('board').map((board) => readSnapshot(board).pieces),
      );
    }
    expect(mostPieces).toBeGreaterThan(5);
    for (const client of clients) await real.expectBoardsInStep(client);
  });

  it('plays versus to its end with garbage both ways, and stores one replay with both sides', async () => {
    const [ada, bo, watcher] = [await real.join(), await real.join(), await real.join()];
    await Promise.all([ada.sit(), bo.sit()]);
    ada.send('openMatch', { rules: 'classic', firstTo: 1 });
    bo.send('joinMatch', { match: await ada.until(() => ada.board.match) });
    for (const client of [ada, bo]) client.ready();
    const attackers = () => new Set(watcher.heard('attack').map(({ from }) => from));
    let step = 0;
    real.animate(() => {
      step++;
      // Taking turns at being the quicker keeps equal games from cancelling each other's attacks.
      const quick = attackers().has(ada.board.cabinet) ? bo : ada;
      if (attackers().size === 2 && bo.local.phase === 'playing') bo.tap('hardDrop');
      else quick.placePiece();
      if (step % 8 === 0) ada.placePiece();
      for (const client of [ada, bo]) client.report();
    }, 115);

    const results = await Promise.all([ada, bo].map((client) => client.until(() => client.last('result'))));
    expect(results.map(({ outcome }) => outcome)).toEqual(['finished', 'lost']);
    const { rounds } = await replayOf(await bo.until(() => bo.last('setStored')));
    for (const [index, result] of results.entries()) {
      const { replay } = rounds[0].boards.find(({ place }) => place === index + 1);
      const { score, lines, pieces, time } = result;
      expect(replay.events.some(([, kind]) => kind === 'garbage')).toBe(true);
      expect(runReplay(replay)).toMatchObject({ score, lines, pieces, time });
    }
    await real.expectBoardsInStep(watcher);
    expect(
      watcher
        .entities('board')
        .map(({ place, wins }) => [place, wins])
        .sort(),
    ).toEqual([
      [1, 1],
      [2, 0],
    ]);
  });

  it('lets a new socket replace an old one even in a full hall, and sends the next person elsewhere', async () => {
    const first = await real.join();
    const { hall, key, secret } = first;
    await Promise.all(Array.from({ length: HALL_SIZE - 1 }, () => real.join({ hall })));
    await expect(real.join({ hall })).rejects.toThrow('full');
    expect((await real.join()).hall).not.toEqual(hall);

    const second = await real.join({ hall, key, secret });
    expect(second.netId).toBe(first.netId);
    expect(await first.until(() => first.closeCode)).toBe(CLOSE_CODES.replaced);
    await second.roundTrip();
    expect(second.player.away).toBe(false);
  });

  it('gives a burst of chat to each listener in order, in one write, and encodes each line once', async () => {
    const people = [await real.join(), await real.join(), await real.join()];
    await Promise.all(people.map((person) => person.until(() => person.last('bests'))));
    const { hall, clients } = real.roomOf(people[0]);
    const encodings = vi.spyOn(getMessageBytes, 'raw');
    const writes = vi.spyOn(clients[2].ref._socket, 'write');
    const lines = ['one', 'two', 'three', 'four'];
    for (const text of lines) hall.receive(hall.people.persons()[0], 'chat', { text });
    await people[2].until(() => people[2].heard('chat').length === lines.length);
    expect(people[2].heard('chat').map(({ text }) => text)).toEqual(lines);
    const carrying = writes.mock.calls.filter(([bytes]) => bytes.includes('chat'));
    expect([carrying.length, encodings.mock.calls.length]).toEqual([1, lines.length]);
  });

  it('lets a private hall’s host remove a guest for good', async () => {
    const host = await real.join({ hall: 'newPrivate' });
    const guest = await real.join({ hall: host.hall });
    host.send('remove', { player: guest.netId });
    expect(await guest.until(() => guest.closeCode)).toBe(CLOSE_CODES.removed);
    await expect(real.join({ hall: host.hall, secret: guest.secret })).rejects.toThrow('removed');
  });

  it('on shutdown tells the players, stores their games and then closes', async () => {
    const ada = await real.join();
    const { game } = await ada.play();
    real.animate(() => game.tally.score === 0 && (ada.placePiece('easy'), ada.report()), 115);
    await ada.until(() => ada.board.score > 0);
    await real.server.stop();
    expect(await ada.until(() => ada.closeCode)).toBe(CLOSE_CODES.shutdown);
    expect(ada.notices).toEqual(['shuttingDown']);
    expect(ada.last('result')).toMatchObject({ storage: 'saved', score: game.tally.score });
  });
});
