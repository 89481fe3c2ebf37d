/**
 * For a batch's vertex shader: how far something with this anchor has moved with the well that gives, right and up.
 * `give` is the centre and yaw of a thin box; then the shift of all that is in it, and half its size.
 */
export const GIVE = `
uniform vec4 give[2];
vec3 given(vec3 anchor) {
  if (give[1].xy == vec2(0.0)) return vec3(0.0);
  vec3 at = abs(turned(anchor - give[0].xyz, give[0].w));
  return vec3(give[1].xy, 0.0) * float(all(lessThan(at, vec3(give[1].zw, 0.012))));
}`;
