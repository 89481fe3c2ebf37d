import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Vector2, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.js';

type Vector = Vector2 | Vector3 | Vector4;

export interface Uniform {
  readonly name: string;
  /** Floats to an element. */
  readonly width: number;
  numbers: ArrayLike<number>;
  /** If there is one, `numbers` is room to copy it into. */
  vector: Vector | null;
}

/**
 * A material that lists its uniforms for `DrawList`, where Babylon's would look through two dozen tables at each draw.
 * Only these setters reach the picture. A vector or an array is kept, and read at each draw.
 */
export class LeanMaterial extends ShaderMaterial {
  readonly uniforms: Uniform[] = [];
  readonly samplers: { readonly name: string; texture: BaseTexture }[] = [];

  override setFloat(name: string, value: number): this {
    (this.uniform(name, 1).numbers as Float32Array)[0] = value;
    return super.setFloat(name, value) as this;
  }

  override setFloats(name: string, values: number[]): this {
    this.uniform(name, 1).numbers = values;
    return super.setFloats(name, values) as this;
  }

  override setVector2(name: string, vector: Vector2): this {
    this.uniform(name, 2).vector = vector;
    return super.setVector2(name, vector) as this;
  }

  override setVector3(name: string, vector: Vector3): this {
    this.uniform(name, 3).vector = vector;
    return super.setVector3(name, vector) as this;
  }

  override setVector4(name: string, vector: Vector4): this {
    this.uniform(name, 4).vector = vector;
    return super.setVector4(name, vector) as this;
  }

  override setArray3(name: string, values: number[]): this {
    this.uniform(name, 3).numbers = values;
    return super.setArray3(name, values) as this;
  }

  override setArray4(name: string, values: number[]): this {
    this.uniform(name, 4).numbers = values;
    return super.setArray4(name, values) as this;
  }

  override setTexture(name: string, texture: BaseTexture): this {
    const sampler = this.samplers.find((each) => each.name === name);
    if (sampler) sampler.texture = texture;
    else this.samplers.push({ name, texture });
    return super.setTexture(name, texture) as this;
  }

  private uniform(name: string, width: number): Uniform {
    const { uniforms } = this;
    for (let index = 0; index < uniforms.length; index++)
      if (uniforms[index].name === name) return uniforms[index];
    return uniforms[uniforms.push({ name, width, numbers: new Float32Array(width), vector: null }) - 1];
  }
}
