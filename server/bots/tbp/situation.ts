import { Field } from '../../../engine/field.ts';
import { MOST_NEXT_SHOWN } from '../../../engine/modes.ts';
import { spawned, type PieceType } from '../../../engine/piece.ts';
import type { Move, Position } from '../../../engine/position.ts';
import type { Row } from '../../../engine/row.ts';
import { isBigClear } from '../../../engine/scoring.ts';

/** A game as both sides of the Tetris Bot Protocol keep it. The piece in play is the first of the queue. */
export interface Situation {
  readonly rows: readonly Row[];
  readonly queue: readonly PieceType[];
  readonly hold: PieceType | null;
  readonly combo: number;
  readonly backToBack: boolean;
}

export function situationOf({ rows, piece, next, hold, clearsInARow, chain }: Position): Situation {
  return { rows, queue: [piece.type, ...next], hold, combo: clearsInARow, backToBack: chain > 0 };
}

/** Null if there is no piece, or no room for it to come in. The protocol's rules are the classic ones. */
export function positionIn({ rows, queue, hold, combo, backToBack }: Situation): Position | null {
  const field = Field.of(rows);
  if (queue.length === 0 || !field.fits(spawned(queue[0]))) return null;
  return {
    rules: 'classic',
    rows: field.save(),
    piece: spawned(queue[0]),
    hold,
    holdUsed: false,
    next: queue.slice(1, 1 + MOST_NEXT_SHOWN),
    clearsInARow: combo,
    chain: Number(backToBack),
    pendingGarbage: 0,
  };
}

/** Why the move cannot be played, or null. It does not ask how the piece would get there. */
export function objectionTo({ piece }: Move, { rows, queue, hold }: Situation): string | null {
  if (queue.length === 0 || (piece.type !== queue[0] && piece.type !== (hold ?? queue[1])))
    return `${piece.type} is neither the next piece nor the one that hold brings`;
  return Field.of(rows).fits(piece) ? null : `${piece.type} does not fit at ${piece.x}, ${piece.y}`;
}

/** For a move that there is no objection to. A piece of another type than the next has come by the hold. */
export function after({ piece, spin }: Move, { rows, queue, hold, combo, backToBack }: Situation): Situation {
  const field = Field.of(rows);
  const full = field.place(piece);
  field.remove(full);
  const holds = piece.type !== queue[0];
  return {
    rows: field.save(),
    queue: queue.slice(holds && hold === null ? 2 : 1),
    hold: holds ? queue[0] : hold,
    combo: full.length > 0 ? combo + 1 : 0,
    backToBack: full.length > 0 ? isBigClear({ lines: full.length, spin }) : backToBack,
  };
}
