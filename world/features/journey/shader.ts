import type { Shader } from '../../render/mesh/drawing.ts';

/** With their dials, they fill most of the 256 vectors that WebGL 2 promises a vertex shader. */
export const MOST_LAYERS = 20;
export const DIALS = 11;

const VARYINGS = `
varying vec4 base, shine, flow, band, sight;
varying vec2 uv;`;

/**
 * The one program that draws every realm, so that it can be compiled with the hall's. What a vertex carries is told
 * in models/diorama.ts, and what each dial of its layer does in view/layer.ts. Comments in it would be downloaded.
 * Light also covers a part of what is behind it and keeps its hue when too bright, so that no heap of it turns white.
 * Haze with nothing in it has a ground and a bright horizon, which keep a headset's wearer steady.
 */
export const REALM_SHADER: Shader = {
  vertex: `${VARYINGS}
attribute vec4 anchor;
attribute vec4 peak;
attribute vec4 bend;
attribute float layer;
uniform vec4 dials[${MOST_LAYERS * DIALS}];
uniform vec4 place;
uniform vec4 waves;
uniform vec2 state;
vec3 spun(vec3 at, vec4 axis) {
  return mix(axis.xyz * dot(axis.xyz, at), at, cos(axis.w)) + cross(axis.xyz, at) * sin(axis.w);
}
float waveAt(vec3 at) {
  vec2 off = (length(at.xz) - waves.xy) / (0.6 + 0.3 * waves.xy);
  return dot(waves.zw, exp(-off * off));
}
void main() {
  int first = int(layer + 0.5) * ${DIALS};
  vec4 way = dials[first], hub = dials[first + 1], axis = dials[first + 2], roam = dials[first + 3];
  vec4 form = dials[first + 4], shift = dials[first + 5], drift = dials[first + 6];
  vec4 tint = dials[first + 7], sheen = dials[first + 8], feel = dials[first + 10];
  band = dials[first + 9];
  vec3 luck = fract(anchor.w * vec3(97.0, 331.0, 719.0));
  float life = fract(way.w * floor(3.0 + 3.0 * luck.x) + luck.y);
  vec3 home = anchor.xyz + way.xyz * life + roam.xyz * sin(roam.w * vec3(2.0, 3.0, 2.0) + 6.283 * luck);
  home = hub.xyz + spun(home - hub.xyz, axis) + shift.xyz;
  home.y += shift.w * waveAt(home);
  float size = form.x * smoothstep(anchor.w, anchor.w + 0.05, hub.w * 1.05);
  if (way.xyz != vec3(0.0)) size *= 1.0 - smoothstep(0.42, 0.5, abs(life - 0.5));
  if (feel.w > 0.0) size *= smoothstep(0.0, 0.4, max(home.z - 0.5, max(abs(home.x) - 2.4, -4.4 - home.z)));
  vec3 off = size * (position + bend.xyz * form.y * sin(form.z + 6.283 * luck.z - bend.w));
  mat3 turn = mat3(place.w, 0.0, -place.z, 0.0, 1.0, 0.0, place.z, 0.0, place.w);
  vec3 at = vec3(place.x, 0.0, place.y) + turn * home;
  at += form.w > 0.0 ? facingViewer(at) * off : turn * spun(off, axis);
  gl_Position = project(at);

  float lit = 0.6 * feel.x * waveAt(home + off);
  vec3 own = mix(paint.rgb, peak.rgb, state.x) * tint.rgb;
  float opacity = tint.a * (1.0 - feel.y * (0.5 + 0.5 * sin(roam.w * floor(3.0 + 6.0 * luck.y) + 40.0 * luck.x)));
  base = vec4(own * (1.0 + lit), band.w) * paint.a * opacity;
  shine = vec4(own * sheen.rgb * (1.0 + 2.0 * lit), sheen.a) * peak.a * opacity;
  uv = tag.xy;
  flow = vec4(tag.zw, tag.zw * 1.37) + drift;
  sight.xyz = at - eyePosition();
  float far = length(sight.xyz);
  sight.w = max(1.0 - exp(-far * feel.z), smoothstep(0.0, 0.35, log(1.0 + far) / 6.2 + 0.35 - 1.4 * state.y));
}`,
  fragment: `${VARYINGS}
uniform sampler2D picture;
uniform sampler2D grain;
uniform vec3 haze[3];
uniform vec4 wash;
uniform vec2 state;
void main() {
  vec2 noise = 0.5 * (texture2D(grain, flow.xy).rb + texture2D(grain, flow.zw).ga);
  vec4 colour = texture2D(picture, uv) * (base + shine * smoothstep(band.x, band.y, mix(noise.x, noise.y, band.z)));
  float rise = normalize(sight.xyz).y;
  vec3 air = mix(haze[1], rise < 0.0 ? haze[0] : haze[2], smoothstep(0.0, 0.8, abs(rise)));
  air += (1.0 - state.y) * vec3(0.1, 0.11, 0.16) * (rise < 0.0 ? 0.35 - 0.5 * rise : 1.6 * exp(-9.0 * rise));
  vec3 seen = mix(colour.rgb, air * colour.a, sight.w);
  float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
  seen = seen * wash.a + wash.rgb * dot(seen, vec3(0.3, 0.5, 0.2));
  float most = max(seen.r, max(seen.g, seen.b));
  gl_FragColor = vec4(seen / max(1.0, most) + dither * colour.a, max(colour.a, 0.8 * min(1.0, most)));
}`,
};
