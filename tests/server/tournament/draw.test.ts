import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { settled, withTry } from '../../../server/hall/tournament/results.ts';
import { bracketOf } from '../../../server/store/tournaments/bracket.ts';
import { UNPLAYED } from '../../../server/tournament/fixtures.ts';
import { withEntry } from '../../../server/tournament/record.ts';
import { afterWin, readyIn, sampleBracket, startedRecord } from '../../support/tournament-night.ts';

const betterSeed = (a, b) => Math.min(a, b);

/** `winnerOf` takes two competitors' ids, and how often they have met. */
function playedOut(start, winnerOf) {
  const met = [];
  let record = start;
  for (let fixture; ([fixture] = readyIn(record)), fixture;) {
    const pair = fixture.sides.toSorted().join();
    const winner = winnerOf(...fixture.sides, met.filter((one) => one === pair).length);
    met.push(pair);
    record = afterWin(record, fixture, fixture.sides.indexOf(winner));
  }
  return { ...bracketOf(record), met };
}

/** The same, with the library itself keeping the bracket. */
async function playedOutByLibrary(format, people, winnerOf) {
  const manager = new BracketsManager(new InMemoryDatabase());
  const size = 2 ** Math.ceil(Math.log2(people));
  const seeding = Array.from({ length: size }, (_, index) => (index < people ? String(index + 1) : null));
  const settings = { seedOrdering: ['inner_outer'], grandFinal: 'simple' };
  const { id } = await manager.create.stage({
    tournamentId: 0,
    name: 'x',
    type: `${format}_elimination`,
    seeding,
    settings,
  });
  const met = [];
  for (;;) {
    const match = (await manager.get.stageData(id)).match.find(({ status }) => status === 2);
    if (!match) return met;
    const sides = [match.opponent1.id + 1, match.opponent2.id + 1];
    met.push(sides.toSorted().join());
    await manager.update.match({
      id: match.id,
      [`opponent${1 + sides.indexOf(winnerOf(...sides))}`]: { result: 'win' },
    });
  }
}

describe('the draw', () => {
  it.each([
    ['single', 10],
    ['double', 20],
    ['roundRobin', 55],
  ])('%s of eleven has %i sets, and favourites finish as seeded', async (format, sets) => {
    const { met, standings, champion } = playedOut(await startedRecord(11, { format }), betterSeed);
    expect([met.length, champion]).toEqual([sets, 1]);
    const places = {
      single: [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9],
      double: [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9],
      roundRobin: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    };
    expect(standings.map(({ place }) => place)).toEqual(places[format]);
    expect(standings.slice(0, 2).map(({ competitor }) => competitor)).toEqual([1, 2]);
  });

  it('gives the byes to the best seeds', async () => {
    const { fixtures } = await sampleBracket({ people: 11 });
    expect(
      fixtures
        .filter(({ state }) => state === 'skipped')
        .map(({ winner }) => winner)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5]);
  });

  it.each([
    ['single', 13],
    ['double', 5],
    ['double', 11],
    ['double', 27],
  ])('%s of %i brings together whom the library would', async (format, people) => {
    const random = new Random(people);
    const strength = Array.from({ length: people + 1 }, () => random.below(2 ** 30));
    const stronger = (a, b) => (strength[a] > strength[b] ? a : b);
    const { met } = playedOut(await startedRecord(people, { format }), stronger);
    expect(met.sort()).toEqual((await playedOutByLibrary(format, people, stronger)).sort());
  });

  it("plays a second grand final only when the losers' side wins the first", async () => {
    const start = await startedRecord(2, { format: 'double', firstTo: [5, 3, 2, 1] });
    const played = ({ fixtures }) =>
      fixtures.filter(({ state }) => state === 'done').map(({ part, firstTo }) => `${part} ${firstTo}`);
    expect(played(playedOut(start, betterSeed))).toEqual(['winners 3', 'final 5']);
    const comeback = playedOut(start, (a, b, times) => (times === 0 ? 1 : 2));
    expect([played(comeback), comeback.champion]).toEqual([['winners 3', 'final 5', 'final 5'], 2]);
  });

  it('has everybody in a round robin of 64 meet everybody once', async () => {
    const record = await startedRecord(64, { format: 'roundRobin' });
    const resultOf = ({ id, sides }) => [
      id,
      { ...UNPLAYED, sides, decision: 'played', winner: Math.max(...sides) },
    ];
    const { fixtures, champion } = bracketOf(
      settled({ ...record, results: Object.fromEntries(readyIn(record).map(resultOf)) }),
    );
    expect(new Set(fixtures.map(({ sides }) => sides.toSorted().join())).size).toBe(2016);
    expect([fixtures.length, fixtures.at(-1).round, champion]).toEqual([2016, 63, 64]);
  });
});

describe('standings', () => {
  const order = ({ standings }) => standings.map(({ competitor }) => competitor);

  it('part those who are level in a round robin by their own set', async () => {
    const beats = ['1>3', '1>4', '2>1', '2>4', '3>2', '4>3'];
    const bracket = playedOut(await startedRecord(4, { format: 'roundRobin' }), (a, b) =>
      beats.includes(`${a}>${b}`) ? a : b,
    );
    expect(order(bracket)).toEqual([2, 1, 4, 3]);
  });

  it('part equal bests in a contest by the next best, and put the disqualified last', async () => {
    const marks = [
      [50, null],
      [60, 50],
      [40, 40],
      [null, null],
    ];
    const record = marks
      .flatMap((own, index) =>
        own.map((mark, at) => ({
          competitor: index + 1,
          number: at + 1,
          mark,
          decision: 'played',
          replayId: null,
        })),
      )
      .reduce(withTry, await startedRecord(4, { format: 'sprint', tries: 2 }));
    expect(order(bracketOf(record))).toEqual([3, 2, 1, 4]);
    expect(order(bracketOf(withEntry(record, 3, { withdrawn: 'disqualified' })))).toEqual([2, 1, 4, 3]);
  });
});
