import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Vector2, Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Drawing } from '../../../render/mesh/drawing.ts';
import { Model } from '../../../render/mesh/model.ts';
import { ATTRIBUTES, type Attribute, type Bitmap, type Built, type ModelName } from '../models/built.ts';
import { REALM_SHADER } from '../shader.ts';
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
}

/** A built model on its way to the GPU, and then there. */
export class ModelView {
  readonly dials = new Dials();
  readonly drawings: Drawing[] = [];
  isReady = false;
  private readonly textures: RawTexture[] = [];
  private readonly uploads: Generator<void>;

  constructor(
    private readonly scene: Scene,
    name: ModelName,
    built: Built,
    air: Air,
  ) {
    this.uploads = this.upload(name, built, air);
  }

  /** Hands over one texture or attribute, which is little enough for a frame of play. */
  uploadSome(): void {
    this.isReady = this.uploads.next().done ?? false;
  }

  setVisible(on: boolean): void {
    for (let index = 0; index < this.drawings.length; index++) this.drawings[index].mesh.setEnabled(on);
  }

  /** For the veil. Thin, it lies over the whole hall. Thick, it is a wall, which hides nothing on this side of it. */
  setThick(isThick: boolean): void {
    const { mesh, material } = this.drawings[0];
    mesh.alphaIndex = isThick ? BEFORE_GAMES : LAST;
    material.forceDepthWrite = isThick;
  }

  dispose(): void {
    for (const part of [...this.drawings.flatMap(({ mesh, material }) => [mesh, material]), ...this.textures])
      part.dispose();
  }

  private *upload(name: ModelName, built: Built, air: Air): Generator<void> {
    const picture = this.textureOf(built.picture, RawTexture.CLAMP_ADDRESSMODE);
    yield;
    const grain = this.textureOf(built.grain, RawTexture.WRAP_ADDRESSMODE);
    for (const kind of ['solid', 'sheer'] as const) {
      const { attributes, indices } = built[kind];
      if (indices.length === 0) continue;
      yield;
      const blend = kind === 'sheer' ? 'add' : undefined;
      const drawing = new Drawing(this.scene, `${name} ${kind}`, new Model(), { ...REALM_SHADER, blend });
      const { mesh, material } = drawing;
      this.drawings.push(drawing);
      mesh.setEnabled(false);
      mesh.alphaIndex = FIRST;
      // The veil lies on the very surfaces of the cabinet.
      if (name === 'veil') Object.assign(material, { zOffset: -1, zOffsetUnits: -16 });
      material.backFaceCulling = false;
      if (blend) material.alphaMode = PREMULTIPLIED;
      material.setTexture('picture', picture).setTexture('grain', grain);
      material.setArray4('dials', this.dials.values as unknown as number[]).setArray3('haze', air.haze);
      material.setVector4('place', air.place).setVector4('waves', air.waves).setVector4('wash', air.wash);
      material.setVector2('state', air.state);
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

  private textureOf({ width, height, texels }: Bitmap, wrap: number): RawTexture {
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
    return texture;
  }
}
