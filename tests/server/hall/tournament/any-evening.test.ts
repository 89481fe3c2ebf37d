import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { FORMATS, isContest, MOST_COMPETITORS } from '../../../../server/protocol/tournaments.ts';
import { bracketHeardBy, startedRecord } from '../../../support/tournament-night.ts';
import { FakeHall } from '../fake-hall.ts';

const WAIT = 5;
/** A round robin's sets grow with the square of this. `draw.test.ts` plays one of 64. */
const LARGEST_LEAGUE = 12;

/** Whatever can befall a tournament, by way of the real hall. Its competitors are elsewhere, so a host gives the results. */
function mishaps(fake, host, random) {
  const pick = (list) => list[random.below(list.length)];
  const bracket = () => fake.tournaments.bracket();
  const score = () => (random.below(2) ? [2, 1] : [0, 2]);
  const anyDone = () => pick(bracket().fixtures.filter(({ state }) => state === 'done'))?.id ?? 1;
  const anybody = () => pick(bracket().competitors).id;
  return {
    result() {
      const call = pick(host.entities('call').filter(({ phase }) => phase === 'calling'));
      if (call?.fixture) host.send('correctResult', { fixture: call.fixture, wins: score() });
      else if (call)
        host.send('correctTry', {
          competitor: call.sides[0].competitor,
          number: call.round,
          mark: random.below(9),
        });
    },
    noShows: () => void (fake.now += WAIT * 1000),
    withdrawal: () => host.send('disqualify', { competitor: anybody(), out: true }),
    readmission: () => host.send('disqualify', { competitor: anybody(), out: false }),
    correction: () => host.send('correctResult', { fixture: anyDone(), wins: score() }),
    replay: () => host.send('replayFixture', { fixture: anyDone() }),
    latecomer: () => host.send('enterCompetitor', { player: fake.join().person?.player.netId ?? 0 }),
  };
}

function expectOrder({ plan, fixtures }, calls) {
  const sides = calls.flatMap((call) => [...call.sides]);
  for (const field of ['competitor', 'cabinet'])
    expect(new Set(sides.map((side) => side[field])).size).toBe(sides.length);
  expect(calls.length).toBeLessThanOrEqual(isContest(plan.format) ? 8 : 4);
  for (const call of calls.filter(({ fixture, phase }) => fixture && phase === 'calling'))
    expect(fixtures[call.fixture - 1]).toMatchObject({
      state: 'ready',
      sides: call.sides.map(({ competitor }) => competitor),
    });
}

function expectOneChampion({ plan, competitors, fixtures, standings, champion }) {
  expect(standings.filter(({ place }) => place === 1)).toMatchObject([{ competitor: champion }]);
  expect(standings.map(({ competitor }) => competitor).sort()).toEqual(
    competitors.map(({ id }) => id).sort(),
  );
  expect(standings.filter(({ place }) => place === null)).toEqual([]);
  expect(fixtures.filter(({ state }) => state === 'ready' || state === 'waiting')).toEqual([]);
  expect(competitors.find(({ id }) => id === champion).withdrawn).not.toBe('disqualified');
  const lives = { single: 1, double: 2 }[plan.format];
  if (!lives) return;
  const [first, ...others] = standings.filter(({ setsWon, setsLost }) => setsWon + setsLost > 0);
  expect(first.setsLost).toBeLessThan(lives);
  expect(others.map(({ setsLost }) => setsLost)).toEqual(others.map(() => lives));
}

const events = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.constant('result') },
    { weight: 3, arbitrary: fc.constant('withdrawal') },
    { weight: 4, arbitrary: fc.constantFrom('noShows', 'readmission', 'correction', 'replay', 'latecomer') },
  ),
  { maxLength: 60, size: 'max' },
);

it.each(FORMATS)(
  '%s: any field and any order of events ends with one champion, and nobody has two calls',
  async (format) => {
    const field = fc.integer({ min: 2, max: format === 'roundRobin' ? LARGEST_LEAGUE : MOST_COMPETITORS });
    const property = fc.asyncProperty(field, events, fc.nat(), async (people, script, seed) => {
      const [fake, random] = [new FakeHall(), new Random(seed)];
      const record = await startedRecord(people, { format, tries: 2, wait: WAIT }, random);
      await fake.tournaments.keep('', {
        record: { ...record, changedAt: Date.now() },
        rounds: [],
        replays: [],
      });
      const host = fake.openPrivate().join({ host: true });
      const befall = mishaps(fake, host, random);
      const isOver = () => fake.tournaments.shelf.latest.phase === 'over';
      for (let step = 0; step < script.length || !isOver(); step++) {
        expect(step).toBeLessThan(1000);
        befall[script[step] ?? 'result']();
        fake.now += 500;
        // For the draw, the store and the news.
        for (let turn = 0; turn < 3; turn++)
          await new Promise((resolve) => setImmediate(() => resolve(fake.hall.tick())));
        await new Promise(setImmediate);
        expectOrder(fake.tournaments.bracket(), host.entities('call'));
      }
      fake.hall.tick();
      expectOneChampion(fake.tournaments.bracket());
      expect(bracketHeardBy(host)).toEqual(fake.tournaments.bracket());
    });
    await fc.assert(property, { seed: 18, numRuns: 10 });
  },
);
