import { CABINET_LAYOUTS, CELL_SIZE } from '../../floor-plan/layout.ts';
import type { BatchShader } from '../../render/batch-material.ts';
import { GIVE } from '../../render/give.ts';
import type { Shape } from '../../render/instance-batch.ts';

// Lengths here are in cells, from the middle of the well's floor.
const { screen, well } = CABINET_LAYOUTS[0];
const FLOOR = well.centre.y - well.height / 2;
const SIDE = screen.width / 2 / CELL_SIZE;
const TOP = (screen.centre.y + screen.height / 2 - FLOOR) / CELL_SIZE;
const BOTTOM = (screen.centre.y - screen.height / 2 - FLOOR) / CELL_SIZE;
const WALL = 5.04;
const DEPTH = 2.5;

/** The front of the screen, with the well let into it. */
// prettier-ignore
const QUADS = [
  [-SIDE, BOTTOM, 0, -WALL, 0, 0, -WALL, TOP, 0, -SIDE, TOP, 0],
  [WALL, 0, 0, SIDE, BOTTOM, 0, SIDE, TOP, 0, WALL, TOP, 0],
  [-SIDE, BOTTOM, 0, SIDE, BOTTOM, 0, WALL, 0, 0, -WALL, 0, 0],
  [-WALL, 0, 0, -WALL, 0, -DEPTH, -WALL, TOP, -DEPTH, -WALL, TOP, 0],
  [WALL, 0, -DEPTH, WALL, 0, 0, WALL, TOP, 0, WALL, TOP, -DEPTH],
  [-WALL, 0, 0, WALL, 0, 0, WALL, 0, -DEPTH, -WALL, 0, -DEPTH],
  [-WALL, TOP, -DEPTH, WALL, TOP, -DEPTH, WALL, TOP, 0, -WALL, TOP, 0],
  [-WALL, 0, -DEPTH, WALL, 0, -DEPTH, WALL, TOP, -DEPTH, -WALL, TOP, -DEPTH],
];

export const WELL_SHAPE: Shape = {
  positions: QUADS.flat(),
  indices: QUADS.flatMap((_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner)),
};

/** All of a cabinet's empty cells. `world1` is its accent; `world2` how endangered, aimed at and inviting it is. */
export const WELL_SHADER: BatchShader = {
  uniforms: ['grid', 'give'],
  varyings: `
const float WALL = ${WALL}, DEPTH = ${DEPTH};
varying vec3 vPoint;
varying vec3 vEye;
varying vec3 vAccent;
varying vec3 vMood;
`,
  // The screen's outline stays where it is, and is painted as seen from the well that moves within it.
  vertex: `${GIVE}
void main() {
  vec3 shift = given(world0.xyz) / ${CELL_SIZE};
  vec3 point = position + shift * float(abs(position.x) < WALL + 0.1) * vec3(1.0, position.y == 0.0, 0.0);
  vPoint = point - shift;
  vEye = turned(eyePosition() - world0.xyz, world0.w) / ${CELL_SIZE} - shift;
  vAccent = world1.rgb;
  vMood = world2.xyz;
  gl_Position = projected(world0.xyz + turned(point * ${CELL_SIZE}, world0.w));
}`,
  fragment: `
uniform float grid;
void main() {
  float danger = vMood.x, aimed = vMood.y, inviting = vMood.z;
  vec3 neon = mix(vAccent, vec3(1.0, 0.13, 0.2), min(1.0, danger * 1.6));
  // Dim yellows look like mud, so faint light leans to violet.
  vec3 dusk = vAccent * vec3(0.8, 0.55, 0.8) + vec3(0.06, 0.0, 0.35);
  // The grid lies in the glass, level with the blocks' faces, so that it lines up with them from anywhere.
  vec2 slope = (vPoint.xy - vEye.xy) / (vEye.z - vPoint.z);
  vec2 glass = vPoint.xy + slope * vPoint.z;
  float pixel = length(fwidth(glass)) * 0.7;
  float over = smoothstep(19.8, 22.5, glass.y);
  vec3 colour;

  if (vPoint.z > -0.001) {
    float fromWell = boxDistance(glass - vec2(0.0, 20.0), vec2(WALL, 20.0), 0.0);
    float low = 1.0 - (glass.y + 3.4) / 27.2;
    colour = mix(vec3(0.075, 0.055, 0.21), vec3(0.04, 0.025, 0.14), low);
    colour += dusk * (0.1 * low * low + 0.22 * aimed + 0.08 * inviting);
    colour += neon * (0.3 + 0.3 * aimed) / (1.0 + fromWell * (2.0 + 3.0 * fromWell)) * (1.0 - 0.8 * over);
    colour = mix(colour, mix(neon, vec3(1.0), 0.3), cover(fromWell - 0.11, pixel) * (1.0 - 0.85 * over));
  } else {
    float low = max(0.0, 1.0 - vPoint.y / 22.0);
    colour = vec3(0.014, 0.012, 0.055) + dusk * low * (0.11 * low + 0.28 * inviting);
    colour += vAccent * inviting * 0.55 * low * low * low * low;
    if (vPoint.z > 0.001 - DEPTH) {
      float near = 1.0 + vPoint.z / DEPTH;
      colour += neon * (0.1 + 0.3 * near * near) * (1.0 - 0.8 * over);
    } else {
      float side = vPoint.x / WALL;
      colour += dusk * 0.07 * side * side * side * side * (1.0 - over);
      // Specks far behind the back wall, for depth.
      vec2 far = (glass + slope * 12.0) * 0.55, tile = floor(far);
      vec3 chance = fract(vec3(13.37, 47.11, 91.73) * fract(dot(tile, vec2(0.7548, 0.5698)) + tile.x * tile.y * 0.137));
      float speck = cover(length(far - tile - 0.15 - 0.7 * chance.xy) - 0.022 * chance.z, pixel + 0.02);
      colour += (dusk + 0.4) * speck * chance.z * (0.3 + 0.6 * inviting) * min(1.0, 0.06 / pixel);
    }
    colour += vec3(0.17, 0.0, 0.02) * danger * (0.35 + (1.0 - low) * (1.0 - low));

    vec2 fromLine = abs(fract(glass + 0.5) - 0.5);
    float line = cover(min(fromLine.x, fromLine.y) - 0.006, pixel + 0.01) * min(1.0, 0.05 / pixel);
    float crossing = grid + 1.6 * min(grid, 1.0) * cover(max(fromLine.x, fromLine.y) - 0.1, pixel);
    colour += mix(vec3(0.55, 0.55, 1.0), vAccent, 0.35) * 0.15 * line * crossing * step(glass.y, 19.9);
    float brim = cover(abs(glass.y - 20.0) - 0.02, pixel) * step(0.3, fract(glass.x * 2.0 + 0.15));
    colour += neon * brim * (0.45 + 0.5 * danger);
    float streak = glass.x * 0.8 - glass.y * 0.45 + slope.x * 9.0 + 8.0;
    colour += vec3(0.012, 0.014, 0.026) * (2.0 - smoothstep(0.0, 2.2, abs(streak)) - smoothstep(0.2, 0.6, abs(streak - 3.0)));
  }
  gl_FragColor = vec4(colour, 1.0);
}`,
};
