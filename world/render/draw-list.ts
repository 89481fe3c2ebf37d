import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { LeanMaterial } from './lean-material.ts';
import { isDrawnTwice, LEQUAL } from './overlay.ts';
import { Program, type Vantage, type Slot } from './program.ts';

/** Babylon's ALPHA_DISABLE. */
const OPAQUE = 0;

/** One draw call, and what has been looked up for it. */
class Draw {
  readonly material: LeanMaterial;
  readonly isBlended: boolean;
  readonly group: number;
  readonly alphaIndex: number;
  program: Program | null = null;
  /** The render pass that the program is for. Multiview has programs of its own. */
  passId = -1;
  /** By the material's uniforms. */
  slots: (Slot | null)[] = [];

  constructor(
    readonly mesh: Mesh,
    readonly isSecond = false,
  ) {
    this.material = mesh.material as LeanMaterial;
    this.isBlended = !isSecond && this.material.needAlphaBlending();
    this.group = mesh.renderingGroupId;
    this.alphaIndex = mesh.alphaIndex;
  }
}

/** By rendering group. In each, what is opaque, then what is seen through by its `alphaIndex`, then second draws. */
const inOrder = (a: Draw, b: Draw): number =>
  a.group - b.group ||
  Number(a.isSecond) - Number(b.isSecond) ||
  Number(a.isBlended) - Number(b.isBlended) ||
  (a.isBlended ? a.alphaIndex - b.alphaIndex : a.material.uniqueId - b.material.uniqueId);

/**
 * Draws the scene's meshes in an order that is kept from frame to frame. All are placed by their shaders and none is
 * culled, so nearly all that Babylon's `scene.render` works out for a mesh would go unused.
 */
export class DrawList {
  /** Of the last pass. */
  calls = 0;
  triangles = 0;
  private readonly engine: Engine;
  private draws: Draw[] = [];
  /** How many meshes the scene had when `draws` was made; -1 to make it again. */
  private listed = -1;
  /** The first `shownCount` are this frame's. */
  private readonly shown: Draw[] = [];
  private shownCount = 0;
  private programs = new WeakMap<Effect, Program>();
  /** Stands for the blending, culling and depth test that were set last. */
  private state = -1;

  constructor(private readonly scene: Scene) {
    this.engine = scene.getEngine() as Engine;
    scene.onMeshRemovedObservable.add(() => (this.listed = -1));
    this.engine.onContextRestoredObservable.add(() => {
      this.programs = new WeakMap();
      this.listed = -1;
    });
  }

  /** Once a frame, before its passes. */
  select(): void {
    if (this.listed !== this.scene.meshes.length) this.list();
    const { draws, shown } = this;
    let count = 0;
    for (let index = 0; index < draws.length; index++) {
      const draw = draws[index];
      const { mesh } = draw;
      if (!mesh.isVisible || !mesh.isEnabled()) continue;
      if (draw.isBlended && mesh.alphaIndex !== draw.alphaIndex) {
        this.listed = -1;
        return this.select();
      }
      shown[count++] = draw;
    }
    this.shownCount = count;
  }

  /** What has yet to be compiled is left out. */
  draw(vantage: Vantage): void {
    const { engine, shown, shownCount } = this;
    const passId = engine.currentRenderPassId;
    let inUse: Program | null = null;
    this.calls = this.triangles = 0;
    this.state = -1;
    for (let index = 0; index < shownCount; index++) {
      const draw = shown[index];
      const program = draw.passId === passId ? draw.program : this.prepare(draw, passId);
      if (!program) continue;
      if (program !== inUse) {
        engine.enableEffect((inUse = program).effect);
        program.aim(vantage);
      }
      this.setState(draw);
      this.bind(draw, program, vantage.pass);
      this.issue(draw.mesh, program);
    }
    // Depth can be cleared only while it may be written.
    engine.setAlphaMode(OPAQUE);
  }

  private list(): void {
    const meshes = this.scene.meshes.filter(({ material }) => material instanceof LeanMaterial) as Mesh[];
    const seconds = meshes.filter(isDrawnTwice).map((mesh) => new Draw(mesh, true));
    this.draws = [...meshes.map((mesh) => new Draw(mesh)), ...seconds].sort(inOrder);
    this.listed = this.scene.meshes.length;
  }

  private prepare(draw: Draw, passId: number): Program | null {
    const { mesh, material } = draw;
    const part = mesh.subMeshes?.[0];
    if (!part || !material.isReadyForSubMesh(mesh, part, mesh.hasThinInstances)) return null;
    const effect = part.effect!;
    // A frozen material trusts that its shader is compiled, which a restored context has yet to do.
    if (!effect.isReady()) return null;
    if (!this.programs.has(effect)) this.programs.set(effect, new Program(this.engine._gl, effect));
    draw.passId = passId;
    draw.slots = [];
    return (draw.program = this.programs.get(effect)!);
  }

  private setState({ material, isBlended, isSecond }: Draw): void {
    const { backFaceCulling, cullBackFaces, zOffset } = material;
    const blend = isBlended ? material.alphaMode : OPAQUE;
    const writesDepth = !isBlended || material.forceDepthWrite;
    const depthTest = (!isSecond && material.depthFunction) || LEQUAL;
    const state =
      (depthTest << 9) | (blend << 3) | (+writesDepth << 2) | (+backFaceCulling << 1) | +cullBackFaces;
    if (state === this.state && zOffset === 0) return;
    this.state = zOffset === 0 ? state : -1;
    const { engine } = this;
    engine.setAlphaMode(blend, true);
    engine.setState(backFaceCulling, zOffset, false, false, cullBackFaces, undefined, material.zOffsetUnits);
    engine.depthCullingState.depthMask = writesDepth;
    engine.depthCullingState.depthFunc = depthTest;
    engine.applyStates();
  }

  private bind({ material: { uniforms, samplers }, slots }: Draw, program: Program, pass: number): void {
    for (let index = 0; index < uniforms.length; index++) {
      if (index === slots.length) slots.push(program.slot(uniforms[index].name));
      slots[index]?.send(uniforms[index], pass);
    }
    for (let index = 0; index < samplers.length; index++)
      program.effect.setTexture(samplers[index].name, samplers[index].texture);
  }

  private issue(mesh: Mesh, { effect }: Program): void {
    const gl = this.engine._gl;
    const geometry = mesh.geometry!;
    const { indexStart, indexCount } = mesh.subMeshes[0];
    const isWide = geometry.getIndexBuffer()!.is32Bits;
    const type = isWide ? gl.UNSIGNED_INT : gl.UNSIGNED_SHORT;
    const offset = indexStart * (isWide ? 4 : 2);
    const copies = mesh.forcedInstanceCount || mesh.thinInstanceCount;
    geometry._bind(effect);
    if (copies > 0) gl.drawElementsInstanced(gl.TRIANGLES, indexCount, type, offset, copies);
    else gl.drawElements(gl.TRIANGLES, indexCount, type, offset);
    this.calls++;
    this.triangles += (indexCount / 3) * (copies || 1);
  }
}
