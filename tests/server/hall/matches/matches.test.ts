import { describe, expect, it } from 'vitest';
import { packInput } from '../../../../engine/input.ts';
import { replayOf } from '../../../../engine/record.ts';
import { TAKEOVER_AFTER } from '../../../../server/protocol/limits.ts';
import { FakeHall, forge } from '../fake-hall.ts';
import { readSnapshot } from '../../../support/boards.ts';
import { begun, gather, isOver, places } from './gather.ts';

describe('a match', () => {
  it('counts down once all are ready, with the same pieces for all, beside another match', () => {
    const fake = new FakeHall();
    const [[ada, bo], [cy, di]] = [gather(fake, 2), gather(fake, 2)];
    for (const player of [ada, bo, cy]) player.ready();
    fake.pass(100);
    expect([ada, bo, cy].map(({ board }) => board.phase)).toEqual(['countdown', 'countdown', 'choosing']);
    expect(ada.last('game')).toMatchObject({ startsIn: 3000, options: bo.last('game').options });
    di.ready();
    fake.passUntil(() => bo.heard('garbage').length > 0, [ada]);
    expect([cy, di].map(({ board }) => [board.phase, board.pendingGarbage])).toEqual(
      Array(2).fill(['playing', 0]),
    );
  });

  it('sends attacks to the living opponents in turn', () => {
    const [fake, ada, bo, cy, di] = begun(4);
    fake.topOut(cy);
    fake.passUntil(() => ada.heard('attack').length === 4, [ada]);
    const targets = [bo, di, bo, di].map(({ board }) => board.cabinet);
    expect(ada.heard('attack').map(({ to }) => to)).toEqual(targets);
  });

  it('shows where each next attack will go', () => {
    const [fake, ada, bo, cy] = begun(3);
    for (let attacks = 1; attacks <= 3; attacks++) {
      const { target } = ada.board;
      fake.passUntil(() => ada.heard('attack').length === attacks, [ada]);
      expect(ada.last('attack').to).toBe(target);
    }
    fake.topOut(cy);
    fake.pass(50);
    expect([ada, bo, cy].map(({ board }) => board.target)).toEqual([bo.board.cabinet, ada.board.cabinet, -1]);
  });

  it('places by game time, not by whose report came first', () => {
    const [fake, ada, bo] = begun(2);
    const release = fake.stall(ada);
    fake.topOut(ada);
    fake.topOut(bo);
    fake.pass(100);
    expect(places(ada, bo)).toEqual([0, 0]);
    release();
    fake.pass(50);
    expect(places(ada, bo)).toEqual([2, 1]);
  });

  it.each(['stand', 'leaveMatch', 'quit'])('is lost by one who leaves it with %s', async (how) => {
    const [fake, ada, bo] = begun(2);
    ada.send(how);
    fake.pass(50);
    expect(bo.board).toMatchObject({ place: 1, wins: 1, phase: 'finished' });
    expect(await fake.resultOf(ada)).toMatchObject({ outcome: 'stopped' });
  });

  it('ends as a draw when everybody is silent', () => {
    const [fake, ada, bo] = begun(2);
    for (const player of [ada, bo]) player.local = null;
    fake.passUntil(() => {
      // Coming back keeps the seats from expiring.
      if (fake.now % 30_000 === 0) for (const player of [ada, bo]) fake.connect(player).local = null;
      return isOver(ada)();
    });
    expect([...places(ada, bo), ada.board.wins, bo.board.wins]).toEqual([2, 2, 0, 0]);
  });

  it('holds everybody to its speed cap', () => {
    const [fake, ada] = begun(2, { speedCap: 1 });
    fake.pass(10_000, [ada]);
    expect(readSnapshot(ada.board).pieces).toBe(10);
  });

  it('lasts as long as a person is in it', () => {
    const fake = new FakeHall();
    const [ada] = gather(fake, 1);
    const { match } = ada.board;
    ada.send('addBot', { strength: 'easy' });
    ada.start();
    ada.send('joinMatch', { match });
    expect([...fake.hall.state.entities.values()].map(({ assetId }) => assetId)).toEqual([
      'stage',
      'player',
      'board',
    ]);
    expect([ada.notices, ada.board.phase]).toEqual([['matchUnavailable'], 'playing']);
  });
});

describe('a takeover', () => {
  it('follows five silent seconds, lets go of the buttons and drops the old epoch', () => {
    const [fake, ada] = begun(2);
    ada.local.button('softDrop', true, fake.now);
    ada.report();
    const release = fake.stall(ada);
    fake.pass(TAKEOVER_AFTER, [ada]);
    expect(ada.heard('takenOver')).toEqual([]);
    fake.pass(1000);
    release();
    expect(ada.heard('takenOver')).toEqual([{ board: ada.board.netId, epoch: 2 }]);
    const { game, log } = fake.refereeOf(ada);
    expect(replayOf(game, log)).toMatchObject({
      events: [
        [0, 'softDrop', 'down'],
        [0, 'softDrop', 'up'],
      ],
      end: 6000,
    });
  });

  it('is undone by resync, with the garbage that came meanwhile', () => {
    const [fake, ada, bo] = begun(2);
    ada.local = null;
    fake.passUntil(() => ada.board.pendingGarbage > 0, [bo]);
    ada.send('resync');
    fake.pass(8000, [ada]);
    ada.report();
    expect(fake.refereeOf(ada).game.snapshot()).toEqual(ada.local.game.snapshot());
    expect([ada.heard('takenOver').length, readSnapshot(ada.board).pieces > 10]).toEqual([1, true]);
  });

  it('stamps the garbage that a client skips', () => {
    const [fake, ada, bo] = begun(2);
    ada.local.receiveGarbage = () => {};
    fake.passUntil(() => ada.last('garbage'), [bo]);
    fake.pass(TAKEOVER_AFTER + 50);
    expect(ada.heard('takenOver')).toHaveLength(1);
    expect(ada.board.pendingGarbage).toBe(ada.last('garbage').lines);
  });

  it('meets a clock that is ahead, and invented garbage is refused', () => {
    const [fake, ada, bo] = begun(2);
    forge(ada, { time: 600_000 });
    expect([ada.heard('takenOver').length, fake.refereeOf(ada).game.time]).toEqual([1, 0]);
    forge(bo, { inputs: [packInput([0, 'garbage', 1])] });
    expect([bo.notices, fake.refereeOf(bo).log]).toEqual([['refused'], []]);
  });
});

it('drops the attacks of somebody who locks more than 20 pieces in a second', () => {
  const [fake, ada, bo] = begun(2);
  for (let piece = 0; piece < 200; piece++) ada.placePiece();
  ada.report();
  expect(fake.refereeOf(ada).game.tally.attack).toBeGreaterThan(30);
  expect(bo.heard('garbage').reduce((sum, { lines }) => sum + lines, 0)).toBeLessThan(15);
});
