import type { Piece } from '../../../engine/piece.ts';
import { shapeOf } from '../../../engine/shape.ts';
import type { Step } from './course.ts';

/** The next thing to do. */
export type Need = 'left' | 'right' | 'turn' | 'drop' | 'hold';

const sideways = (columns: number): Need | null => (columns === 0 ? null : columns < 0 ? 'left' : 'right');
const leftEdgeOf = (piece: Piece): number => piece.x + shapeOf(piece).left;

/** Null when the piece already is as the step asks. Shapes are compared, since an I stands upright in two ways. */
export function needOf(step: Step, piece: Piece): Need | null {
  if (step.until === 'held') return 'hold';
  const { until, target } = step;
  if (until === 'moved') return sideways(target.x - piece.x);
  if (shapeOf(piece).masks.join() !== shapeOf(target).masks.join()) return 'turn';
  return until === 'turned' ? null : (sideways(leftEdgeOf(target) - leftEdgeOf(piece)) ?? 'drop');
}
