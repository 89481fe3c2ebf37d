/** For a vertex shader: the matrix and the place of the eye that is being drawn for. */
export const EYES = `
uniform mat4 viewProjection;
#ifdef MULTIVIEW
uniform mat4 viewProjectionR;
#endif

mat4 eyeMatrix() {
#ifdef MULTIVIEW
  if (gl_ViewID_OVR != 0u) return viewProjectionR;
#endif
  return viewProjection;
}

// Where the clip planes x, y and w meet. Unlike a camera uniform, it is right for each eye in multiview.
vec3 eyePosition() {
  mat4 rows = transpose(eyeMatrix());
  vec4 x = rows[0], y = rows[1], w = rows[3];
  vec3 across = cross(y.xyz, w.xyz);
  return -(x.w * across + y.w * cross(w.xyz, x.xyz) + w.w * cross(x.xyz, y.xyz)) / dot(x.xyz, across);
}
`;
