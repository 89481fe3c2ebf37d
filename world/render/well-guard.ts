import type { Frame } from '../geometry/frame.ts';

/** A set of wells travels to the fragments as the bits of two floats. There, a plain int may hold only 16. */
const BITS = 18;
/** Each cabinet's with its two copies, the stage's two from front and back, seven rivals', and a queue. */
export const MOST_GUARDED = 2 * BITS;

/**
 * From an eye, a well is a pyramid. `beyond` gives how far a step from the eye ends outside each of its four sides.
 * A well is two vectors: its centre and the width of its soft edge; the sine and cosine of its yaw, and half its size.
 */
const PYRAMIDS = `
uniform vec4 wells[${2 * MOST_GUARDED + 2}];
vec3 inWell(int i, vec3 v) {
  vec4 well = wells[2 * i + 1];
  return vec3(v.x * well.y - v.z * well.x, v.y, -v.x * well.x - v.z * well.y);
}
vec4 beyond(int i, vec3 eye, vec3 way) {
  vec3 e = inWell(i, eye - wells[2 * i].xyz), d = inWell(i, way);
  vec4 edge = wells[2 * i + 1].zwzw + vec4(-e.xy, e.xy);
  return (vec4(d.xy, -d.xy) * e.z + edge * d.z) * inversesqrt(e.z * e.z + edge * edge);
}
float most(vec4 v) {
  return max(max(v.x, v.y), max(v.z, v.w));
}
bool faces(int i, vec3 eye) {
  return inWell(i, eye - wells[2 * i].xyz).z > 0.0;
}`;

/** For a vertex shader: what to scale a solid in this ball by, so that it covers no well. */
export const GUARD_SOLID = `${PYRAMIDS}
float fitBesideWells(vec3 centre, float radius, vec3 eye) {
  float gap = radius;
  for (int i = 0; wells[2 * i + 1].z > 0.0; i++) {
    if (faces(i, eye)) gap = min(gap, most(beyond(i, eye, centre - eye)));
  }
  return max(gap / radius, 0.0);
}`;

const VARYINGS = `
varying vec2 vWells;
varying vec3 vEye;
varying vec3 vAt;`;

/**
 * Light is cut by the pixel. The vertex shader sets `vEye` and `vAt`, and `vWells` to the few wells that its patch
 * may touch, so that the fragments test no others. A patch reaches `u` and `v` and `radius` from its centre.
 */
export const GUARD_LIGHT = {
  vertex: `${PYRAMIDS}${VARYINGS}
vec2 wellsNear(vec3 centre, vec3 u, vec3 v, float radius) {
  ivec2 near = ivec2(0);
  for (int i = 0; wells[2 * i + 1].z > 0.0; i++) {
    float soft = wells[2 * i].w, gap = most(beyond(i, vEye, centre - vEye) - abs(beyond(i, vEye, u)) - abs(beyond(i, vEye, v)));
    if (faces(i, vEye) && gap < radius + soft) near += i < ${BITS} ? ivec2(1 << i, 0) : ivec2(0, 1 << (i - ${BITS}));
  }
  return vec2(near);
}`,
  fragment: `${PYRAMIDS}${VARYINGS}
float clearOf(int i, float wanted) {
  float clear = 1.0;
  for (highp int bits = int(wanted + 0.5); bits > 0; bits >>= 1) {
    if ((bits & 1) > 0) clear *= smoothstep(0.0, wells[2 * i].w, most(beyond(i, vEye, vAt - vEye)));
    i++;
  }
  return clear;
}
float clearOfWells() {
  return clearOf(0, vWells.x) * clearOf(${BITS}, vWells.y);
}`,
};

/** The wells in play, which shaders keep clear for each eye. It is filled afresh when they change. */
export class WellGuard {
  /** The uniform `wells`. Materials keep this array, and read it at each draw. A width of 0 ends the list. */
  readonly wells = Array<number>(8 * MOST_GUARDED + 8).fill(0);
  private used = 0;

  clear(): void {
    this.wells[(this.used = 0) + 6] = 0;
  }

  /** The frame is grown by `above` at its top, and by `margin` all round. Light fades over as much again. */
  add({ centre, yaw, width, height }: Frame, above: number, margin: number): void {
    const { wells, used } = this;
    wells[used] = centre.x;
    wells[used + 1] = centre.y + above / 2;
    wells[used + 2] = centre.z;
    wells[used + 3] = margin;
    wells[used + 4] = Math.sin(yaw);
    wells[used + 5] = Math.cos(yaw);
    wells[used + 6] = width / 2 + margin;
    wells[used + 7] = (height + above) / 2 + margin;
    wells[(this.used += 8) + 6] = 0;
  }
}
