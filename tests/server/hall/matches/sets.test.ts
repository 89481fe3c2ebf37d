import { describe, expect, it } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { winsAfter } from '../../../../engine/match-replay.ts';
import { MOST_ROUNDS } from '../../../../engine/sets.ts';
import { BREATHER, ROUND_HOLD } from '../../../../server/protocol/limits.ts';
import { STOCKS } from '../../../../server/shares/sizes.ts';
import { FakeHall } from '../fake-hall.ts';
import { begin, begun, gather, isOver, loseRound, places, setOf } from './gather.ts';

const scoreOf = (player) => setOf(player).contenders.map(({ wins }) => wins);
const settled = () => new Promise(setImmediate);

describe('a set', () => {
  it('goes on by itself after each breather, with new pieces, until somebody has won enough', () => {
    const [fake, ada, bo] = begun(2, { firstTo: 2 });
    bo.send('quit');
    fake.pass(BREATHER);
    expect([setOf(ada).phase, ...places(ada, bo), ada.board.wins]).toEqual(['breather', 1, 2, 1]);
    fake.pass(100);
    expect([setOf(ada).round, bo.board.phase, ...places(ada, bo)]).toEqual([2, 'countdown', 0, 0]);
    expect(new Set(ada.heard('game').map(({ options }) => options.seed)).size).toBe(2);
    fake.pass(3000);
    loseRound(fake, ada);
    loseRound(fake, bo);
    expect([setOf(ada).phase, scoreOf(ada), places(ada, bo)]).toEqual(['over', [2, 1], [1, 2]]);
    fake.pass(2 * BREATHER);
    expect([setOf(ada).round, ada.board.ready]).toEqual([3, false]);
    begin(fake, [ada, bo]);
    expect([ada.entities('set').length, scoreOf(ada), ada.board.wins]).toEqual([1, [0, 0], 0]);
  });

  it('by two clear goes past its length', () => {
    const [fake, ada, bo] = begun(2, { firstTo: 2, byTwo: true });
    for (const loser of [ada, bo, ada, bo, bo]) loseRound(fake, loser);
    expect([setOf(ada).phase, scoreOf(ada)]).toEqual(['round', [3, 2]]);
    loseRound(fake, bo);
    expect([setOf(ada).phase, scoreOf(ada)]).toEqual(['over', [4, 2]]);
  });

  it('that stays level ends at the last round that a replay holds', async () => {
    const [fake, ada, bo] = begun(2, { byTwo: true });
    for (let round = 0; round < MOST_ROUNDS; round++) loseRound(fake, round % 2 ? ada : bo);
    await settled();
    expect([setOf(ada).phase, places(ada, bo), fake.matches[0].rounds.length]).toEqual(['over', [1, 1], 120]);
  });

  it('is forfeited by leaving, whatever the score, and the others play on', () => {
    const [fake, ada, bo, cy] = begun(3, { firstTo: 3 });
    loseRound(fake, bo, cy);
    ada.send('stand');
    loseRound(fake, bo);
    expect([setOf(bo).phase, scoreOf(bo).toSorted()]).toEqual(['round', [0, 1, 1]]);
    cy.send('leaveMatch');
    const ending = Object.fromEntries(setOf(bo).contenders.map(({ name, place }) => [name, place]));
    expect(ending).toEqual({ P1: 1, P2: 2, P0: 3 });
  });

  it('waits for somebody who has dropped, but not for ever, and they keep their wins', () => {
    const [fake, ada, bo] = begun(2, { firstTo: 3 });
    bo.send('quit');
    fake.drop(ada);
    fake.pass(BREATHER + ROUND_HOLD);
    expect(setOf(bo).phase).toBe('breather');
    fake.pass(100);
    fake.connect(ada);
    expect([setOf(bo).round, ada.board.wins, ada.local.phase]).toEqual([2, 1, 'countdown']);
  });

  it('goes on without somebody who has pressed nothing for a minute of whole rounds', () => {
    const [fake, ada, bo] = begun(2, { firstTo: 15 });
    for (let round = 0; round < 3; round++) {
      fake.pass(21_000);
      expect(bo.notices).toEqual([]);
      loseRound(fake, ada);
    }
    expect([bo.notices, setOf(ada).phase, ada.board.place]).toEqual([['satOut'], 'over', 1]);
  });

  it('takes a change of handling from its next round', () => {
    const [fake, ada, bo] = begun(2, { firstTo: 3 });
    ada.send('ready', { ready: false, handling: { das: 77 } });
    loseRound(fake, bo);
    expect(ada.last('game').options.handling.das).toBe(77);
  });
});

