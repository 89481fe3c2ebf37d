import { describe, expect, it } from 'vitest';
import { ENDLESS, IDLE_AFTER, IDLE_WARNING, YIELD_AFTER } from '../../../../server/hall/seats/turnover.ts';
import { SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { FakeHall } from '../fake-hall.ts';
import { readSnapshot } from '../../../support/boards.ts';

function fullHall(waiters) {
  const fake = new FakeHall();
  const sitters = Array.from({ length: 8 }, () => fake.playing());
  return { fake, sitters, queue: Array.from({ length: waiters }, () => fake.seated()) };
}

describe('the queue', () => {
  it('forms when people have every cabinet, and moves up in order, past anybody who has dropped', () => {
    const { fake, sitters, queue } = fullHall(3);
    const places = () => queue.map(({ player }) => player.queuePlace);
    expect(places()).toEqual([1, 2, 3]);
    fake.drop(queue[0]);
    sitters[0].send('stand');
    expect(places()).toEqual([1, 0, 2]);
    expect(queue[1].board).toMatchObject({ cabinet: 3, phase: 'choosing' });
  });

  it('keeps the place of somebody in another tab, seats them in their turn, and gives them a minute to come', () => {
    const { fake, sitters, queue } = fullHall(1);
    const [waiter] = queue;
    waiter.send('away', true);
    fake.pass(SEAT_HOLD + 1000, sitters);
    expect(waiter.player.queuePlace).toBe(1);
    sitters[0].send('stand');
    fake.pass(SEAT_HOLD - 50);
    expect(waiter.board.cabinet).toBe(3);
    fake.pass(50);
    expect([waiter.board, waiter.notices]).toEqual([undefined, ['seatExpired']]);
  });

  it('takes one finished seat for each who waits, and no retry keeps it', () => {
    const { fake, sitters, queue } = fullHall(1);
    const [first, second] = sitters;
    fake.topOut(first);
    fake.topOut(second);
    first.start();
    second.start();
    expect([first.board.phase, second.board.phase]).toEqual(['lost', 'playing']);
    fake.pass(YIELD_AFTER);
    expect(first.notices).toEqual(['yieldWarning', 'yieldWarning', 'stoodUpForQueue']);
    expect(queue[0].board.cabinet).toBe(3);
  });

  it('counts a retry in mid-game as the end of a turn', () => {
    const { sitters } = fullHall(1);
    sitters[0].start();
    expect([sitters[0].board.phase, sitters[0].notices]).toEqual(['finished', ['yieldWarning']]);
  });

  it('lets a finished game keep its seat once nobody waits', () => {
    const { fake, sitters, queue } = fullHall(1);
    fake.topOut(sitters[0]);
    fake.pass(1000);
    queue[0].send('stand');
    fake.pass(5 * IDLE_AFTER);
    expect(sitters[0].notices).toEqual(['yieldWarning']);
    expect(sitters[0].board.phase).toBe('lost');
  });

  it('stands an idle sitter up after a warning, unless they play', () => {
    const { fake, sitters, queue } = fullHall(2);
    const [idle, waking] = sitters;
    for (const visitor of [idle, waking]) visitor.local.pause(0);
    fake.pass(IDLE_AFTER);
    expect(idle.last('notice')).toEqual({ code: 'idleWarning', seconds: IDLE_WARNING / 1000 });
    waking.local.resume(fake.now);
    fake.pass(IDLE_WARNING, [waking]);
    expect([idle.notices, waking.notices]).toEqual([['idleWarning', 'stoodUpIdle'], ['idleWarning']]);
    expect(queue.map(({ player }) => player.cabinet)).toEqual([3, -1]);
  });
});

describe('a hall of relaxed games', () => {
  function relaxedHall() {
    const fake = new FakeHall();
    const sitters = Array.from({ length: 8 }, () => fake.playing({ mode: 'relaxed' }));
    function playFor(ms) {
      for (let left = ms; left > 0; left -= 5000) {
        for (const sitter of sitters) if (sitter.board?.phase === 'playing') sitter.tap('hardDrop');
        fake.pass(5000);
      }
    }
    const told = () => sitters.filter(({ notices }) => notices.length > 0);
    return { fake, sitters, playFor, told };
  }

  it('is left alone while nobody waits', () => {
    const { fake, sitters, told } = relaxedHall();
    fake.pass(ENDLESS.turn + 2 * ENDLESS.warning);
    expect(told()).toEqual([]);
    expect(sitters.map(({ board }) => [board.phase, readSnapshot(board).pieces])).toEqual(
      Array(8).fill(['playing', 0]),
    );
  });

  it('lets its players talk for two minutes before it calls one idle', () => {
    const { fake, told } = relaxedHall();
    const waiter = fake.seated();
    fake.pass(ENDLESS.idleAfter - 50);
    expect(told()).toEqual([]);
    fake.pass(IDLE_WARNING + 50);
    expect(told().map(({ notices }) => notices)).toEqual([['idleWarning', 'stoodUpIdle']]);
    expect(waiter.board.phase).toBe('choosing');
  });

  it("ends one long turn for each who waits, after a minute's notice and with its results", async () => {
    const { fake, playFor, told } = relaxedHall();
    const waiter = fake.seated();
    playFor(ENDLESS.turn - 5000);
    expect(told()).toEqual([]);
    playFor(5000);
    const [asked] = told();
    expect(asked.last('notice')).toEqual({ code: 'yieldWarning', seconds: 60 });
    playFor(ENDLESS.warning - 5000);
    expect(await fake.resultOf(asked)).toMatchObject({ mode: 'relaxed', storage: 'skipped' });
    asked.start({ mode: 'relaxed' });
    playFor(10_000);
    expect([told(), asked.notices.at(-1)]).toEqual([[asked], 'stoodUpForQueue']);
    expect(waiter.board.phase).toBe('choosing');
  });

  it('asks a finished game first, and nobody once the queue has gone', () => {
    const { fake, sitters, playFor, told } = relaxedHall();
    playFor(ENDLESS.turn);
    sitters[7].tap('hardDrop');
    fake.pass(100);
    sitters[7].send('quit');
    fake.seated();
    fake.pass(50);
    expect(told()).toEqual([sitters[7]]);
    const second = fake.seated();
    fake.pass(50);
    const [asked] = told();
    second.send('stand');
    playFor(ENDLESS.warning);
    expect([asked.notices, asked.board.phase]).toEqual([['yieldWarning'], 'playing']);
  });
});
