import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { BLEND_MODES } from '../blend-modes.ts';
import { EYES } from '../eyes.ts';
import { LeanMaterial } from '../lean-material.ts';
import { VERTEX, VERTEX_FLOATS, type Model } from './model.ts';

export interface Shader {
  /** May use a model's `position`, `normal`, `paint` and `tag`, and `project()` a point of the hall. */
  readonly vertex: string;
  readonly fragment: string;
  readonly blend?: 'add' | 'alpha';
}

const VERTEX_START = `
precision highp float;
attribute vec3 position;
attribute vec3 normal;
attribute vec4 paint;
attribute vec4 tag;
uniform vec3 cameraPosition;
${EYES}
vec4 project(vec3 at) {
  return eyeMatrix() * vec4(at, 1.0);
}
// Takes a point near a centre from the viewer's axes to the hall's, the same for both eyes.
mat3 facingViewer(vec3 centre) {
  vec3 away = normalize(centre - cameraPosition + vec3(0.0, 0.0, 0.0001));
  vec3 right = normalize(vec3(away.z, 0.0, -away.x));
  return mat3(right, cross(away, right), away);
}
`;

function declared(source: string, declaration: RegExp): string[] {
  return [...new Set([...source.matchAll(declaration)].map((match) => match[1]))];
}

/** One draw call: a model and its shader. It is placed by the shader, so it is never culled. */
export class Drawing {
  readonly mesh: Mesh;
  readonly material: LeanMaterial;

  constructor(scene: Scene, name: string, model: Model, { vertex, fragment, blend }: Shader) {
    const vertexSource = VERTEX_START + vertex;
    const fragmentSource = `precision highp float;\n${fragment}`;
    const source = vertexSource + fragmentSource;
    this.material = new LeanMaterial(
      name,
      scene,
      { vertexSource, fragmentSource },
      {
        attributes: declared(source, /attribute \w+ (\w+)/g),
        uniforms: declared(source, /uniform (?!sampler)\w+ (\w+)/g),
        samplers: declared(source, /uniform sampler2D (\w+)/g),
        needAlphaBlending: blend !== undefined,
      },
    );
    if (blend) this.material.alphaMode = BLEND_MODES[blend === 'add' ? 'add' : 'over'];
    if (blend === 'add') this.material.backFaceCulling = false;

    this.mesh = new Mesh(name, scene);
    const buffer = new Buffer(scene.getEngine(), model.vertices, false, VERTEX_FLOATS);
    for (const [kind, offset] of Object.entries(VERTEX)) {
      const size = offset < VERTEX.paint ? 3 : 4;
      this.mesh.setVerticesBuffer(
        buffer.createVertexBuffer(kind, offset, size),
        true,
        model.vertices.length / VERTEX_FLOATS,
      );
    }
    this.mesh.setIndices(model.indices);
    this.mesh.material = this.material;
    if (blend === 'alpha') this.material.forceDepthWrite = true;
    // What writes depth is blended first, so that it hides the glow and the text behind it.
    this.mesh.alphaIndex = blend === 'alpha' ? -2 : -1;
  }

  ready(): Promise<void> {
    return this.material.forceCompilationAsync(this.mesh, { useInstances: this.mesh.hasThinInstances });
  }
}
