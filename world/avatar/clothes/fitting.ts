import type { Model } from '../../render/mesh/model.ts';
import { convex, type Shape } from '../../render/mesh/shapes.ts';
import { arc } from '../../render/mesh/vectors.ts';
import { HEAD_SIZE } from '../skeleton.ts';

/** The vertices that each slot of a person has room for, at each level of detail. Everybody pays for these. */
export const SLOTS = { body: [472, 170, 78], face: [100, 56, 18], hat: [222, 100, 70], ears: [86, 40, 20] };
export type Slot = keyof typeof SLOTS;

/** Models one thing to wear. */
export type Tailor = (model: Model) => void;

/** About the middle of the hood, which is a ball of radius 0.232, a tenth wider than it is tall. */
export function onHead(model: Model, build: () => void): void {
  model.within({ scale: [HEAD_SIZE, HEAD_SIZE, HEAD_SIZE] }, build);
}

/** On the skin, which is a disc of radius 0.16. Flat shapes face forwards, and less z is further out. */
export function onFace(model: Model, build: () => void): void {
  onHead(model, () => model.within({ at: [0, 0, 0.168], yaw: Math.PI }, build));
}

export function oval(across: number, up: number, sides = 10): Shape {
  return convex(arc([0, 0], 1, 0, 1, sides).map(([x, y]) => [x * across, y * up]));
}
