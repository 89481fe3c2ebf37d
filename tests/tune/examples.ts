import { Scales } from '../../engine/brain/features.ts';
import { EARNED, lock, presentOf, SPARE } from '../../engine/brain/future.ts';
import { judge } from '../../engine/brain/judge.ts';
import { landingOf } from '../../engine/brain/landings.ts';
import { A_LINE } from '../../engine/brain/rewards.ts';
import { Search, type Mind } from '../../engine/brain/search.ts';
import { moved, PIECE_TYPES } from '../../engine/piece.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import { COLUMNS, garbageRow } from '../../engine/row.ts';
import { ruleSetOf } from '../../engine/rule-sets.ts';
import type { Example } from './fit.ts';

/** What a plan loses for each piece in sight that it does not live to place. */
const AN_UNPLAYED_PIECE = 5 * A_LINE;
/** Besides the move played, one is tried from each of these spans of the moves, as they rank at a glance. */
const SPANS = [
  [0, 1],
  [1, 4],
  [4, 12],
];
/** Now and then any move at all is tried, so that blunders have their price too. */
const BLUNDER_ODDS = 8;

/** Counts what is noticed, where other scales weigh it. */
class Notebook extends Scales {
  readonly counts = new Map<number, number>();

  constructor() {
    super(new Int32Array());
  }

  override add(weight: number, times: number): void {
    this.counts.set(weight, (this.counts.get(weight) ?? 0) + times);
  }
}

/**
 * The stacks that a few rival moves leave, each with what a search makes of it.
 * The hold must have a piece. The search starts with `incoming` more lines of garbage, so that a stack's worth includes how it takes them.
 */
export function examplesAt(
  position: Position,
  played: Move,
  incoming: number,
  mind: Mind,
  random: Random,
): Example[] {
  const glance = new Search({ ...position, next: [] }, mind);
  const moves = glance
    .rank(glance.firstMoves())
    .filter(({ pieces }) => pieces > 0)
    .map(({ move }) => move);
  const spans = random.below(BLUNDER_ODDS) === 0 ? [...SPANS, [0, moves.length + 1]] : SPANS;
  const tried = spans.flatMap(([from, to]) => moves[from + random.below(to - from)] ?? []);

  const present = presentOf(position);
  const rules = ruleSetOf(position);
  const garbage = Array<number>(incoming).fill(garbageRow(random.below(COLUMNS)));
  const search = new Search({ ...position, rows: [...garbage, ...position.rows] }, mind);
  const rivals = new Map([played, ...tried].map((move) => [landingOf(move, present), move]));
  return [...rivals].flatMap(([landing, move]) => {
    const [{ pieces, worth }] = search.rank([{ ...move, piece: moved(move.piece, 0, incoming) }], true);
    if (pieces === 0) return [];
    const future = present.slice();
    const inPlay = position.piece.type;
    future[SPARE] = PIECE_TYPES.indexOf(move.piece.type === inPlay ? position.hold! : inPlay);
    lock(future, landing, rules, mind.rewards, 0);
    const notebook = new Notebook();
    judge(future, 0, { scales: notebook, spins: mind.spins });
    const unplayed = position.next.length + 1 - pieces;
    return { counts: notebook.counts, worth: worth - future[EARNED] - unplayed * AN_UNPLAYED_PIECE };
  });
}
