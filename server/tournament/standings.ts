import { isContest, type Fixture, type Placing } from '../protocol/tournaments.ts';
import { progressOf } from './fixtures.ts';
import { entryOf, hasStarted, type TournamentRecord } from './record.ts';

type Line = { -readonly [Field in keyof Placing]: Placing[Field] };

/** By lists of merits, the first counting most. Those who are level keep the order of their seeds. */
function ranked(lines: readonly Line[], meritsOf: (line: Line) => number[]): Line[] {
  const merits = new Map(lines.map((line) => [line, meritsOf(line)]));
  return lines.toSorted((a, b) => {
    const [ours, theirs] = [merits.get(a)!, merits.get(b)!];
    const index = ours.findIndex((merit, at) => merit !== theirs[at]);
    return index < 0 ? 0 : Math.sign(theirs[index] - ours[index]);
  });
}

const numbered = (lines: readonly Line[]): Line[] =>
  lines.map((line, index) => ({ ...line, place: index + 1 }));

const isInGoodStanding = (record: TournamentRecord, { competitor }: Line): number =>
  Number(entryOf(record, competitor)!.withdrawn !== 'disqualified');

function linesOf({ entries }: TournamentRecord, fixtures: readonly Fixture[]): Line[] {
  const blank = { place: null, setsWon: 0, setsLost: 0, roundsWon: 0, roundsLost: 0, best: null };
  const lines = new Map(entries.map(({ id }): [number, Line] => [id, { competitor: id, ...blank }]));
  for (const { state, sides, wins, winner } of fixtures) {
    if (state !== 'done') continue;
    sides.forEach((side, index) => {
      const line = lines.get(side!)!;
      line[side === winner ? 'setsWon' : 'setsLost']++;
      line.roundsWon += wins[index];
      line.roundsLost += wins[1 - index];
    });
  }
  return [...lines.values()];
}

function ofLeague(record: TournamentRecord, lines: Line[], fixtures: readonly Fixture[]): Line[] {
  const setsWon = new Map(lines.map((line) => [line.competitor, line.setsWon]));
  const amongEquals = fixtures.filter(({ sides: [a, b] }) => setsWon.get(a!) === setsWon.get(b!));
  return numbered(
    ranked(lines, (line) => [
      isInGoodStanding(record, line),
      line.setsWon,
      amongEquals.filter(({ winner }) => winner === line.competitor).length,
      line.roundsWon - line.roundsLost,
      line.roundsWon,
    ]),
  );
}

function ofContest(record: TournamentRecord, lines: Line[]): Line[] {
  const sign = record.plan.format === 'sprint' ? -1 : 1;
  const meritsOf = ({ competitor }: Line): number[] =>
    record.gameSeeds
      .map(
        (_, index) =>
          record.tries.find((one) => one.competitor === competitor && one.number === index + 1)?.mark,
      )
      .map((mark) => (typeof mark === 'number' ? sign * mark : -Number.MAX_SAFE_INTEGER))
      .sort((a, b) => b - a);
  for (const line of lines) {
    const [best] = meritsOf(line);
    if (best > -Number.MAX_SAFE_INTEGER) line.best = Math.abs(best);
  }
  return numbered(ranked(lines, (line) => [isInGoodStanding(record, line), ...meritsOf(line)]));
}

function ofElimination({ seeds }: TournamentRecord, lines: Line[], fixtures: readonly Fixture[]): Line[] {
  const last = fixtures.at(-1)!;
  // Each of these puts one competitor out, and so does the final, however many sets it takes.
  const beforeFinal = fixtures.filter(
    ({ part, state, toFinal }) => part !== 'winners' && state !== 'skipped' && toFinal > 0,
  );
  const final = fixtures.findLast(({ toFinal, state }) => toFinal === 0 && state === 'done');
  const hasLost = ({ state, sides, winner }: Fixture, competitor: number): boolean =>
    state === 'done' && winner !== competitor && sides.includes(competitor);
  function placeOf(competitor: number): number | null {
    // A latecomer has taken their seed.
    if (!seeds.includes(competitor)) return 1 + seeds.filter(Boolean).length;
    if (last.winner && final?.sides.includes(competitor)) return last.winner === competitor ? 1 : 2;
    const exit = beforeFinal.find((fixture) => hasLost(fixture, competitor));
    return exit ? 3 + beforeFinal.filter(({ toFinal }) => toFinal < exit.toFinal).length : null;
  }
  for (const line of lines) line.place = placeOf(line.competitor);
  return ranked(lines, ({ place, setsWon }) => [-(place ?? 0), setsWon]);
}

export function standingsOf(record: TournamentRecord): Placing[] {
  if (!hasStarted(record)) return [];
  const { fixtures } = progressOf(record);
  const lines = linesOf(record, fixtures);
  if (isContest(record.plan.format)) return ofContest(record, lines);
  return (record.plan.format === 'roundRobin' ? ofLeague : ofElimination)(record, lines, fixtures);
}

export const championOf = (record: TournamentRecord): number | null =>
  record.phase === 'over' ? standingsOf(record)[0].competitor : null;
