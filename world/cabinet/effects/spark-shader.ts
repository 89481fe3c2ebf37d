import type { BatchShader } from '../../render/batch-material.ts';
import { GIVE } from '../../render/give.ts';
import { GUARD_LIGHT } from '../../render/well-guard.ts';
import { CLOCK } from '../cells/clock.ts';

/** Those before `glint` are large enough to be a flash. From `halo` to there they are auras, drawn round a well. */
export const SPARK_KINDS = {
  ...{ trail: 0, sweep: 1, ring: 2 },
  ...{ halo: 3, swirl: 4, rays: 5, chevrons: 6, burst: 7, cracks: 8 },
  ...{ glint: 9, bolt: 10, dart: 11, lob: 12 },
};
/** Light of this strength or less swells slowly, and adds under a tenth of full luminance to a screen: it is no flash. */
export const SOFT = 0.24;
/** An aura's width and height, in cells. */
export const AURA = 44;

const KINDS = Object.entries(SPARK_KINDS).map(([name, kind]) => `${name.toUpperCase()} = ${kind}`);

/**
 * `world1` is the travel and the start; `world2` the size, the life and the kind; `world3` the colour and strength.
 * A bolt arcs over the heads of those who sit between, and a lob over the stage's audience.
 * An aura is drawn from nearer along each line of sight, so that the cabinet's sides and rivals' panels do not hide it.
 * It is faint under the well, where its announcement is. Without `motion` it stands still.
 */
