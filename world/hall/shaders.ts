import { STAGE } from '../floor-plan/stage.ts';
import type { Shader } from '../render/mesh/drawing.ts';
import { PLAIN_FRAGMENT, STUDIO_LIGHT } from '../render/mesh/shader-parts.ts';
import { LIT_SPAN, PANORAMA, TILE_PERIOD } from './scenery/floor-maps.ts';
import { CREST_GAP, CREST_WIDTH } from './celebrations.ts';

/** Rings of colour that spread from a cabinet. */
const WAVE = `
uniform vec4 wave; // the origin's x and z, how far the first crest has come, and the last
uniform vec3 waveColour;
vec3 waveAt(vec3 at) {
  float from = distance(at, vec3(wave.x, 0.0, wave.y));
  float behind = clamp(from, wave.w, wave.z) - wave.w;
  float crest = wave.w + floor(behind / ${CREST_GAP.toFixed(2)} + 0.5) * ${CREST_GAP.toFixed(2)};
  return waveColour * waveColour * (1.0 - smoothstep(0.0, ${CREST_WIDTH.toFixed(2)}, abs(from - crest)));
}`;

/** The stage's light on the back half of the hall. The cabinets' half stays as it is for those who play. */
export const STAGE_LIGHT = `
uniform vec3 leftLight;
uniform vec3 rightLight;
uniform vec2 house; // how far the lamps are down, and how strongly the stage lights the room
vec3 sideLight(vec3 at) {
  return mix(rightLight, leftLight, smoothstep(-1.5, 1.5, at.x));
}
float lampsAt(vec3 at) {
  return 1.0 - house.x * (1.0 - smoothstep(-3.0, 3.0, at.z));
}
vec3 spillAt(vec3 at) {
  vec3 light = sideLight(at);
  return light * light * house.y * (1.0 - smoothstep(1.0, 9.0, distance(vec3(abs(at.x), at.yz), vec3(3.5, 2.5, ${(STAGE.centre.z + 1.5).toFixed(2)}))));
}`;

export const GLOW_FRAGMENT = `
varying vec3 colour;
varying vec2 across;
void main() {
  float near = max(0.0, 1.0 - length(across));
  gl_FragColor = vec4(colour, near * near);
}`;

export const SOLID_SHADER: Shader = {
  vertex: `${WAVE}${STAGE_LIGHT}
varying vec3 colour;
void main() {
  // The wave leaves the city alone.
  float indoors = step(length(position.xz), 10.6);
  colour = paint.rgb * mix(lampsAt(position), 1.0, 0.6 * paint.a) + sideLight(position) * tag.x;
  colour += (waveAt(position) + 0.7 * spillAt(position)) * indoors * (0.22 + 0.35 * paint.rgb);
  gl_Position = project(position);
}`,
  fragment: PLAIN_FRAGMENT,
};

export const GLOW_SHADER: Shader = {
  blend: 'add',
  vertex: `
varying vec3 colour;
varying vec2 across;
void main() {
  colour = paint.rgb;
  across = tag.xy;
  // An orb comes forward, so that the wall behind its lamp does not cut it off.
  gl_Position = project(position + facingViewer(position) * vec3(tag.xy, -0.4) * tag.z);
}`,
  fragment: GLOW_FRAGMENT,
};

export const MOBILE_SHADER: Shader = {
  vertex: `${STUDIO_LIGHT}
uniform float turn;
varying vec3 colour;
mat2 spin(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}
void main() {
  vec3 at = position, facing = normal;
  at.xz = spin(turn) * (tag.xy + spin(turn * tag.z) * (at.xz - tag.xy));
  facing.xz = spin(turn + turn * tag.z) * facing.xz;
  colour = mix(studioLit(paint.rgb, at, facing, 0.4), paint.rgb, 0.3 + 0.7 * paint.a);
  gl_Position = project(at);
}`,
  fragment: PLAIN_FRAGMENT,
};

const FLOOR_VARYINGS = `
varying vec4 mapped;
varying vec4 colour;
varying vec4 mirrored;
varying vec4 wash;`;

/** The floor fills half of most views, so all but its three look-ups is done per vertex. */
export const FLOOR_SHADER: Shader = {
  vertex: `${WAVE}${STAGE_LIGHT}${FLOOR_VARYINGS}
void main() {
  vec2 at = position.xz;
  vec2 diagonal = vec2(at.x + at.y, at.y - at.x);
  mapped = vec4(diagonal * ${(Math.SQRT1_2 / TILE_PERIOD).toFixed(5)}, at / ${LIT_SPAN.toFixed(1)} + 0.5);
  colour = vec4(paint.rgb * lampsAt(position), paint.a);
  wash = vec4(waveAt(position) + spillAt(position), tag.x);

  // Follow the mirrored line of sight to the cylinder that the reflection is painted on.
  vec2 sight = at - cameraPosition.xz + 0.0001;
  vec2 heading = normalize(sight);
  float along = dot(at, heading);
  float room = ${(PANORAMA.radius ** 2).toFixed(2)} - dot(at, at);
  float reach = sqrt(max(0.0, along * along + room)) - along;
  vec2 hit = at + heading * reach;
  float bearing = atan(hit.x, hit.y);
  float slope = cameraPosition.y / length(sight);
  // It fades before the back of the hall, where the bearing wraps round.
  float sheen = tag.y * clamp(room * 0.2, 0.0, 1.0) * clamp((2.8 - abs(bearing)) * 3.0, 0.0, 1.0) / (0.9 + 2.5 * slope);
  mirrored = vec4(bearing / 6.2832 + 0.5, reach * slope / ${PANORAMA.height.toFixed(1)}, sheen, tag.y * 0.5);
  gl_Position = project(position);
}`,
  fragment: `${FLOOR_VARYINGS}
uniform sampler2D tiles;
uniform sampler2D light;
uniform sampler2D reflection;
void main() {
  vec3 base = colour.rgb * mix(vec3(1.0), texture2D(tiles, mapped.xy).rgb, wash.w);
  vec4 lit = texture2D(light, mapped.zw);
  // The polish scatters some of the light in its own colour, which is what makes a pool of it.
  vec3 shown = mix(lit.rgb * (base * 2.0 + lit.rgb * mirrored.w), base, colour.a);
  vec3 gleam = texture2D(reflection, mirrored.xy).rgb * mirrored.z * lit.a + wash.rgb;
  gl_FragColor = vec4(shown + gleam * (0.25 + base.b), 1.0);
}`,
};
