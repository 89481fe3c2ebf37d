import { DECK, STAGE, STATUE_SPOT } from '../../floor-plan/stage.ts';
import type { Shader } from '../../render/mesh/drawing.ts';
import { orb, pool } from '../../render/mesh/halos.ts';
import { FLAT, Model, placeBelow, type Paint } from '../../render/mesh/model.ts';
import { times } from '../../render/mesh/vectors.ts';
import { GUARD_LIGHT } from '../../render/well-guard.ts';
import { STAGE_LIGHT } from '../shaders.ts';
import { seededRandom } from './chance.ts';

/** A paint's glow is its fixture's kind, and its colour three numbers of that fixture's own. */
const KINDS = { rays: 0, beam: 1, bulb: 2, confetti: 3, spot: 4 };
const fixture = (kind: keyof typeof KINDS, a = 0, b = 0, c = 0): Paint => ({
  colour: [a, b, c],
  glow: KINDS[kind],
});

const BULB_GAP = 0.31;
const CONFETTI = 260;
const TOP = STAGE.centre.y + STAGE.height / 2;

/** All the stage's light that moves: the rays on its screen, its beams, spots on the floor, the bulbs round it, and confetti. */
export function buildLightRig(): Model {
  const [model, random] = [new Model(), seededRandom(3)];
  const [width, height] = [STAGE.width + 0.17, STAGE.height + 0.17];
  model.within(placeBelow(STAGE), () => {
    model.add(pool(STAGE.width, STAGE.height), fixture('rays'), { at: [0, STAGE.centre.y, -0.002] });
    for (const side of [-1, 1]) {
      // Each has its swing outwards and its rise, in radians, and its place in the sweep.
      times(3, (lamp) => {
        const over = fixture('beam', side * (0.35 + lamp * 0.3), -0.3 + lamp * 0.04, lamp * 1.3);
        model.add(orb(1), over, { at: [side * (1.6 + lamp * 1.5), TOP + 0.1, -0.3] });
      });
      times(2, (lamp) => {
        const under = fixture('beam', side * (0.25 + lamp * 0.5), 0.95 - lamp * 0.2, 2 + lamp * 2);
        model.add(orb(1), under, { at: [side * (DECK.width / 2 - 0.1), DECK.height, -DECK.depth + 0.1] });
      });
      times(3, (spot) => {
        const at = [side * (1.6 + spot), 0.03, -3.4 - spot * 1.7] as const;
        model.add(pool(2), fixture('spot', side + spot * 2.1), { at, pitch: FLAT });
      });
      const across = Math.round(width / 2 / BULB_GAP);
      const up = Math.round(height / BULB_GAP);
      // From the foot of each side to the middle of the top.
      times(up + across, (bulb) => {
        const x = (side * width * (1 - Math.max(0, bulb - up) / (across - 0.5))) / 2;
        const y = STAGE.centre.y + height * (Math.min(1, bulb / up) - 0.5);
        model.add(orb(0.2), fixture('bulb', bulb), { at: [x, y, -0.1] });
      });
    }
    times(CONFETTI, () => {
      const at = [(random() - 0.5) * STAGE.width, TOP, -0.4 - 6 * random() ** 1.5] as const;
      model.add(orb(0.05), fixture('confetti', random(), random(), random()), { at });
    });
  });
  return model;
}

/** Seconds after which all of the shader's movements repeat. */
export const RIG_PERIOD = 200 * Math.PI;

const COMMON = `
${Object.entries(KINDS)
  .map(([name, kind]) => `const int ${name.toUpperCase()} = ${kind};`)
  .join('')}
const vec3 GOLD = vec3(1.0, 0.78, 0.3);
uniform vec4 rig; // seconds, the strength of the beams, how much is gold, and how much confetti falls
varying vec4 colour;
varying vec4 across;`;

