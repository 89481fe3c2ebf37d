import { matchMaker } from 'colyseus';
import { describe, expect, it } from 'vitest';
import { cellAt } from '../../../../engine/row.ts';
import { SEAT_HOLD, TAKEOVER_AFTER } from '../../../../server/protocol/limits.ts';
import { RESERVATION_LIFE } from '../../../../server/hall/people/expected.ts';
import { readSnapshot } from '../../../support/boards.ts';
import { collectGarbage, liveMemory } from '../../../support/memory.ts';
import { useRealHall } from '../real-hall.ts';

const real = useRealHall();
const joinThrough = async (link, options = {}) => {
  const proxy = await real.proxy(link);
  return [await real.join(options, proxy.url), proxy];
};

/** A round whose countdown is over, on the server's clock and on the players'. */
async function startRound(players) {
  const [first] = players;
  await Promise.all(players.map((player) => player.sit()));
  first.send('openMatch', { firstTo: 1 });
  const match = await first.until(() => first.board.match);
  for (const player of players) player.send('joinMatch', { match });
  await first.until(() => first.entities('board').every((board) => board.match === match));
  for (const player of players) player.ready();
  await Promise.all(players.map((player) => player.until(() => player.local)));
  skip(players, 3000);
}

function skip(players, ms) {
  real.skip(players[0], ms);
  for (const player of players) {
    const { now } = player;
    player.now = () => now() + ms;
  }
}

