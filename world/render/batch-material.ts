import type { Scene } from '@babylonjs/core/scene.js';
import { BLEND_MODES } from './blend-modes.ts';
import { EYES } from './eyes.ts';
import { LeanMaterial } from './lean-material.ts';

/** By convention `world0` is an instance's anchor and the yaw of somebody who looks straight at it. */
const VERTEX_PRELUDE = `
attribute vec3 position;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
${EYES}
// Turns (right, up, out towards the viewer) into the hall's axes, and back: it is its own inverse.
vec3 turned(vec3 v, float yaw) {
  float s = sin(yaw), c = cos(yaw);
  return vec3(v.x * c - v.z * s, v.y, -v.x * s - v.z * c);
}

float yawFromEye(vec3 point) {
  vec3 away = point - eyePosition();
  return atan(away.x, away.z);
}

vec4 projected(vec3 point) {
  return eyeMatrix() * vec4(point, 1.0);
}
`;

const FRAGMENT_PRELUDE = `
float boxDistance(vec2 point, vec2 halfSize, float radius) {
  vec2 beyond = abs(point) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// How much of a pixel of that size lies where a signed distance is negative.
float cover(float signedDistance, float pixel) {
  return clamp(0.5 - signedDistance / pixel, 0.0, 1.0);
}
`;

export interface BatchShader {
  /** Declared in both stages. */
  readonly varyings: string;
  readonly vertex: string;
  readonly fragment: string;
  readonly uniforms?: readonly string[];
  readonly samplers?: readonly string[];
  /** Opaque without. */
  readonly blend?: keyof typeof BLEND_MODES;
}

/** Materials of one shader share its compiled program. */
export function batchMaterial(name: string, scene: Scene, shader: BatchShader): LeanMaterial {
  const source = {
    vertexSource: `precision highp float;\n${VERTEX_PRELUDE}${shader.varyings}${shader.vertex}`,
    fragmentSource: `precision highp float;\n${FRAGMENT_PRELUDE}${shader.varyings}${shader.fragment}`,
  };
  const material = new LeanMaterial(name, scene, source, {
    attributes: ['position'],
    uniforms: ['viewProjection', ...(shader.uniforms ?? [])],
    samplers: [...(shader.samplers ?? [])],
    needAlphaBlending: shader.blend !== undefined,
    useClipPlane: false,
  });
  if (shader.blend) material.alphaMode = BLEND_MODES[shader.blend];
  material.freeze();
  return material;
}
