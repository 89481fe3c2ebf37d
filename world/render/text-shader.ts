import type { BatchShader } from './batch-material.ts';
import { ATLAS_COLUMNS } from './glyph-atlas.ts';
import { GLYPH_CELL, GLYPH_SPREAD } from './glyph-painter.ts';

export const GLYPH_FLAGS = { billboard: 1, coloured: 2, slanted: 4 };

/** `world1` is the glyph's rectangle about the anchor; `world2` its cell, size in texels and flags; `world3` its colour. */
export const TEXT_SHADER: BatchShader = {
  blend: 'over',
  samplers: ['atlas'],
  varyings: `
const float CELL = ${GLYPH_CELL}.0, SPREAD = ${GLYPH_SPREAD}.0, COLUMNS = ${ATLAS_COLUMNS}.0;
varying vec2 vTexel;
varying vec4 vCell;
varying vec4 vColour;
`,
  vertex: `
void main() {
  int flags = int(world2.w);
  bool billboard = (flags & ${GLYPH_FLAGS.billboard}) != 0, coloured = (flags & ${GLYPH_FLAGS.coloured}) != 0;
  vec2 corner = world1.xy + position.xy * world1.zw;
  if ((flags & ${GLYPH_FLAGS.slanted}) != 0) corner.x += 0.18 * corner.y;
  vTexel = vec2(position.x, 1.0 - position.y) * (coloured ? vec2(CELL / 2.0) : world2.yz);
  vCell = vec4(vec2(mod(world2.x, COLUMNS), floor(world2.x / COLUMNS)) * CELL, billboard, coloured);
  vColour = world3;
  gl_Position = projected(world0.xyz + turned(vec3(corner, 0.0), billboard ? yawFromEye(world0.xyz) : world0.w));
}`,
  fragment: `
uniform sampler2D atlas;

float texel(vec2 at) {
  return textureLod(atlas, (vCell.xy + clamp(at, 0.5, CELL - 0.5)) / (CELL * COLUMNS), 0.0).r;
}

void main() {
  vec2 dx = dFdx(vTexel), dy = dFdy(vTexel);
  if (vCell.w > 0.5) {
    vec2 next = vec2(CELL / 2.0, 0.0);
    gl_FragColor = vec4(texel(vTexel), texel(vTexel + next), texel(vTexel + next.yx), texel(vTexel + next.xx) * vColour.a);
    return;
  }
  // Four samples a pixel keep thin strokes from twinkling far away, where a pixel spans many texels.
  vec2 a = 0.125 * dx + 0.375 * dy, b = 0.375 * dx - 0.125 * dy;
  vec4 inside = (vec4(texel(vTexel + a), texel(vTexel - a), texel(vTexel + b), texel(vTexel - b)) - 0.5) * 2.0 * SPREAD;
  float pixel = min(0.35 * (length(dx) + length(dy)), 1.5 * SPREAD);
  float ink = dot(clamp(inside / pixel + 0.58, 0.0, 1.0), vec4(0.25));
  // A name that floats in the hall gets a dark outline, as anything may be behind it.
  float outline = vCell.z * 0.8 * smoothstep(-0.8 * SPREAD, -0.4 * SPREAD, dot(inside, vec4(0.25)));
  float alpha = ink + outline * (1.0 - ink);
  gl_FragColor = vec4(mix(vec3(0.03, 0.02, 0.1), vColour.rgb, ink / max(alpha, 0.001)), alpha * vColour.a);
}`,
};
