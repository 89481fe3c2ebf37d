import type { Shader } from '../../render/mesh/drawing.ts';
import { GLASS_FRAGMENT, GLASS_VERTEX } from '../looking-glass.ts';
import { STICKER_LIST } from './stickers.ts';

/** Shapes that are worked out for each pixel. From 0 up, a shape is a sticker. */
export const [RING, BUBBLE] = [-1, -2];
/** Of a sticker's half width: how far its distances run to either side of an edge. */
export const SPREAD = 0.3;
/** As a part of a bubble's `detail`: the room over and under its box, one of which has the tail. */
export const TAIL = 0.9;

export const BADGE_ATTRIBUTES = ['spot', 'size', 'ink', 'turn'];

const VARYINGS = `
varying vec2 point;
varying vec4 shape; // half width, half height, which, detail
varying vec4 colour;`;

export const BADGE_SHADER: Shader = {
  blend: 'alpha',
  vertex: `${VARYINGS}${GLASS_VERTEX}
attribute vec4 spot; // w: detail
attribute vec4 size; // half width, half height, shape
attribute vec4 ink;
attribute vec4 turn; // yaw, roll, is in the mirror
void main() {
  point = position.xy * size.xy;
  shape = vec4(size.xyz, spot.w);
  colour = ink;
  vec2 rolled = mat2(cos(turn.y), sin(turn.y), -sin(turn.y), cos(turn.y)) * point;
  vec3 at = spot.xyz + vec3(rolled.x * cos(turn.x), rolled.y, -rolled.x * sin(turn.x));
  onGlass = vec3(0.0, 0.0, 1.0);
  if (turn.z > 0.5) gl_Position = projectThroughGlass(at);
  else gl_Position = project(at);
}`,
  fragment: `${VARYINGS}${GLASS_FRAGMENT}
uniform sampler2D stickers;
const vec3 DARK = vec3(0.07, 0.055, 0.2);

float cover(float outside, float pixel) {
  return clamp(0.5 - outside / pixel, 0.0, 1.0);
}

float stickerDistance(vec2 at, float row) {
  vec2 cell = clamp(at * 0.5 + 0.5, 0.012, 0.988) + vec2(floor(shape.z + 0.5), row);
  return (textureLod(stickers, cell / vec2(${STICKER_LIST.length}.0, 2.0), 0.0).r * 2.0 - 1.0) * ${SPREAD};
}

vec4 sticker(vec2 at, float pixel) {
  float outside = stickerDistance(at, 0.0);
  vec3 fill = colour.rgb * (0.93 + 0.14 * at.y) + (1.0 - smoothstep(-0.3, -0.08, outside)) * 0.12;
  float lit = cover(outside, pixel) * (1.0 - cover(stickerDistance(at, 1.0), pixel));
  return vec4(mix(DARK, fill, lit), cover(outside - 0.11, min(pixel, 0.3)));
}

// A band that swells with the voice and is never under three pixels wide, and a thin one that leaps out from it.
vec4 ring(vec2 at, float pixel) {
  float from = length(at), halfBand = max(0.024 + 0.026 * shape.w, min(0.12, 1.5 * pixel));
  float outside = min(abs(from - 0.72) - halfBand, abs(from - 0.74 - 0.18 * shape.w) - 0.007);
  vec3 fill = colour.rgb + 0.4 * smoothstep(0.0, 0.05, -outside);
  return vec4(mix(DARK, fill, cover(outside, pixel)), cover(outside - 0.007, pixel));
}

// Its detail is the size of its letters; below 0, the tail is on top.
vec4 bubble(float pixel) {
  float unit = abs(shape.w), corner = 0.8 * unit;
  vec2 box = shape.xy - vec2(0.0, ${TAIL} * unit), beyond = abs(point) - box + corner;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
  float down = -point.y * sign(shape.w);
  outside = min(outside, max((abs(point.x) * 1.3 + down - shape.y) * 0.6, box.y - unit - down)) + pixel;
  vec3 paper = mix(vec3(1.0, 0.98, 0.95), colour.rgb, 0.1 - 0.08 * point.y / box.y);
  vec3 fill = mix(colour.rgb, paper, cover(outside + 0.24 * unit, pixel));
  return vec4(mix(DARK, fill, cover(outside + 0.07 * unit, pixel)), cover(outside, pixel));
}

void main() {
  float pixel = 0.7 * length(fwidth(point));
  vec2 at = point / shape.x;
  vec4 shown = shape.z < ${BUBBLE + 0.5} ? bubble(pixel) : shape.z < ${RING + 0.5} ? ring(at, pixel / shape.x) : sticker(at, pixel / shape.x);
  // It writes depth, so that no sign behind it shows through.
  if (shown.a < 0.1 || missesGlass()) discard;
  gl_FragColor = vec4(shown.rgb, shown.a * colour.a);
}`,
};
