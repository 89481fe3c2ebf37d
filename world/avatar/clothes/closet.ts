import type { Scene } from '@babylonjs/core/scene.js';
import { EMOTE_KINDS, type EmoteKind } from '../../../server/protocol/vocabulary.ts';
import { Model, VERTEX_FLOATS } from '../../render/mesh/model.ts';
import { PartShelf } from '../../render/mesh/part-shelf.ts';
import type { Look } from '../look.ts';
import { SLOTS, type Slot, type Tailor } from './fitting.ts';
import { OUTFIT_NAMES } from './names.ts';
import { EARS, hoodie, sunny, visor } from './plain.ts';

interface Garment {
  readonly row: number;
  /** How far it rises over its bone. */
  readonly top: number;
}

const NOTHING: Garment = { row: 0, top: 0 };
/** The empty row stands for no hat, and the visor is one more. */
const ROWS = Object.values(OUTFIT_NAMES).flat().length + EMOTE_KINDS.length + EARS.length + 1;
const RETRY_TIME = 5000;

/** Everything that a person can wear, ready to draw. What has yet to be fetched is shown as the plain thing. */
export class Closet {
  readonly shelf: PartShelf;
  private readonly fetched: Record<Slot, Map<string, Garment>> = {
    body: new Map(),
    face: new Map(),
    hat: new Map(),
    ears: new Map(),
  };
  private readonly plain: Record<'body' | 'face' | 'visor', Garment>;
  private readonly ears: Garment[];
  private loading: Promise<void> | null = null;

  constructor(scene: Scene) {
    this.shelf = new PartShelf(scene, Math.max(...Object.values(SLOTS)), ROWS);
    this.plain = {
      body: this.hang('body', hoodie),
      face: this.hang('face', sunny),
      visor: this.hang('hat', visor),
    };
    this.ears = EARS.map((tailor) => this.hang('ears', tailor));
    this.shelf.upload();
  }

  /** Never rejects. After a failure, a later need tries again. */
  load(): Promise<void> {
    return (this.loading ??= import(/* webpackChunkName: "clothes" */ './catalogue.ts').then(
      ({ CATALOGUE }) => {
        for (const slot of Object.keys(CATALOGUE) as Slot[]) {
          for (const [name, tailor] of Object.entries(CATALOGUE[slot]!))
            this.fetched[slot].set(name, this.hang(slot, tailor));
        }
        this.shelf.upload();
      },
      () => void setTimeout(() => (this.loading = null), RETRY_TIME),
    ));
  }

  /** Writes a row for each slot, in the order of `SLOTS`. */
  dress(look: Look, emote: EmoteKind | null, rows: Float32Array, at: number): void {
    const { outfit, colour, device } = look;
    const { plain } = this;
    const face = emote ?? (outfit.face > 0 && OUTFIT_NAMES.face[outfit.face]);
    const hat = this.hatOf(look);
    rows[at] = (this.find('body', outfit.body > 0 && OUTFIT_NAMES.body[outfit.body]) ?? plain.body).row;
    rows[at + 1] = (this.find('face', face) ?? plain.face).row;
    rows[at + 2] = (hat ?? (device === 'headset' ? plain.visor : NOTHING)).row;
    rows[at + 3] = this.ears[colour % EARS.length].row;
  }

  /** How far their hat rises over their eyes. */
  hatHeightOf(look: Look): number {
    return this.hatOf(look)?.top ?? 0;
  }

  private hatOf({ outfit }: Look): Garment | undefined {
    return this.find('hat', outfit.hat > 0 && OUTFIT_NAMES.hat[outfit.hat]);
  }

  private find(slot: Slot, name: string | false | undefined): Garment | undefined {
    if (!name) return undefined;
    void this.load();
    return this.fetched[slot].get(name);
  }

  private hang(slot: Slot, tailor: Tailor): Garment {
    const model = new Model();
    tailor(model);
    const heights = model.vertices.filter((_, index) => index % VERTEX_FLOATS === 1);
    return { row: this.shelf.put(model, SLOTS[slot]), top: Math.max(...heights) };
  }
}
