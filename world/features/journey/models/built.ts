import type { RealmName } from '../../../storage/settings.ts';

/** The shader's attributes, and how many numbers each has. */
export const ATTRIBUTES = { position: 3, anchor: 4, paint: 4, peak: 4, tag: 4, bend: 4, layer: 1 };
export type Attribute = keyof typeof ATTRIBUTES;

export interface BuiltMesh {
  readonly attributes: Record<Attribute, Float32Array<ArrayBuffer>>;
  readonly indices: Uint32Array<ArrayBuffer>;
}

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly texels: Uint8Array<ArrayBuffer>;
}

/** A model as the worker hands it over, ready to be uploaded. */
export interface Built {
  readonly solid: BuiltMesh;
  readonly sheer: BuiltMesh;
  readonly picture: Bitmap;
  readonly grain: Bitmap;
}

export type ModelName = RealmName | 'veil';
