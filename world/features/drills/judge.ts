import { Field } from '../../../engine/field.ts';
import type { Piece, PieceType } from '../../../engine/piece.ts';
import type { Move } from '../../../engine/position.ts';
import { footprintOf } from '../../../engine/routes.ts';
import { COLUMNS, hasGrey } from '../../../engine/row.ts';
import { HIGHEST_STACK, type Drill, type Goal } from './drill.ts';

/** Each has the text `drills.failed.NAME`. */
export type Failure =
  | 'hole'
  | 'tooHigh'
  | 'sticksOut'
  | 'noTetris'
  | 'noSpin'
  | 'mini'
  | 'fewLines'
  | 'renBroken'
  | 'offOutline'
  | 'outOfPieces';

export interface Verdict {
  /** How much of the goal is met. All of it solves the drill. */
  readonly done: number;
  readonly total: number;
  readonly failure: Failure | null;
}

interface Placed extends Move {
  readonly lines: number;
}

/** What a try's moves have come to. */
interface Standing {
  readonly drill: Drill;
  readonly field: Field;
  readonly placed: readonly Placed[];
  readonly piecesLeft: number;
}

export const isSolved = ({ done, total, failure }: Verdict): boolean => !failure && done >= total;

/** By its cells. Only a move that must be a T-spin is asked how it got there. */
const makes = (made: Move, wanted: Move): boolean =>
  footprintOf(made.piece) === footprintOf(wanted.piece) &&
  (wanted.spin === 'none' || made.spin === wanted.spin);

const hasHole = ({ masks }: Field): boolean => masks.some((mask, y) => y > 0 && (mask & ~masks[y - 1]) !== 0);
const greyRowsOf = (field: Field): number => field.save().filter(hasGrey).length;
const cellsIn = (field: Field): number => field.format().join('').replaceAll('_', '').length;

function judgeFlat({ drill, field, placed }: Standing, height: number): Verdict {
  const failure = hasHole(field) ? 'hole' : field.height > height ? 'tooHigh' : null;
  return { done: placed.length, total: drill.pieces, failure };
}

/** For clears that only one type of piece can make. It fails as soon as too few of those are left. */
function judgeClears(
  { drill, placed }: Standing,
  type: PieceType,
  total: number,
  faultOf: (placed: Placed) => Failure | null,
): Verdict {
  const faults = placed.filter(({ piece }) => piece.type === type).map(faultOf);
  const done = faults.filter((fault) => fault === null).length;
  const toCome = [...drill.queue].filter((queued) => queued === type).length - faults.length;
  return { done, total, failure: done + toCome < total ? (faults.at(-1) ?? null) : null };
}

function spinFault({ spin, lines }: Placed, wanted: number): Failure | null {
  if (spin !== 'full') return spin === 'mini' ? 'mini' : 'noSpin';
  return lines >= wanted ? null : 'fewLines';
}

function judgeRen({ placed, piecesLeft }: Standing, total: number): Verdict {
  const inARow = placed.length - 1 - placed.findLastIndex(({ lines }) => lines === 0);
  const failure = inARow + piecesLeft <= total ? 'renBroken' : null;
  return { done: Math.max(0, inARow - 1), total, failure };
}

function judgePerfect({ field, placed, piecesLeft }: Standing): Verdict {
  const done = placed.reduce((sum, { lines }) => sum + lines, 0);
  if (done > 0 && field.height === 0) return { done, total: done, failure: null };
  const fillable = Math.floor((cellsIn(field) + 4 * piecesLeft) / COLUMNS);
  return { done, total: done + Math.max(1, fillable), failure: field.height > fillable ? 'sticksOut' : null };
}

/** What is unfilled of the present stage, whose moves may come in any order; and why the first stray move is one. */
function followOutlines({ solution }: Drill, moves: readonly Move[]): [Move[], Failure | null] {
  const stages = solution.map((stage) => [...stage]);
  for (const move of moves) {
    const [stage = []] = stages;
    const at = stage.findIndex(({ piece }) => footprintOf(piece) === footprintOf(move.piece));
    if (at < 0 || !makes(move, stage[at])) return [stage, at < 0 ? 'offOutline' : 'noSpin'];
    stage.splice(at, 1);
    if (stage.length === 0) stages.shift();
  }
  return [stages[0] ?? [], null];
}

export function outlinesAfter(drill: Drill, moves: readonly Move[]): Piece[] {
  return drill.goal.kind === 'outlines' ? followOutlines(drill, moves)[0].map(({ piece }) => piece) : [];
}

function judgeGoal(goal: Goal, standing: Standing): Verdict {
  const { drill, field, placed } = standing;
  switch (goal.kind) {
    case 'flat':
      return judgeFlat(standing, goal.height);
    case 'tetris':
      return judgeClears(standing, 'I', goal.times, ({ lines }) => (lines === 4 ? null : 'noTetris'));
    case 'spin':
      return judgeClears(standing, 'T', goal.times, (spun) => spinFault(spun, goal.lines));
    case 'ren':
      return judgeRen(standing, goal.ren);
    case 'perfect':
      return judgePerfect(standing);
    case 'outlines':
      return { done: placed.length, total: drill.pieces, failure: followOutlines(drill, placed)[1] };
    case 'dig': {
      const total = greyRowsOf(Field.parse(drill.rows));
      return { done: total - greyRowsOf(field), total, failure: null };
    }
  }
}

/** How a try stands after these moves. It ends with the first move that solves or fails it, so none may follow that. */
export function judge(drill: Drill, moves: readonly Move[]): Verdict {
  const field = Field.parse(drill.rows);
  const placed = moves.map((move) => {
    const rows = field.place(move.piece);
    field.remove(rows);
    return { ...move, lines: rows.length };
  });
  const piecesLeft = drill.pieces - moves.length;
  const verdict = judgeGoal(drill.goal, { drill, field, placed, piecesLeft });
  if (verdict.failure || isSolved(verdict)) return verdict;
  const failure = field.height > HIGHEST_STACK ? 'tooHigh' : piecesLeft <= 0 ? 'outOfPieces' : null;
  return { ...verdict, failure };
}
