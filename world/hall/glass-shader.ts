import { HALL_RADIUS, MIRROR } from '../floor-plan/layout.ts';
import type { Shader } from '../render/mesh/drawing.ts';
import { LIT_SPAN, PANORAMA, TILE_PERIOD } from './scenery/floor-maps.ts';

const VARYINGS = `
varying vec3 point;
varying vec3 sight;`;

/** The mirror shows the hall out of focus: the floor from its own maps, and the rest from the floor's panorama. */
export const GLASS_SHADER: Shader = {
  vertex: `${VARYINGS}
void main() {
  point = position;
  sight = reflect(position - eyePosition(), normal);
  gl_Position = project(position);
}`,
  fragment: `${VARYINGS}
uniform sampler2D tiles;
uniform sampler2D light;
uniform sampler2D reflection;

// A row of lamps round the hall, each a soft disc.
float lamps(vec2 wall, float apart, float height, float sag, float size) {
  float along = (floor(wall.x / apart) + 0.5) * apart;
  vec2 off = vec2(wall.x - along, wall.y - height + sag * abs(sin(along * 0.8)));
  return 1.0 - smoothstep(0.55 * size, size, length(off));
}

void main() {
  vec3 way = sight / length(sight.xz);
  float along = dot(point.xz, way.xz);
  float toWall = sqrt(along * along + ${(HALL_RADIUS ** 2).toFixed(1)} - dot(point.xz, point.xz)) - along;
  float toFloor = min(toWall, point.y / max(0.001, -way.y));
  vec3 far = point + way * toWall;
  // Counted from opposite the mirror, so that the seam is behind it.
  float bearing = atan(-far.x * ${Math.cos(MIRROR.yaw).toFixed(4)} + far.z * ${Math.sin(MIRROR.yaw).toFixed(4)}, -dot(far.xz, vec2(${Math.sin(MIRROR.yaw).toFixed(4)}, ${Math.cos(MIRROR.yaw).toFixed(4)})));
  vec2 wall = vec2(bearing * ${HALL_RADIUS.toFixed(1)}, abs(far.y));
  vec3 room = mix(vec3(0.3, 0.17, 0.46), vec3(0.09, 0.07, 0.27), smoothstep(0.0, 9.0, wall.y));
  room += 0.55 * textureLod(reflection, vec2(bearing / 6.2832 + ${(MIRROR.yaw / (2 * Math.PI)).toFixed(4)}, wall.y / ${PANORAMA.height.toFixed(1)}), 0.0).rgb;
  room += vec3(1.0, 0.72, 0.45) * (0.5 * lamps(wall, 3.93, 4.5, 0.0, 0.55) + 0.32 * lamps(wall, 0.8, 7.6, 1.1, 0.3));

  vec2 at = point.xz + way.xz * toFloor;
  vec3 base = texture2D(tiles, vec2(at.x + at.y, at.y - at.x) * ${(Math.SQRT1_2 / TILE_PERIOD).toFixed(5)}).rgb;
  vec3 lit = textureLod(light, at / ${LIT_SPAN.toFixed(1)} + 0.5, 0.0).rgb;
  vec3 ground = lit * (base * 2.0 + lit * 0.5) + room * 0.2;
  vec3 shown = mix(ground, room, smoothstep(0.25, 1.0, toFloor / toWall));
  // Two streaks of sheen say that this is glass.
  float slant = point.y + (point.z - ${MIRROR.centre.z.toFixed(3)}) * -0.9;
  float sheen = (1.0 - smoothstep(0.14, 0.16, abs(slant - 1.75))) + (1.0 - smoothstep(0.03, 0.05, abs(slant - 1.45)));
  gl_FragColor = vec4(shown + vec3(0.03, 0.04, 0.07) * (1.0 + sheen), 1.0);
}`,
};
