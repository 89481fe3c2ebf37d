import type { BatchShader } from '../../render/batch-material.ts';
import { GIVE } from '../../render/give.ts';
import type { Shape } from '../../render/instance-batch.ts';
import { GUARD_SOLID } from '../../render/well-guard.ts';
import { CLOCK } from './clock.ts';
import { FINISH_GLSL, finishNumber } from './finishes.ts';

const HALF = 0.485;
const TABLE = 0.35;

/** Squares from front to back, joined by their sides: the table, the bevel and the body, in 18 triangles. */
function loft(squares: readonly (readonly [half: number, out: number])[]): Shape {
  const positions = squares.flatMap(([h, z]) => [-h, -h, z, h, -h, z, h, h, z, -h, h, z]);
  const indices = [0, 1, 2, 0, 2, 3];
  for (let front = 0; front < 4 * (squares.length - 1); front++) {
    const beside = front % 4 === 3 ? front - 3 : front + 1;
    indices.push(front + 4, beside + 4, beside, front + 4, beside, front);
  }
  return { positions, indices };
}

export const BLOCK_SHAPE = loft([
  [TABLE, 0.06],
  [HALF, -0.06],
  [HALF, -0.85],
]);
export const GHOST_SHAPE = loft([[0.5, -0.06]]);

/**
 * `world1` is the block's size, its brightness, a life and a start. With a life over 0 it flies: `world2` is its travel
 * and fall, and `world3` its axis and turn. It has no back, so it always turns its face to the eye's side. With a life
 * under 0 it has just locked, and its edge shines for so long.
 *
 * `paint` is its colour and pattern. `finish` is the finish's number, its softness, 1 for the glow of a clearing line,
 * and the ghost's strength. `vState` is the brightness, the shine, and 1 in flight.
 */
const BLOCK = {
  uniforms: ['paint', 'finish', 'clock', 'give', 'wells'],
  varyings: `
varying vec3 vPoint;
varying vec3 vView;
varying vec3 vState;
uniform vec4 finish;
`,
  vertex: `${CLOCK}${GIVE}${GUARD_SOLID}
void main() {
  vPoint = position;
  // Only a gem's table stands proud of its bevel.
  if (int(finish.x) != ${finishNumber('gem')}) vPoint.z = min(vPoint.z, -0.06);
  float yaw = world0.w, age = world1.z == 0.0 ? 1.0 : ageOf(world1.w, abs(world1.z));
  vec3 eye = eyePosition(), point = world0.xyz;
  mat3 turn = mat3(1.0);
  vState = vec3(world1.y, 1.0 - age, 0.0);
  if (world1.z > 0.0) {
    point += turned(world2.xyz * ease(age) - vec3(0.0, world2.w * age * age, 0.0), yaw);
    vec3 axis = normalize(world3.xyz);
    float c = cos(world3.w * age), s = sin(world3.w * age);
    for (int i = 0; i < 3; i++) turn[i] = turn[i] * c + cross(axis, turn[i]) * s + axis * axis[i] * (1.0 - c);
    if (dot(turned(eye - point, yaw), turn[2]) < 0.0) turn = mat3(-turn[0], turn[1], -turn[2]);
    float size = world1.x * min(1.0, 4.0 - 4.0 * age) * fitBesideWells(point, 0.83 * world1.x, eye);
    point += turned(turn * (vPoint + vec3(0.0, 0.0, 0.4)) * size, yaw);
    vState.yz = vec2(0.0, 1.0);
  } else point += turned(vPoint * world1.x + given(point), yaw);
  vView = normalize(turned(eye - point, yaw)) * turn;
  gl_Position = projected(point);
}`,
};

