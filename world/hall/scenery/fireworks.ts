import { orb } from '../../render/mesh/halos.ts';
import { Model } from '../../render/mesh/model.ts';
import type { Shader } from '../../render/mesh/drawing.ts';
import { polar, scaled } from '../../render/mesh/vectors.ts';
import { BEAT } from '../celebrations.ts';
import { GLOW_FRAGMENT } from '../shaders.ts';

/** Bearings from the celebrating cabinet, in the order that they go off. */
const BURSTS = [0, -0.42, 0.42, 0.1];
const SPARKS = 72;
const TRAIL = 3;
const GOLDEN_ANGLE = 2.39996;

/** A spark's position is its burst's centre, its paint its direction, and its glow the burst's number. */
export function buildFireworks(): Model {
  const model = new Model();
  BURSTS.forEach((bearing, burst) => {
    for (let spark = 0; spark < SPARKS; spark++) {
      const up = ((spark + 0.5) / SPARKS) * 2 - 1;
      const direction = polar(spark * GOLDEN_ANGLE, Math.sqrt(1 - up * up), up);
      for (let trail = 0; trail < TRAIL; trail++) {
        const paint = { colour: scaled(direction, 1 - trail * 0.1), glow: burst };
        model.add(orb(0.42 - trail * 0.1), paint, { at: polar(bearing, 30, 9 + (burst % 3) * 1.5) });
      }
    }
  });
  return model;
}

/** They burst outside the windows, so they can never come between anybody and a well. Without a flare, a burst shows only once its sparks have scattered. */
export const FIREWORKS_SHADER: Shader = {
  blend: 'add',
  vertex: `
uniform vec4 show; // bearing, seconds since the start, bursts, flare
uniform vec3 accent;
varying vec3 colour;
varying vec2 across;
void main() {
  float age = (show.y - paint.a * ${BEAT}) / 1.5;
  float live = step(0.0, age) * step(age, 1.0) * step(paint.a + 0.5, show.z);
  age = clamp(age, 0.0, 1.0);
  float left = 1.0 - age;
  vec3 at = position + paint.rgb * 7.5 * (1.0 - left * left * left) - vec3(0.0, 1.5 * age * age, 0.0);
  at.xz = at.xz * cos(show.x) + vec2(at.z, -at.x) * sin(show.x);
  colour = (accent * accent + 0.25 * left) * min(1.4, 3.0 * left) * (show.w > 0.0 ? 1.0 : smoothstep(0.08, 0.3, age));
  across = tag.xy;
  gl_Position = project(at + facingViewer(at) * vec3(tag.xy * tag.z * live, 0.0));
}`,
  fragment: GLOW_FRAGMENT,
};