export const SPARK_SHADER: BatchShader = {
  blend: 'add',
  uniforms: ['clock', 'motion', 'give', 'wells'],
  varyings: `
const int ${KINDS.join(', ')};
varying vec4 vSpark;
varying vec4 vColour;
varying float vAge;
`,
  vertex: `${CLOCK}${GIVE}${GUARD_LIGHT.vertex}
uniform float motion;
void main() {
  float age = ageOf(world1.w, world2.z), eased = ease(age), yaw = world0.w, arc = sin(age * 3.1416);
  int kind = int(world2.w);
  vec2 corner = position.xy * 2.0 - 1.0, size = world2.xy * float(age < 1.0);
  vec3 centre = world0.xyz + turned(given(world0.xyz), yaw) + world1.xyz * (kind >= BOLT ? age : eased);
  if (kind == RING) size *= 0.25 + 0.75 * eased;
  if (kind == GLINT) {
    centre.y -= 3.0 * size.y * age * age;
    size *= 1.0 - 0.7 * age;
  }
  if (kind == BOLT) centre += turned(vec3(0.0, 1.0, 0.7), yaw) * arc * (0.7 + 0.07 * length(world1.xyz));
  if (kind == LOB) centre += turned(vec3(0.0, 0.3, 3.4), yaw) * arc;
  if (kind == DART) centre += turned(vec3(0.0, 0.2, 0.14), yaw) * arc;
  if (kind == BOLT || kind == LOB) yaw = yawFromEye(centre);
  vSpark = vec4(corner, mix(0.6, eased, motion), world2.w);
  vAge = age;
  vColour = world3;
  if (kind < GLINT) vColour.a *= world3.a > ${SOFT + 0.001} ? 1.0 - age * age : arc;
  vec3 u = turned(vec3(size.x * 0.5, 0.0, 0.0), yaw), v = vec3(0.0, size.y * 0.5, 0.0);
  vEye = eyePosition();
  vWells = wellsNear(centre, u, v, 0.0);
  vAt = centre + u * corner.x + v * corner.y;
  float ahead = kind >= HALO && kind < GLINT ? min(0.5, 0.22 * size.x / distance(centre, vEye)) : 0.0;
  gl_Position = projected(mix(vAt, vEye, ahead));
}`,
  fragment: `${GUARD_LIGHT.fragment}
float within(float inner, float outer, float at) {
  return 1.0 - smoothstep(inner, outer, at);
}
float zigzag(float at) {
  return abs(fract(at) * 2.0 - 1.0);
}
void main() {
  vec2 p = vSpark.xy, inward = 1.0 - abs(p);
  float grown = vSpark.z, left = 1.0 - vAge, radius = length(p), light;
  int kind = int(vSpark.w + 0.5);
  vec3 colour = vColour.rgb;
  if (kind == TRAIL) {
    float low = max(0.0, 0.5 - 0.5 * p.y - 0.3 * vAge);
    light = low * min(1.0, inward.x * 3.0) * min(1.0, inward.y * 12.0);
  } else if (kind == SWEEP) {
    light = smoothstep(0.0, 0.5 + vAge, inward.y) * smoothstep(0.0, 0.7, 0.3 + 0.7 * grown - abs(p.x)) * 1.5 * left;
  } else if (kind == RING) {
    float wake = smoothstep(0.72, 0.98, radius);
    light = (0.35 * wake * wake + 1.3 * smoothstep(0.955, 0.98, radius)) * (1.0 - smoothstep(0.98, 1.0, radius)) * left;
  } else if (kind < GLINT) {
    vec2 cell = p * ${AURA / 2}.0;
    float turn = atan(p.x, p.y) / 6.2832, oval = length(cell * vec2(1.0, 0.62));
    light = within(0.0, 6.0, boxDistance(cell, vec2(5.0, 10.0), 0.0));
    light *= light * (kind == HALO ? 0.55 : 0.15);
    if (kind == SWIRL) {
      float arm = fract(turn * 3.0 + radius * 3.6 - grown * 0.9);
      light += arm * arm * arm * arm * within(0.96, 1.0, arm) * 1.7;
    } else if (kind == RAYS) {
      colour = 0.66 + 0.4 * cos(6.2832 * (turn * 2.0 + vec3(0.0, 0.33, 0.67)));
      light += smoothstep(0.45, 0.6, zigzag(turn * 18.0 - grown * 0.4)) * within(-0.3, 0.3, radius - grown) * 0.8;
    } else if (kind == CHEVRONS) {
      float rung = fract((cell.y + 4.0 * zigzag(cell.x / 8.0 + 0.5)) / 6.0 - grown * 0.9);
      light += rung * rung * rung * rung * within(0.95, 1.0, rung) * 1.5;
    } else if (kind == BURST) {
      float edge = oval / (4.0 + 5.0 * grown) - 0.85 - 0.8 * zigzag(turn * 14.0) * (0.7 + 0.3 * zigzag(turn * 5.0));
      light += within(0.0, 0.03, edge) * (0.8 + 0.6 * smoothstep(-0.1, 0.0, edge));
      colour.gb *= vec2(0.6 + within(-0.6, -0.1, edge), 0.0);
    } else if (kind == CRACKS) {
      float crack = zigzag(turn * 13.0 + 0.3 * zigzag(radius * 4.3 + turn * 5.0) + 0.14 * zigzag(radius * 11.0 - turn * 9.0)) * oval;
      light += (1.5 * within(0.2, 0.6, crack) + 0.5 * within(0.0, 3.0, crack)) * within(0.0, 0.1, radius - 0.2 - 0.8 * grown);
    }
    light = min(light, 1.4) * within(0.55, 1.0, radius) * mix(0.12, 1.0, smoothstep(-0.6, 1.0, boxDistance(cell + vec2(0.0, 11.6), vec2(7.0, 1.4), 1.0)));
  } else {
    float halo = max(0.0, 1.0 - radius), rays = max(0.0, 1.0 - 22.0 * abs(p.x * p.y) - radius);
    light = kind >= BOLT ? halo * halo * 1.5 : (halo * halo * halo * 2.0 + rays) * min(1.0, 2.0 * left);
  }
  gl_FragColor = vec4(mix(colour, vec3(1.0), 0.8 * smoothstep(0.7, 1.8, light)), min(1.0, light) * vColour.a * clearOfWells());
}`,
};
