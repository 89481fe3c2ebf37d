import type { BatchShader } from './batch-material.ts';
import { GIVE } from './give.ts';

/** A rectangle of size `world1.xy` about its anchor; the other vectors go on to the fragments. */
export const RECTANGLE = {
  varyings: `
varying vec2 vPoint;
varying vec4 vSize;
varying vec4 vFirst;
varying vec4 vSecond;
`,
  vertex: `
void main() {
  vPoint = (position.xy - 0.5) * world1.xy;
  vSize = world1;
  vFirst = world2;
  vSecond = world3;
  gl_Position = projected(world0.xyz + turned(vec3(vPoint, 0.0), world0.w));
}`,
};

/** `world1.zw` is the corner radius and the edge's width, 0 for a soft glow; then the fill and the edge colour. */
export const PLATE_SHADER: BatchShader = {
  ...RECTANGLE,
  blend: 'over',
  uniforms: ['give'],
  // What is drawn on a well gives with it.
  vertex: GIVE + RECTANGLE.vertex.replace('vec3(vPoint, 0.0)', '$& + given(world0.xyz)'),
  fragment: `
void main() {
  float pixel = length(fwidth(vPoint)) * 0.7;
  float outside = boxDistance(vPoint, vSize.xy * 0.5, vSize.z);
  if (vSize.w == 0.0) {
    vec2 at = 2.0 * vPoint / vSize.xy;
    float near = max(0.0, 1.0 - dot(at, at));
    gl_FragColor = vec4(vFirst.rgb * mix(vFirst.rgb, vec3(1.0), near), vFirst.a * near * near * near);
    return;
  }
  vec4 fill = vec4(vFirst.rgb * (0.92 + 0.3 * vPoint.y / vSize.y), vFirst.a);
  float edge = cover(outside + 0.5 * pixel, pixel), within = cover(outside + 0.5 * pixel + vSize.w, pixel);
  vec4 colour = vec4(fill.rgb, 1.0) * fill.a * edge;
  colour = mix(colour, vec4(vSecond.rgb, 1.0), vSecond.a * (edge - within));
  gl_FragColor = vec4(colour.rgb / max(colour.a, 0.001), colour.a);
}`,
};

/** A display's dark glass, washed from below with the colour `world2.rgb` at strength `world2.a`. */
export const BACKDROP_SHADER: BatchShader = {
  ...RECTANGLE,
  fragment: `
void main() {
  vec2 at = vPoint / vSize.xy * 2.0;
  float low = 0.5 - 0.5 * at.y, middle = 1.0 - 0.45 * at.x * at.x;
  vec3 glass = mix(vec3(0.075, 0.055, 0.21), vec3(0.035, 0.02, 0.13), low) * middle;
  // Dim yellows look like mud, so the wash runs through violet on its way to dark.
  float wash = vFirst.a * (0.12 + low * low * low) * middle;
  vec3 hue = mix(vFirst.rgb * vec3(0.9, 0.5, 0.9) + vec3(0.05, 0.0, 0.25), vFirst.rgb, min(1.0, wash * 1.4));
  gl_FragColor = vec4(glass * (1.0 - wash) + hue * wash, 1.0);
}`,
};
