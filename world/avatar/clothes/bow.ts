import { FLAT, type Model, type Paint } from '../../render/mesh/model.ts';
import { lathe, points } from '../../render/mesh/shapes.ts';
import { SIDES } from '../paints.ts';

/** Two loops about the origin, a third of a metre from end to end. */
export function addBow(model: Model, paint: Paint, sides = 4): void {
  const loop = lathe(points(0.02, 0, 0.075, 0.125, 0, 0.16), sides);
  for (const side of SIDES) model.add(loop, paint, { roll: side * FLAT, scale: [1, 1, 0.5] });
}
