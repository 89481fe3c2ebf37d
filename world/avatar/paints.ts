import { rgbOf } from '../render/colour.ts';
import { FLAT, type Model, type Paint } from '../render/mesh/model.ts';
import { disc } from '../render/mesh/shapes.ts';
import { smoothStep } from '../render/mesh/vectors.ts';
import { BONE } from './skeleton.ts';

// What people and robots have in common. Both face +z.

export const SIDES = [-1, 1];
export const SKIN = rgbOf('#ffeedd');
export const BLUSH = rgbOf('#ffa3a8');

interface Wear {
  readonly side?: number;
  readonly glow?: number;
}

export function painted(bone: number, colour: Paint['colour'], { side = 0, glow }: Wear = {}): Paint {
  return { colour, glow, tag: [bone, 0, side] };
}

/** In the avatar's own colour, times `shade`. */
export function tinted(bone: number, shade: number, { side = 0, glow }: Wear = {}): Paint {
  return { colour: [shade, shade, shade], glow, tag: [bone, 1, side] };
}

/** First in a model, so that the feet are drawn over it. Its red is its darkness. */
export function addShadow(model: Model): void {
  const darkness: Paint['colour'] = ([x, y]) => [0.75 * smoothStep(0.48, 0.12, Math.hypot(x, y)), 0, 0];
  model.add(disc(0.48, 10, 2), painted(BONE.shadow, darkness), { pitch: FLAT });
}
