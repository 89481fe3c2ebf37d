import { Field } from '../../../engine/field.ts';
import type { Game } from '../../../engine/game.ts';
import type { Button } from '../../../engine/input.ts';
import type { Move } from '../../../engine/position.ts';
import { footprintOf, routeTo } from '../../../engine/routes.ts';
import type { Drill } from './drill.ts';
import { judge } from './judge.ts';

function positionAfter(drill: Drill, moves: readonly Move[]): string {
  const field = Field.parse(drill.rows);
  for (const { piece } of moves) field.remove(field.place(piece));
  const { done, failure } = judge(drill, moves);
  return `${field.format()} ${done} ${failure}`;
}

/** The stored solution's next move, if these have come to where it has, in whatever order. */
export function moveAfter(drill: Drill, moves: readonly Move[]): Move | undefined {
  const solution = drill.solution.flat();
  const isOnTrack = positionAfter(drill, moves) === positionAfter(drill, solution.slice(0, moves.length));
  return isOnTrack ? solution[moves.length] : undefined;
}

/** The next button on the way to a move; null if the piece can no longer get there. */
export function buttonToward(game: Game, { piece: wanted, spin }: Move): Button | null {
  const { piece } = game;
  if (!piece) return null;
  if (piece.type !== wanted.type) return game.holdUsed ? null : 'hold';
  // The route would not know that it has just turned.
  if (footprintOf(piece) === footprintOf(wanted)) return 'hardDrop';
  const route = routeTo(game, piece, { piece: wanted, ...(spin !== 'none' && { spin }) });
  // Asked for no holds to the wall, its presses are all buttons.
  return route && ((route[0] as Button | undefined) ?? 'hardDrop');
}
