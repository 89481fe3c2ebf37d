import { Field } from './field.ts';
import type { Game } from './game.ts';
import type { Setup } from './replay.ts';
import type { Snapshot } from './snapshot.ts';

/** Practice that goes on from a game has the same pieces for at least this many. */
const SAME_PIECES = 70;

/** The piece in play starts again from the top, and rows that are being cleared are gone. */
export function setupFrom({
  rows,
  piece,
  hold,
  next,
}: Pick<Snapshot, 'rows' | 'piece' | 'hold' | 'next'>): Setup {
  return {
    rows: Field.of(rows)
      .format()
      .filter((row) => row.includes('_')),
    queue: (piece?.type ?? '') + next.join(''),
    ...(hold && { hold }),
  };
}

/** With pieces that do not show yet, so never for a game that still counts. */
export function setupContinuing(game: Game, pieces = SAME_PIECES): Setup {
  const { field, piece, hold } = game;
  return setupFrom({ rows: field.rows, piece, hold, next: game.comingBags(pieces) });
}