/** It only adds light. Its beams and confetti, which leave the stage, keep clear of every well. */
export const LIGHT_RIG_SHADER: Shader = {
  blend: 'add',
  vertex: `${COMMON}${STAGE_LIGHT}${GUARD_LIGHT.vertex}
void main() {
  int kind = int(paint.a + 0.5);
  float time = rig.x;
  vec3 at = position;
  vEye = eyePosition();
  vWells = vec2(0.0);
  colour = vec4(sideLight(at), 1.0);
  across = vec4(tag.xy, 1.0, paint.a);
  if (kind == RAYS) {
    across.xy = vec2(at.x, at.y - ${(STATUE_SPOT.y + 1.7).toFixed(2)});
  } else if (kind == BEAM) {
    float swing = paint.x + sign(paint.x) * 0.3 * sin(time * 0.7 + paint.z), rise = paint.y + 0.14 * sin(time * 0.45 + 2.0 * paint.z);
    vec3 way = vec3(-sin(swing) * cos(rise), sin(rise), cos(swing) * cos(rise));
    float along = tag.y * 0.5 + 0.5, wide = (0.07 + 0.75 * along) * step(0.01, rig.y);
    if (rig.y > 0.01) vWells = wellsNear(at + way * 4.5, way * 4.5, vec3(0.0), 0.85);
    at += way * along * 9.0;
    at += normalize(cross(way, cameraPosition - at)) * tag.x * wide;
    across.xyz = vec3(tag.x * wide, along, wide);
    colour = vec4(mix(colour.rgb, GOLD, rig.z * step(0.0, paint.y)), rig.y);
  } else if (kind == BULB) {
    float chase = 0.5 + 0.5 * sin(paint.x * 0.9 - time * 3.0);
    colour = vec4(mix(colour.rgb, GOLD, rig.z) + 0.25, 0.55 + (0.2 + 0.6 * rig.y) * chase);
    at += facingViewer(at) * vec3(tag.xy * tag.z, 0.0);
  } else if (kind == SPOT) {
    at.xz += vec2(1.5 * sin(time * 0.7 + paint.x), 0.8 * sin(time * 0.45 + 2.0 * paint.x));
    colour.a = 0.3 * rig.y;
  } else {
    float turn = time * (2.0 + floor(paint.y * 4.0)) + paint.z * 6.28;
    at.y *= 1.0 - fract(paint.x + time * (0.11 + 0.08 * paint.y));
    at.x += 0.25 * sin(time + paint.z * 6.28);
    if (rig.w > 0.001) vWells = wellsNear(at, vec3(0.0), vec3(0.0), 0.1);
    vec2 corner = tag.xy * vec2(0.35 + 0.65 * abs(sin(turn)), 0.6) * tag.z * step(paint.z, rig.w - 0.001);
    at += facingViewer(at) * vec3(mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner, 0.0);
    colour.rgb = paint.y < 0.6 ? GOLD : paint.y < 0.8 ? leftLight : rightLight;
  }
  vAt = at;
  gl_Position = project(at);
}`,
  fragment: `${COMMON}${GUARD_LIGHT.fragment}
uniform vec3 leftLight;
uniform vec3 rightLight;
void main() {
  int kind = int(across.w + 0.5);
  vec4 shown = colour;
  if (kind == RAYS) {
    float far = length(across.xy), halo = 1.0 / (1.0 + far * far * 0.5);
    float ray = smoothstep(-0.25, 0.25, sin(atan(abs(across.x), across.y) * 14.0 - rig.x * 0.5));
    vec3 side = mix(rightLight, leftLight, smoothstep(-1.0, 1.0, across.x));
    shown.rgb = mix(side * side, GOLD * vec3(1.0, 0.8, 0.6), rig.z * (1.0 - smoothstep(0.8, 2.6, far)));
    float bright = (0.12 + 0.45 * rig.y) * halo + ray * (0.06 + 0.24 * rig.y) * smoothstep(0.2, 1.6, far);
    // Dim gold looks like mud, so faint light leans to violet.
    shown = vec4(shown.rgb * (0.04 + bright) + vec3(0.07, 0.0, 0.16) * (1.0 - bright), 1.0);
  } else if (kind == BEAM) {
    float inside = 1.0 - abs(across.x / across.z), left = 1.0 - across.y;
    shown.a *= smoothstep(0.0, 0.7, inside) * left * left * (0.3 + 0.7 * pow(left, 12.0));
  } else if (kind == BULB) {
    float near = max(0.0, 1.0 - length(across.xy));
    shown.a *= near * near + smoothstep(0.68, 0.78, near);
  } else if (kind == SPOT) shown.a *= 1.0 - smoothstep(0.6, 1.0, length(across.xy));
  gl_FragColor = vec4(shown.rgb, shown.a * clearOfWells());
}`,
};
