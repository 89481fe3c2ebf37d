import {
  isElimination,
  isOn,
  isContest,
  type Bracket,
  type Competitor,
  type Fixture,
  type Placing,
  type Source,
  type Try,
} from '../../../server/protocol/tournaments.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { formatRanked } from '../../text/format.ts';
import type { Named, Namer } from '../../text/names.ts';
import { t } from '../../text/translate.ts';

const named = ({ name, tag, level }: Competitor): Named => (level ? { name, device: 'bot' } : { name, tag });

const feederOf = (source: Source): number =>
  'winnerOf' in source ? source.winnerOf : 'loserOf' in source ? source.loserOf : 0;

export const isToCome = ({ state }: Fixture): boolean => state === 'waiting' || state === 'ready';

/** The questions that menus ask of a bracket. It is made afresh for each asking, as names and blocks change. */
export class Draw {
  private namer: Namer | null = null;

  constructor(
    readonly bracket: Bracket,
    private readonly roster: Pick<Roster, 'me' | 'namerWith'>,
  ) {}

  get isContest(): boolean {
    return isContest(this.bracket.plan.format);
  }

  /** Whoever has a place in one is out of it. */
  get isElimination(): boolean {
    return isElimination(this.bracket.plan.format);
  }

  /** Names may still go on the list. */
  get isGathering(): boolean {
    return this.bracket.phase === 'signUp' || this.bracket.phase === 'checkIn';
  }

  get isOn(): boolean {
    return isOn(this.bracket);
  }

  /** The local person. */
  get own(): Competitor | undefined {
    return this.competitorTagged(this.roster.me?.tag);
  }

  /** Its rounds, each with its byes, part by part. */
  get rounds(): Fixture[][] {
    const rounds = new Map<string, Fixture[]>();
    for (const fixture of this.bracket.fixtures) {
      const key = `${fixture.part} ${fixture.round}`;
      if (!rounds.has(key)) rounds.set(key, []);
      rounds.get(key)!.push(fixture);
    }
    const rank = ([{ part }]: Fixture[]): number => ['winners', 'losers', 'final'].indexOf(part);
    return [...rounds.values()]
      .filter((round) => round.some(({ state }) => state !== 'skipped'))
      .sort((a, b) => rank(a) - rank(b) || a[0].round - b[0].round);
  }

  competitor(id: number | null): Competitor | undefined {
    return this.bracket.competitors.find((competitor) => competitor.id === id);
  }

  competitorTagged(wanted: string | undefined): Competitor | undefined {
    return this.bracket.competitors.find(({ tag }) => tag !== '' && tag === wanted);
  }

  fixture(id: number): Fixture | undefined {
    return this.bracket.fixtures.find((fixture) => fixture.id === id);
  }

  placingOf(id: number): Placing | undefined {
    return this.bracket.standings.find(({ competitor }) => competitor === id);
  }

  seedOf(id: number): number {
    return this.bracket.competitors.findIndex((competitor) => competitor.id === id) + 1;
  }

  /** Their sets, played and to come. */
  pathOf(id: number): Fixture[] {
    return this.bracket.fixtures.filter(({ sides, state }) => state !== 'skipped' && sides.includes(id));
  }

  triesOf(id: number): Try[] {
    return this.bracket.tries
      .filter(({ competitor }) => competitor === id)
      .sort((a, b) => a.number - b.number);
  }

  nameOf(id: number | null): string {
    const competitor = this.competitor(id);
    if (!competitor) return t('fixture.unknown');
    if (!competitor.name) return t('tournament.deleted');
    this.namer ??= this.roster.namerWith(this.bracket.competitors.map(named));
    return this.namer(named(competitor));
  }

  /** Who plays on that side, or where they will come from. */
  nameOfSide({ sides, sources }: Fixture, side: number): string {
    if (sides[side] !== null) return this.nameOf(sides[side]);
    const origin = this.originOf(sources[side]);
    if (!origin) return t('fixture.unknown');
    return t('winnerOf' in origin ? 'fixture.winnerOf' : 'fixture.loserOf', { id: feederOf(origin) });
  }

  /** A contest's time or score. */
  markText(mark: number | null): string {
    const { format } = this.bracket.plan;
    return mark !== null && isContest(format) ? formatRanked(format, mark) : t('fixture.noMark');
  }

  /** The sets that have results, or rounds already won, and whose players came by way of that one. */
  dependentsOf({ id }: Fixture): Fixture[] {
    const reached = new Set([id]);
    return this.bracket.fixtures.filter((later) => {
      if (!later.sources.some((source) => reached.has(feederOf(source)))) return false;
      reached.add(later.id);
      return later.state === 'done' || later.wins.some(Boolean);
    });
  }

  /** Byes are not shown, so a side that comes through one is traced to the set before it. */
  private originOf(source: Source): Source | undefined {
    const feeder = this.fixture(feederOf(source));
    if (feeder?.state !== 'skipped') return feeder && source;
    if ('loserOf' in source) return undefined;
    return feeder.sources.map((earlier) => this.originOf(earlier)).find(Boolean);
  }
}
