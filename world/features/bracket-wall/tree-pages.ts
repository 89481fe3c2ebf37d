import type { Fixture, Source } from '../../../server/protocol/tournaments.ts';

/** What one page holds at the smallest size that can be read. */
export const MOST = { rows: 8, columns: 6 };
/** The grand final's second set hangs this far under its first. */
const RESET_DROP = 1.5;

interface Node {
  readonly fixture: Fixture;
  readonly column: number;
  /** From the top of its band. One that two others lead to is between them. */
  readonly row: number;
}

/** Part of one tree, under its own row of headings. */
export interface Band {
  readonly nodes: readonly Node[];
  readonly rows: number;
}

export type TreePage = readonly Band[];

export const isReset = ({ part, round }: Fixture): boolean => part === 'final' && round > 1;
export const fixturesOn = (page: TreePage): Fixture[] =>
  page.flatMap(({ nodes }) => nodes.map(({ fixture }) => fixture));
export const columnsOf = (page: TreePage): number =>
  1 + Math.max(0, ...page.flatMap(({ nodes }) => nodes.map(({ column }) => column)));

const isLosers = ({ part }: Fixture): boolean => part === 'losers';
const rowsOf = (page: TreePage): number => page.reduce((rows, band) => rows + band.rows, 0);
const fits = (page: TreePage): boolean =>
  page.length <= 2 && rowsOf(page) <= MOST.rows && columnsOf(page) <= MOST.columns;

/** A draw without its byes: which sets there are, and whose winners go on to which. */
export class Tree {
  readonly sets: readonly Fixture[];
  private readonly byId: ReadonlyMap<number, Fixture>;

  constructor(fixtures: readonly Fixture[]) {
    this.byId = new Map(fixtures.map((fixture) => [fixture.id, fixture]));
    this.sets = fixtures.filter(
      (fixture) => fixture.state !== 'skipped' && !(isReset(fixture) && fixture.state === 'waiting'),
    );
  }

  feedersOf({ sources }: Fixture): Fixture[] {
    return sources.flatMap((source) => this.setsBehind(source));
  }

  /** Between them they have every set. The later rounds come first. */
  pages(): TreePage[] {
    const [upper, lower] = [false, true].map((side) => this.rootsOf(side));
    const losers = lower.length > 0 ? [this.bandOf(lower, Infinity)] : [];
    const whole = [this.bandOf(upper, Infinity, losers.length > 0 ? columnsOf(losers) : 0), ...losers];
    if (fits(whole)) return [whole];
    return [upper, lower].flatMap((roots) => {
      const shown = new Set<Fixture>();
      const pages: TreePage[] = [];
      for (const band of roots.flatMap((root) => this.piecesOf(root, shown))) {
        const last = pages.at(-1);
        if (last && fits([...last, band])) pages[pages.length - 1] = [...last, band];
        else pages.push([band]);
      }
      return pages;
    });
  }

  private setsBehind(source: Source): Fixture[] {
    const fixture = 'winnerOf' in source && this.byId.get(source.winnerOf);
    return !fixture ? [] : fixture.state === 'skipped' ? this.feedersOf(fixture) : [fixture];
  }

  private branchesOf(fixture: Fixture): Fixture[] {
    return this.feedersOf(fixture).filter((feeder) => isLosers(feeder) === isLosers(fixture));
  }

  private rootsOf(losers: boolean): Fixture[] {
    const sets = this.sets.filter((fixture) => isLosers(fixture) === losers && !isReset(fixture));
    const branches = new Set(sets.flatMap((fixture) => this.branchesOf(fixture)));
    return sets.filter((fixture) => !branches.has(fixture));
  }

  /** As much from the root back as fits, and then the same for whichever branches have more. */
  private piecesOf(root: Fixture, shown: Set<Fixture>): Band[] {
    const whole = this.bandOf([root], Infinity);
    if (whole.nodes.every(({ fixture }) => shown.has(fixture))) return [];
    let band = whole;
    for (let depth = MOST.columns; !fits([band]); depth--) band = this.bandOf([root], depth);
    const pieces = band === whole || !shown.has(root) ? [band] : [];
    for (const fixture of fixturesOn(pieces)) shown.add(fixture);
    return [...pieces, ...this.branchesOf(root).flatMap((branch) => this.piecesOf(branch, shown))];
  }

  /** A grand final stands no further left than `finalColumn`, so that the losers' line to it runs forwards. */
  private bandOf(roots: readonly Fixture[], depth: number, finalColumn = 0): Band {
    const rows = new Map<Fixture, number>();
    let leaves = 0;
    const place = (fixture: Fixture, left: number): number => {
      const below = left > 1 ? this.branchesOf(fixture).map((branch) => place(branch, left - 1)) : [];
      rows.set(fixture, below.length > 0 ? (below[0] + below.at(-1)!) / 2 : leaves++);
      return rows.get(fixture)!;
    };
    for (const root of roots) place(root, depth);
    const rounds = [
      ...new Set([...rows.keys()].flatMap(({ part, round }) => (part === 'final' ? [] : round))),
    ];
    rounds.sort((a, b) => a - b);
    const nodes = [...rows].flatMap(([fixture, row]): Node[] => {
      if (fixture.part !== 'final') return [{ fixture, row, column: rounds.indexOf(fixture.round) }];
      const column = Math.max(rounds.length, finalColumn);
      const resets = this.sets
        .filter(isReset)
        .map((reset) => ({ fixture: reset, row: row + RESET_DROP, column }));
      return [{ fixture, row, column }, ...resets];
    });
    return { nodes, rows: Math.max(leaves, ...nodes.map(({ row }) => row + 1)) };
  }
}

/** Enough pages to show every set that is on or due. Without any, the last rounds. */
export function pagesThatMatter(pages: readonly TreePage[]): TreePage[] {
  const dueOn = (page: TreePage): Fixture[] => fixturesOn(page).filter(({ state }) => state === 'ready');
  const unseen = new Set(pages.flatMap(dueOn));
  const fullest = [...pages].sort((a, b) => dueOn(b).length - dueOn(a).length);
  const needed = new Set(
    fullest.filter((page) => dueOn(page).filter((fixture) => unseen.delete(fixture)).length > 0),
  );
  return needed.size > 0 ? pages.filter((page) => needed.has(page)) : pages.slice(0, 1);
}
