import type { Scene } from '@babylonjs/core/scene.js';
import { OUTFIT_PARTS, type Outfit } from '../../../server/protocol/outfit.ts';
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
  readonly coversEars: boolean;
}

const NOTHING: Garment = { row: 0, top: 0, coversEars: false };
/** The empty row stands for no hat, and the visor is one more. */
const ROWS = Object.values(OUTFIT_NAMES).flat().length + EMOTE_KINDS.length + EARS.length + 1;
const RETRY_TIME = 5000;

/** Everything that a person can wear, ready to draw. What has yet to be fetched is shown as the plain thing. */
export class Closet {
  readonly shelf: PartShelf;
  private readonly plain: Record<keyof Outfit | 'visor', Garment>;
  private readonly ears: Garment[];
  private readonly fetched = new Map<string, Garment>();
  private loading: Promise<void> | null = null;

  constructor(scene: Scene) {
    this.shelf = new PartShelf(scene, Math.max(...Object.values(SLOTS)), ROWS);
    this.plain = {
      body: this.hang('body', hoodie),
      face: this.hang('face', sunny),
      hat: NOTHING,
      visor: this.hang('hat', visor),
    };
    this.ears = EARS.map((tailor) => this.hang('ears', tailor));
    this.shelf.upload();
  }

  /** After a failure, a later need tries again. */
  load(): Promise<void> {
    return (this.loading ??= import(/* webpackChunkName: "clothes" */ './catalogue.ts').then(
      ({ CATALOGUE, OVER_EARS }) => {
        for (const part of OUTFIT_PARTS) {
          for (const [name, tailor] of Object.entries(CATALOGUE[part]))
            this.fetched.set(
              name,
              this.hang(
                part,
                tailor,
                OVER_EARS.some((hat) => hat === name),
              ),
            );
        }
        this.shelf.upload();
      },
      () => void setTimeout(() => (this.loading = null), RETRY_TIME),
    ));
  }

  /** Writes a row for each slot, in the order of `SLOTS`. */
  dress({ outfit, colour, device }: Look, emote: EmoteKind | null, rows: Float32Array, at: number): void {
    const hat = this.worn(outfit, 'hat');
    rows[at] = this.worn(outfit, 'body').row;
    rows[at + 1] = ((emote && this.find(emote)) ?? this.worn(outfit, 'face')).row;
    rows[at + 2] = (hat === NOTHING && device === 'headset' ? this.plain.visor : hat).row;
    rows[at + 3] = (hat.coversEars ? NOTHING : this.ears[colour % EARS.length]).row;
  }

  /** How far their hat rises over their eyes. */
  hatHeightOf({ outfit }: Look): number {
    return this.worn(outfit, 'hat').top;
  }

  private worn(outfit: Outfit, part: keyof Outfit): Garment {
    const index = outfit[part];
    return (index > 0 && this.find(OUTFIT_NAMES[part][index])) || this.plain[part];
  }

  private find(name: string): Garment | undefined {
    void this.load();
    return this.fetched.get(name);
  }

  private hang(slot: Slot, tailor: Tailor, coversEars = false): Garment {
    const model = new Model();
    tailor(model);
    const heights = model.vertices.filter((_, index) => index % VERTEX_FLOATS === 1);
    return { row: this.shelf.put(model, SLOTS[slot]), top: Math.max(...heights), coversEars };
  }
}
