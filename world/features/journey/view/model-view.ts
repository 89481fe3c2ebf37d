import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Vector2, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { RealmMaterials } from '../materials.ts';
import { ATTRIBUTES, type Attribute, type Bitmap, type Built, type ModelName } from '../models/built.ts';
import { Dials } from './layer.ts';

/** Babylon's name for ONE, ONE_MINUS_SRC_ALPHA: with it, light and cover go in one call. */
const PREMULTIPLIED = 8;
/** Among all that is seen through: the hall's glow comes before 0, and the games' labels and effects after. */
const [FIRST, BEFORE_GAMES, LAST] = [-10, 0, 100];

/** The uniforms that are the same for whatever is drawn. Materials keep these, and read them at each draw. */
export class Air {
  /** The screen's x and z, and the sine and cosine of its yaw. */
  readonly place = new Vector4();
  /** The radii of two waves, then their strengths. */
  readonly waves = new Vector4();
  /** The heat, and how much is out of the haze. */
  readonly state = new Vector2();
  /** The colour that brightness is turned into, and how much of its own colour a thing keeps. */
  readonly wash = new Vector4();
  readonly haze = Array<number>(9).fill(0);

  constructor({ solid, sheer }: RealmMaterials) {
    sheer.alphaMode = PREMULTIPLIED;
    for (const material of [solid, sheer]) {
      material.backFaceCulling = false;
      material.setVector4('place', this.place).setVector4('waves', this.waves).setVector4('wash', this.wash);
      material.setVector2('state', this.state).setArray3('haze', this.haze);
    }
  }
}

/** A built model on its way to the GPU, and then there. */
export class ModelView {
  readonly dials = new Dials();
  isReady = false;
  private readonly scene: Scene;
  private readonly meshes: Mesh[] = [];
  private readonly textures: RawTexture[] = [];
  private readonly uploads: Generator<void>;

  constructor(
    private readonly name: ModelName,
    built: Built,
    private readonly materials: RealmMaterials,
  ) {
    this.scene = materials.solid.getScene();
    this.uploads = this.upload(built);
  }

  /** Hands over one texture or attribute, which is little enough for a frame of play. */
  uploadSome(): void {
    this.isReady = this.uploads.next().done ?? false;
  }

  /** It takes the materials over, so the last model must have been hidden. */
  show(): void {
    const [picture, grain] = this.textures;
    // The veil lies on the very surfaces of the cabinet.
    const offset = this.name === 'veil' ? -1 : 0;
    for (const material of Object.values(this.materials)) {
      material.setTexture('picture', picture).setTexture('grain', grain);
      material.setArray4('dials', this.dials.values as unknown as number[]);
      Object.assign(material, { zOffset: offset, zOffsetUnits: 16 * offset, forceDepthWrite: false });
    }
    for (const mesh of this.meshes) mesh.setEnabled(true);
  }

  hide(): void {
    for (const mesh of this.meshes) mesh.setEnabled(false);
    // A material that holds a freed texture is never ready.
    for (const material of Object.values(this.materials))
      for (const name of ['picture', 'grain']) material.removeTexture(name);
  }

  /** For the veil. Thin, it lies over the whole hall. Thick, it is a wall, which hides nothing on this side of it. */
  setThick(isThick: boolean): void {
    this.meshes[0].alphaIndex = isThick ? BEFORE_GAMES : LAST;
    this.materials.sheer.forceDepthWrite = isThick;
  }

  dispose(): void {
    for (const part of [...this.meshes, ...this.textures]) part.dispose();
  }

  private *upload(built: Built): Generator<void> {
    this.addTexture(built.picture, RawTexture.CLAMP_ADDRESSMODE);
    yield;
    this.addTexture(built.grain, RawTexture.WRAP_ADDRESSMODE);
    for (const kind of ['solid', 'sheer'] as const) {
      const { attributes, indices } = built[kind];
      if (indices.length === 0) continue;
      const mesh = new Mesh(`${this.name} ${kind}`, this.scene);
      this.meshes.push(mesh);
      mesh.setEnabled(false);
      mesh.material = this.materials[kind];
      mesh.alphaIndex = FIRST;
      for (const [attribute, size] of Object.entries(ATTRIBUTES)) {
        yield;
        const values = attributes[attribute as Attribute];
        mesh.setVerticesBuffer(
          new VertexBuffer(this.scene.getEngine(), values, attribute, { size, stride: size }),
        );
      }
      yield;
      mesh.setIndices(indices, attributes.layer.length);
    }
  }

  private addTexture({ width, height, texels }: Bitmap, wrap: number): void {
    const texture = RawTexture.CreateRGBATexture(
      texels,
      width,
      height,
      this.scene,
      true,
      false,
      RawTexture.TRILINEAR_SAMPLINGMODE,
    );
    texture.wrapU = texture.wrapV = wrap;
    texture.anisotropicFilteringLevel = 2;
    this.textures.push(texture);
  }
}