describe('the queue', () => {
  it('stands nobody up in a set, and has its seat once the set is over', () => {
    const [fake, ada, ...others] = begun(8, { firstTo: 6 });
    const waiter = fake.seated();
    for (let round = 0; round < 6; round++) {
      expect([waiter.player.queuePlace, [ada, ...others].flatMap(({ notices }) => notices)]).toEqual([1, []]);
      ada.tap('left');
      loseRound(fake, ...others);
    }
    fake.pass(10_100);
    expect(waiter.player.cabinet).toBeGreaterThanOrEqual(0);
  });

  it("takes a bot's cabinet, but not that of somebody's last rival", () => {
    const fake = new FakeHall();
    const [ada] = gather(fake, 1, { firstTo: 5 });
    for (let bot = 0; bot < 7; bot++) ada.send('addBot', { strength: 'easy' });
    begin(fake, [ada]);
    const comers = Array.from({ length: 7 }, () => fake.seated());
    expect(comers.map(({ player }) => player.queuePlace)).toEqual([0, 0, 0, 0, 0, 0, 1]);
    const { cabinet } = ada.entities('player').find(({ device }) => device === 'bot');
    comers[6].send('sit', { cabinet });
    expect([comers[6].notices, setOf(ada).phase]).toEqual([['seatTaken'], 'round']);
  });
});

describe("a set's replay", () => {
  it('has every round as it was played, and reaches somebody who left', async () => {
    const [fake, ada, bo] = begun(2, { firstTo: 3, rules: 'league' });
    for (let round = 1; round <= 3; round++) {
      fake.pass(12_000, [ada, bo]);
      if (round < 3) loseRound(fake, bo);
    }
    bo.send('stand');
    await settled();
    const [match] = fake.matches;
    const news = { set: setOf(ada).netId, storage: 'saved', replayId: 'm1', ratings: null };
    expect([ada.last('setStored'), bo.last('setStored'), fake.saved]).toEqual([news, news, []]);
    expect(winsAfter(match)).toEqual([3, 0]);
    const played = match.rounds.flatMap(({ boards }, round) =>
      boards.map(({ player, place, replay }) => {
        const { time, pieces } = runReplay(replay);
        return { round: round + 1, contender: player, place, time, pieces };
      }),
    );
    expect(setOf(ada).showings.toJSON()).toMatchObject(played);
    expect(match.rounds[0].boards[0].replay.rules).toBe('league');
    fake.drop(bo);
    expect(fake.connect(bo).heard('setStored')).toEqual([news, news]);
  });

  it('is kept as far as it got when the hall closes', async () => {
    const [fake, ada, bo] = begun(2, { firstTo: 3 });
    loseRound(fake, bo);
    fake.pass(2000, [ada]);
    await fake.hall.close();
    const [{ players, rounds }] = fake.matches;
    expect(
      [players, ...rounds.map(({ boards }) => boards)].map((all) => all.map(({ place }) => place)),
    ).toEqual([
      [0, 0],
      [1, 2],
      [0, 0],
    ]);
  });

  it("keeps the rounds that fit in its address's share, which it gives back", async () => {
    const [fake, ada, bo] = begun(2, { firstTo: 3 });
    const others = ada.person.share.holding('inputs');
    others.set(STOCKS.inputs - 100);
    for (let round = 0; round < 3; round++) loseRound(fake, bo);
    await settled();
    expect([scoreOf(ada), fake.matches[0].rounds.length, others.set(STOCKS.inputs - 10)]).toEqual([
      [3, 0],
      2,
      true,
    ]);
  });

  it('is not kept of a set that was left in its first countdown', async () => {
    const fake = new FakeHall();
    const [ada, bo] = gather(fake, 2);
    for (const player of [ada, bo]) player.ready();
    fake.pass(100);
    bo.send('leaveMatch');
    await settled();
    expect([fake.matches, ada.last('setStored').storage]).toEqual([[], 'skipped']);
  });

  it('that the database refuses is reported', async () => {
    const [fake, ada, bo] = begun(2, {}, { save: () => Promise.reject(new Error('Full')) });
    loseRound(fake, bo);
    await settled();
    expect([isOver(ada)(), ada.last('setStored')]).toMatchObject([
      true,
      { storage: 'failed', replayId: null },
    ]);
  });
});
