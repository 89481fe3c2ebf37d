import type { BatchShader } from '../../render/batch-material.ts';
import type { Shape } from '../../render/instance-batch.ts';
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
 * `world1` is the block's size and its brightness. `paint` is its colour and pattern. `finish` is the finish's number,
 * its softness, 1 for the glow of a clearing line, and the ghost's strength.
 */
const BLOCK = {
  uniforms: ['paint', 'finish'],
  varyings: `
varying vec3 vPoint;
varying vec3 vView;
varying float vBrightness;
uniform vec4 finish;
`,
  vertex: `
void main() {
  vPoint = position;
  // Only a gem's table stands proud of its bevel.
  if (int(finish.x) != ${finishNumber('gem')}) vPoint.z = min(vPoint.z, -0.06);
  vec3 point = world0.xyz + turned(vPoint * world1.x, world0.w);
  vView = normalize(turned(eyePosition() - point, world0.w));
  vBrightness = world1.y;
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
  float pixel = length(fwidth(p)) * 0.7 + 0.001;
  int kind = int(finish.x);
  vec3 colour = paint.rgb, deep = colour * mix(colour, vec3(0.9), 0.35), pale = mix(colour, vec3(1.0), 0.62);
  vec3 lit;
  if (kind == GEM) lit = gemFace(colour, deep, pale, p, pixel, finish.y);
  else lit = flatFace(kind, colour, p * ${(0.5 / HALF).toFixed(4)}, pixel);
  lit = mix(lit, patternInk(colour), 0.9 * patternCover(paint.a, p, pixel));
  if (vPoint.z < -0.065) {
    lit = deep * (0.5 + 0.42 * vPoint.z + 0.3 * step(${HALF - 0.001}, p.y)) * (kind == NEON ? 0.45 : 1.0);
  }

  lit = mix(lit, pale + 0.12, 0.62 * finish.z);
  gl_FragColor = vec4(mix(vec3(dot(lit, vec3(0.3, 0.5, 0.2))), lit, 0.5 + 0.5 * vBrightness) * vBrightness, 1.0);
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
