import type { Effect } from '@babylonjs/core/Materials/effect.js';
import type { Uniform } from './lean-material.ts';

/** What one pass is seen from. */
export interface Vantage {
  /** Rises with each pass. */
  pass: number;
  readonly viewProjection: Float32Array;
  /** The right eye's, in multiview. */
  readonly viewProjectionR: Float32Array;
  /** The uniform `cameraPosition`. */
  readonly position: Uniform;
}

/** A uniform of one program, which is sent only when it differs from what the program holds. */
export class Slot {
  private held = new Float32Array(0);
  private source: object | null = null;
  private pass = -1;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly location: WebGLUniformLocation,
  ) {}

  send({ width, numbers, vector }: Uniform, pass: number): void {
    const source = vector ?? numbers;
    // Materials that share a program often share a long array too.
    if (source === this.source && pass === this.pass) return;
    this.source = source;
    this.pass = pass;
    vector?.toArray(numbers as Float32Array);
    if (this.held.length !== numbers.length) this.held = new Float32Array(numbers.length).fill(NaN);
    const { gl, location, held } = this;
    let end = 0;
    for (let index = 0; index < held.length; index++) {
      if (held[index] === Math.fround(numbers[index])) continue;
      held[index] = numbers[index];
      end = index + 1;
    }
    if (end === 0) return;
    if (width === 4) gl.uniform4fv(location, held, 0, (end + 3) & ~3);
    else if (width === 3) gl.uniform3fv(location, held);
    else if (width === 2) gl.uniform2fv(location, held);
    else gl.uniform1fv(location, held);
  }
}

/** A compiled shader, and what its uniforms hold. */
export class Program {
  private readonly slots = new Map<string, Slot>();
  private readonly viewProjection: WebGLUniformLocation | null;
  private readonly viewProjectionR: WebGLUniformLocation | null;
  private readonly position: Slot | null;
  private pass = -1;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly effect: Effect,
  ) {
    this.viewProjection = effect.getUniform('viewProjection') ?? null;
    this.viewProjectionR = effect.getUniform('viewProjectionR') ?? null;
    this.position = this.slot('cameraPosition');
  }

  /** Null for a uniform that the shader does not use. */
  slot(name: string): Slot | null {
    const location = this.effect.getUniform(name);
    if (location && !this.slots.has(name)) this.slots.set(name, new Slot(this.gl, location));
    return this.slots.get(name) ?? null;
  }

  /** While it is the program in use. */
  aim(vantage: Vantage): void {
    if (vantage.pass === this.pass) return;
    this.pass = vantage.pass;
    const { gl, viewProjection, viewProjectionR, position } = this;
    if (viewProjection) gl.uniformMatrix4fv(viewProjection, false, vantage.viewProjection);
    if (viewProjectionR) gl.uniformMatrix4fv(viewProjectionR, false, vantage.viewProjectionR);
    position?.send(vantage.position, vantage.pass);
  }
}
