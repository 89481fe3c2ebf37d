import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { rgbOf, type Rgb } from '../../render/colour.ts';
import { Model, type Place } from '../modelling/model.ts';
import { type Vec3 } from '../modelling/vectors.ts';
import type { Light } from './lighting.ts';

export const INK = rgbOf('#1b1740');
export const INDIGO = rgbOf('#4a4480');
export const BRASS = rgbOf('#e6ab62');
export const CREAM = rgbOf('#fff3dc');
export const LAMPLIGHT = rgbOf('#ffbe76');
export const WHITE: Rgb = [1, 1, 1];

/** The hall under construction: what is solid, what glows, and the lights to bake. */
export class Stage {
  readonly solid = new Model();
  readonly glow = new Model();
  /** What lies on the floor and shares its light. A tag is (tiled, polished). */
  readonly floor = new Model();
  readonly lights: Light[] = [];

  within(place: Place, build: () => void): void {
    this.solid.within(place, () => this.glow.within(place, () => this.floor.within(place, build)));
  }

  light(at: Vec3, colour: Rgb, power: number, range: number): void {
    const { x, y, z } = Vector3.TransformCoordinates(new Vector3(...at), this.solid.space);
    const [red, green, blue] = colour.map((channel) => channel * channel * power);
    this.lights.push({ x, y, z, red, green, blue, range });
  }
}
