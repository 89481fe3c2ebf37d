import type { Rgb } from '../../render/colour.ts';
import { MIDNIGHT, WHITE } from '../../render/mesh/colours.ts';
import type { Model } from '../../render/mesh/model.ts';
import { stroke, type Shape } from '../../render/mesh/shapes.ts';
import { arc, type Vec2 } from '../../render/mesh/vectors.ts';
import { painted } from '../paints.ts';
import { BONE } from '../skeleton.ts';
import { oval } from './fitting.ts';

// What faces are put together from. Each is called `onFace`.

export const EYE_ACROSS = 0.072;

interface Ink {
  readonly colour?: Rgb;
  readonly bone?: number;
  /** Higher ones lie over lower ones. */
  readonly layer?: number;
}

export function draw(model: Model, shape: Shape, [x, y]: Vec2, ink: Ink = {}): void {
  const { colour = MIDNIGHT, bone = BONE.head, layer = 1 } = ink;
  model.add(shape, painted(bone, colour, { glow: 1 }), { at: [x, y, -0.001 - 0.0025 * layer] });
}

/** Round, with a glint. It blinks. */
export function openEye(model: Model, side: number, size = 1): void {
  const x = side * EYE_ACROSS;
  draw(model, oval(0.025 * size, 0.035 * size), [x, 0.005], { bone: BONE.eye });
  const glint = { bone: BONE.eye, colour: WHITE, layer: 2 };
  draw(model, oval(0.009 * size, 0.009 * size, 6), [x - 0.006 * size, 0.005 + 0.014 * size], glint);
}

export function lips(model: Model, line: readonly Vec2[]): void {
  draw(model, stroke(line, 0.009), [0, 0], { bone: BONE.lips });
}

export function smile(model: Model, radius = 0.03): void {
  lips(model, arc([0, radius - 0.065], radius, 0.56, 0.94, 4));
}