describe('on a bad link', () => {
  it('a solo game is the same, and ranked, at 300 ms with jitter, a stall and a cut', async () => {
    const [ada, proxy] = await joinThrough({ delay: 150, jitter: 100 });
    const { game } = await ada.play();
    const stop = real.animate(() => (ada.placePiece(), ada.report()), 100);
    proxy.stall(2000);
    await ada.until(() => readSnapshot(ada.board).pieces > 5);
    proxy.cut();
    await ada.until(() => ada.closeCode);
    await ada.connect();
    await ada.until(() => ada.linked);
    stop();
    ada.report();
    ada.send('quit');
    const { score, pieces } = game.tally;
    expect(await ada.until(() => ada.last('result'))).toMatchObject({ score, pieces, storage: 'saved' });
    expect(real.seatsOf(ada)[0].referee.game.snapshot()).toEqual(game.snapshot());
  });

  it('twenty reloads that the server has not noticed leave one avatar, seat and game', async () => {
    const [ada, proxy] = await joinThrough({ delay: 2 });
    await ada.play();
    const { netId, board, local } = ada;
    for (let reload = 0; reload < 20; reload++) {
      ada.tap(reload % 2 ? 'left' : 'cw');
      ada.report();
      await ada.roundTrip();
      proxy.cut({ silently: true });
      ada.local = null;
      await ada.connect();
      await ada.until(() => ada.local);
    }
    expect(ada.entities('player').map((player) => player.netId)).toEqual([netId]);
    expect(ada.board).toMatchObject({ netId: board.netId, cabinet: board.cabinet });
    expect(ada.last('game')).toMatchObject({ ...local.ref, log: { length: 40 } });
  });

  it('a lifted headset keeps its seat for a minute, and then leaves no ghost', async () => {
    const [ada, proxy] = await joinThrough({ delay: 10 });
    const bo = await real.join();
    await ada.play();
    ada.send('away', true);
    await ada.until(() => ada.player.away);
    proxy.cut();
    await bo.until(() => real.roomOf(bo).clients.length === 1);
    real.skip(bo, SEAT_HOLD - 15_000);
    await real.expectBoardsInStep(bo);
    expect(bo.entities('board')).toHaveLength(1);
    real.skip(bo, 15_000);
    await bo.until(() => bo.state.entities.size === 2);
  });

  it('a hall stays open for somebody who is held, and then closes', async () => {
    const ada = await real.join();
    await ada.sit(6);
    const room = real.roomOf(ada);
    ada.drop();
    await ada.until(() => room.clients.length === 0);
    expect((await ada.connect()).board.cabinet).toBe(6);
    ada.drop();
    await ada.until(() => room.clients.length === 0);
    real.skip(ada, SEAT_HOLD);
    await ada.until(() => !real.roomOf(ada));
  });

  it('a device that outlasts its reservation gets in when it asks again', async () => {
    const ada = await real.join();
    const slow = real.client({ hall: ada.hall }, (await real.proxy({ delay: 10 })).url);
    await slow.reserve();
    const { expected } = real.roomOf(ada).hall.people;
    expect(expected.size).toBe(1);
    real.skip(ada, RESERVATION_LIFE);
    await ada.until(() => expected.size === 0);
    expect((await slow.connect()).entities('player')).toHaveLength(2);
  });

  it('a late spectator under jitter has the server’s boards, through clears and garbage in one patch', async () => {
    const players = [await real.join(), await real.join()];
    const [ada, bo] = players;
    await startRound(players);
    const joining = joinThrough({ delay: 20, jitter: 200 });
    for (let burst = 0; burst < 12; burst++) {
      real.seatsOf(ada)[burst % 2].receiveAttack(1);
      for (let piece = 0; piece < 6; piece++) {
        skip(players, 150);
        for (const player of players) player.placePiece();
      }
      for (const player of players) player.report();
      await Promise.all(players.map((player) => player.roundTrip()));
      await real.expectBoardsInStep(bo);
    }
    const [late] = await joining;
    await real.expectBoardsInStep(late);
    expect(late.entities('board').map(({ lines }) => lines > 0)).toEqual([true, true]);
  });

  it('a match ends though the loser has hidden the tab', async () => {
    const [[hider], ada] = [await joinThrough({ delay: 20 }), await real.join()];
    await startRound([ada, hider]);
    hider.send('away', true);
    const stop = real.animate(() => (skip([ada], 200), ada.placePiece(), ada.report()));
    await hider.until(() => hider.last('takenOver'));
    expect(ada.local.game.time).toBeGreaterThan(TAKEOVER_AFTER - 1000);
    expect(await ada.until(() => ada.last('result'))).toMatchObject({ outcome: 'finished' });
    stop();
    await ada.until(() => ada.board.wins === 1);
  });

  it('the last lock restart and a hard drop at one time, with garbage pending, add four cells', async () => {
    const [[ada], bo] = [await joinThrough({ delay: 20, jitter: 20 }), await real.join()];
    await startRound([ada, bo]);
    real
      .seatsOf(ada)
      .find(({ cabinet }) => cabinet === ada.board.cabinet)
      .receiveAttack(2);
    await ada.until(() => ada.last('garbage'));
    const at = ada.now();
    const press = (button, time) => [true, false].forEach((down) => ada.local.button(button, down, time));
    ada.local.button('softDrop', true, at);
    for (let move = 0; move < 16; move++) press(move % 2 ? 'left' : 'right', at + 900);
    press('hardDrop', at + 900);
    skip([ada, bo], 900);
    ada.report();

    const board = await bo.until(() => bo.entities('board').find((board) => readSnapshot(board).pieces > 0));
    const cells = [...readSnapshot(board).rows].flatMap((row) =>
      [...Array(10).keys()].map((x) => cellAt(row, x)),
    );
    expect(cells.filter((cell) => cell > 0 && cell < 8)).toHaveLength(4);
    expect(cells.filter((cell) => cell === 8)).toHaveLength(18);
  });
});

it('500 halls that are made and emptied leave the heap flat', async () => {
  const rooms = [];
  async function visit() {
    const client = await real.join({ hall: 'newPrivate', blind: true });
    rooms.push(new WeakRef(real.roomOf(client)));
    client.send('sit', { cabinet: null });
    client.start();
    await client.leave();
    await client.until(() => !real.roomOf(client));
    client.room = client.transmit = client.local = null;
  }
  async function heapAfter(halls) {
    for (let made = 0; made < halls; made += 25) await Promise.all(Array.from({ length: 25 }, visit));
    await expect.poll(() => (collectGarbage(), rooms.filter((room) => room.deref()).length)).toBeLessThan(5);
    const { heapUsed, arrayBuffers } = liveMemory();
    return heapUsed + arrayBuffers;
  }
  const warm = await heapAfter(200);
  expect((await heapAfter(500)) - warm).toBeLessThan(5e6);
  expect(await matchMaker.query()).toEqual([]);
});
