import { BracketsManager, helpers } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { isElimination, type Format, type Heading, type Source } from '../protocol/tournaments.ts';
import type { Drawn } from './record.ts';

export const LEAGUE = { part: 'league', toFinal: 3 } as const;

const eliminations = new Map<string, Promise<Drawn[]>>();

function drawLeague(competitors: number): Drawn[] {
  const seeds = Array.from({ length: competitors }, (_, index) => index + 1);
  return helpers
    .makeRoundRobinMatches(seeds, 'simple')
    .flatMap((pairs, index) => pairs.map(([a, b]) => ({ round: index + 1, a, b })))
    .filter(({ a, b }) => a && b)
    .map(({ round, a, b }, index) => ({
      ...LEAGUE,
      id: index + 1,
      round,
      sources: [{ seed: a! }, { seed: b! }],
    }));
}

/**
 * The library keeps no map of where winners and losers go, so a full bracket is played through once, wave by wave,
 * to see who turns up where. The last to arrive at a grand final wins it, which brings about its second set.
 */
async function drawElimination(format: 'single' | 'double', size: number): Promise<Drawn[]> {
  const manager = new BracketsManager(new InMemoryDatabase());
  const { id: stage } = await manager.create.stage({
    tournamentId: 0,
    name: format,
    type: `${format}_elimination`,
    seeding: Array.from({ length: size }, (_, index) => String(index + 1)),
    settings: { seedOrdering: ['inner_outer'], grandFinal: 'double' },
  });
  const parts: Heading['part'][] = format === 'single' ? ['main'] : ['winners', 'losers', 'final'];
  const { participant, group, round: rounds } = await manager.get.stageData(stage);
  const cameFrom = new Map<unknown, Source>(participant.map(({ id, name }) => [id, { seed: Number(name) }]));
  const draw: Drawn[] = [];
  const played = new Set<unknown>();
  for (;;) {
    const wave = (await manager.get.stageData(stage)).match.filter(
      ({ id, opponent1, opponent2 }) =>
        !played.has(id) && cameFrom.has(opponent1?.id) && cameFrom.has(opponent2?.id),
    );
    if (wave.length === 0) return draw;
    for (const { id, group_id, round_id, opponent1, opponent2 } of wave) {
      const part = parts[group.findIndex((one) => one.id === group_id)];
      const ownRounds = rounds.filter((one) => one.group_id === group_id);
      const round = ownRounds.findIndex((one) => one.id === round_id) + 1;
      const toFinal = part === 'final' ? 0 : ownRounds.length - round + Number(part !== 'main');
      const [first, second] = [opponent1!.id, opponent2!.id];
      const sources = [cameFrom.get(first)!, cameFrom.get(second)!] as const;
      draw.push({ id: draw.length + 1, part, round, toFinal, sources });
      cameFrom.set(first, { loserOf: draw.length }).set(second, { winnerOf: draw.length });
      played.add(id);
      await manager.update.match({ id, opponent2: { result: 'win' } });
    }
  }
}

/** The seeds that a draw has room for. A double elimination of two needs a losers' side, and so the room of four. */
export function seedsFor(format: Format, competitors: number): number {
  if (!isElimination(format)) return competitors;
  return Math.max(format === 'double' ? 4 : 2, helpers.getNearestPowerOfTwo(competitors));
}

/** In an order in which they can be played. A contest has none. */
export async function drawFor(format: Format, competitors: number): Promise<readonly Drawn[]> {
  if (format === 'roundRobin') return drawLeague(competitors);
  if (!isElimination(format)) return [];
  const size = seedsFor(format, competitors);
  const key = `${format} ${size}`;
  if (!eliminations.has(key)) eliminations.set(key, drawElimination(format, size));
  return eliminations.get(key)!;
}