export const BLOCK_SHADER: BatchShader = {
  ...BLOCK,
  fragment: `
uniform vec4 paint;
${FINISH_GLSL}
vec3 gemFace(vec3 colour, vec3 deep, vec3 pale, vec2 p, float pixel, float soft) {
  float blur = pixel + 0.13 * soft;

  // The table is lit from within, at a depth, so that the light shifts as the eye does.
  vec2 within = p - vView.xy * 0.3 + vec2(-0.08, 0.2);
  float core = max(0.0, 1.0 - dot(within, within) * 3.4);
  vec3 table = mix(deep * 0.74, colour, 0.25 + 0.75 * core) + (pale - deep * 0.6) * 0.36 * core * core * core;
  float sheen = p.y - 0.55 * p.x - 0.1 + 0.3 * p.x * p.x + dot(vView.xy, vec2(0.3, -0.25));
  table = mix(table, vec3(1.0), cover(-sheen, blur) * (0.07 + 0.42 * max(sheen, 0.0)));

  vec3 upright = mix(deep * 0.48, pale, step(0.0, p.y));
  vec3 sideways = mix(mix(colour, pale, 0.3), deep * 0.68, step(0.0, p.x)) * (1.0 + 0.3 * p.y);
  vec3 bevel = mix(sideways, upright * (1.0 - 0.2 * p.x), cover(abs(p.x) - abs(p.y), blur * 2.0));

  bevel = mix(bevel, colour, 0.45 * soft);
  table = mix(table, colour, 0.4 * soft);

  float fromTable = boxDistance(p, vec2(${TABLE}), 0.02 + 0.14 * soft);
  vec3 lit = mix(bevel, table, cover(fromTable, blur));
  lit += pale * cover(abs(fromTable) - 0.004, pixel + 0.012) * (0.2 + 0.5 * abs(p.y - p.x) * step(p.x, p.y)) * (1.0 - soft) * min(1.0, 0.04 / pixel);
  vec2 fromGlint = (p - vec2(-0.29, 0.31) + soft * vec2(-0.06, 0.03)) * vec2(1.0 - 0.45 * soft, 1.0);
  lit += 0.75 / (1.0 + dot(fromGlint, fromGlint) * 700.0) * (1.0 - 0.3 * soft);
  return lit * (1.0 - 0.7 * cover(-boxDistance(p, vec2(${HALF}), 0.05 + 0.12 * soft) - 0.004, pixel + 0.02));
}

void main() {
  vec2 p = vPoint.xy;
  bool isSide = vPoint.z < -0.065, isFlying = vState.z > 0.5, isUpright = abs(p.x) > abs(p.y);
  float facing = isSide ? (isUpright ? vView.x : vView.y) : vView.z, brightness = vState.x;
  if (isFlying && isSide) p = vec2(isUpright ? p.y : p.x, (vPoint.z + 0.455) * 1.22);
  float pixel = length(fwidth(p)) * 0.7 + 0.001;
  int kind = int(finish.x);
  vec3 colour = paint.rgb, deep = colour * mix(colour, vec3(0.9), 0.35), pale = mix(colour, vec3(1.0), 0.62);
  vec3 lit;
  if (kind == GEM) lit = gemFace(colour, deep, pale, p, pixel, finish.y);
  else lit = flatFace(kind, colour, p * ${(0.5 / HALF).toFixed(4)}, pixel);
  lit = mix(lit, patternInk(colour), 0.9 * patternCover(paint.a, p, pixel));
  if (isFlying) lit *= 0.55 + 0.6 * abs(facing);
  else if (isSide) {
    lit = deep * (0.5 + 0.42 * vPoint.z + 0.3 * step(${HALF - 0.001}, p.y)) * (kind == NEON ? 0.45 : 1.0);
  }

  lit = mix(lit, pale + 0.12, 0.62 * finish.z + vState.y * smoothstep(0.36, 0.42, max(abs(p.x), abs(p.y))));
  gl_FragColor = vec4(mix(vec3(dot(lit, vec3(0.3, 0.5, 0.2))), lit, 0.5 + 0.5 * brightness) * brightness, 1.0);
}`,
};

export const GHOST_SHADER: BatchShader = {
  ...BLOCK,
  blend: 'over',
  fragment: `
uniform vec4 paint;
${FINISH_GLSL}
void main() {
  float pixel = length(fwidth(vPoint.xy)) * 0.7 + 0.001;
  gl_FragColor = vec4(ghostInk(paint.rgb), ghostCover(int(finish.x), finish.w, paint.a, vPoint.xy, pixel));
}`,
};
