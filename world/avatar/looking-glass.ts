import { MIRROR } from '../floor-plan/layout.ts';
import { MIRROR_CLEARANCE } from '../floor-plan/mirror.ts';

// A reflection is drawn where it seems to be, behind the mirror, in the same pass as everything else. Its depth
// alone is squeezed into the empty room before the glass, and what falls outside the glass is cut away.

const { centre, yaw, width, height } = MIRROR;
const numbers = (...values: number[]): string => values.map((value) => value.toFixed(4)).join(', ');

export const GLASS_VERTEX = `
const vec3 GLASS = vec3(${numbers(centre.x, centre.y, centre.z)});
const vec3 INTO_GLASS = vec3(${numbers(Math.sin(yaw), 0, Math.cos(yaw))});
varying vec3 onGlass; // right and up, each times z

vec4 projectThroughGlass(vec3 at) {
  vec3 eye = eyePosition();
  float before = dot(GLASS - eye, INTO_GLASS), behind = max(0.0, dot(at - GLASS, INTO_GLASS));
  vec3 crossing = (eye - GLASS) * behind + (at - GLASS) * before;
  onGlass = vec3(crossing.x * INTO_GLASS.z - crossing.z * INTO_GLASS.x, crossing.y, before + behind);
  float lift = min(${numbers(MIRROR_CLEARANCE)}, 0.5 * before) * 3.0 / (3.0 + behind);
  vec4 seen = project(at), squeezed = project(mix(eye, at, (before - lift) / (before + behind)));
  return vec4(seen.xy, squeezed.z / squeezed.w * seen.w, seen.w);
}`;

export const GLASS_FRAGMENT = `
varying vec3 onGlass;

bool missesGlass() {
  vec2 at = onGlass.xy / onGlass.z;
  float overSpring = max(0.0, at.y - ${numbers((height - width) / 2)});
  return length(vec2(at.x, overSpring)) > ${numbers(width / 2)} || at.y < ${numbers(-height / 2)};
}`;
