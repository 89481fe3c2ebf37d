import type { ThinEngine } from '@babylonjs/core/Engines/thinEngine.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';

const UNSIGNED_BYTE = 0;
const SAMPLING = { nearest: 1, linear: 2 };

/** One byte a texel, uploaded a rectangle at a time. */
export class ByteTexture {
  readonly texture: RawTexture;
  /** Babylon restores a lost context from this array, so it is kept current. */
  readonly texels: Uint8Array;

  constructor(
    private readonly scene: Scene,
    name: string,
    private readonly width: number,
    height: number,
    sampling: keyof typeof SAMPLING,
  ) {
    const texels = (this.texels = new Uint8Array(width * height));
    const mode = SAMPLING[sampling];
    this.texture = RawTexture.CreateRTexture(texels, width, height, scene, false, false, mode, UNSIGNED_BYTE);
    this.texture.name = name;
  }

  /** `width` is a multiple of 4, WebGL's row alignment. */
  write(x: number, y: number, width: number, bytes: Uint8Array): void {
    const height = bytes.length / width;
    for (let row = 0; row < height; row++) {
      const start = (y + row) * this.width + x;
      for (let column = 0; column < width; column++)
        this.texels[start + column] = bytes[row * width + column];
    }
    this.upload(x, y, width, bytes);
  }

  /** After a change to `texels` in these whole rows. */
  sendRows(start: number, end: number): void {
    this.upload(0, start, this.width, this.texels.subarray(start * this.width, end * this.width));
  }

  private upload(x: number, y: number, width: number, bytes: Uint8Array): void {
    const engine = this.scene.getEngine() as ThinEngine;
    engine.updateTextureData(this.texture.getInternalTexture()!, bytes, x, y, width, bytes.length / width);
  }
}
