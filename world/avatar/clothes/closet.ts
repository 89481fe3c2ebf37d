import type { Scene } from '@babylonjs/core/scene.js';
import { OUTFIT_PARTS, type Outfit } from '../../../server/protocol/outfit.ts';
import { EMOTE_KINDS, type EmoteKind } from '../../../server/protocol/vocabulary.ts';
import { Model, VERTEX_FLOATS } from '../../render/mesh/model.ts';
import { PartShelf } from '../../render/mesh/part-shelf.ts';
import { shelvePart } from '../detail/coarser.ts';
import type { Look } from '../look.ts';
import { SLOTS, type Slot, type Tailor } from './fitting.ts';
import { OUTFIT_NAMES } from './names.ts';
import { EARS, hoodie, sunny, visor } from './plain.ts';

interface Garment {
  /** On the shelf. */
  readonly start: number;
  /** How far it rises over its bone. */
  readonly top: number;
  readonly coversEars: boolean;
}

const NOTHING: Garment = { start: 0, top: 0, coversEars: false };
const roomOf = (slot: Slot): number => SLOTS[slot].reduce((sum, room) => sum + room);
/** For the hood and arms at every level. */
const ROOM_FOR_PERSON = 1024;
/** No hat takes a hat's room too, and the visor is one more. */
const CAPACITY =
  ROOM_FOR_PERSON +
  roomOf('body') * OUTFIT_NAMES.body.length +
  roomOf('face') * (OUTFIT_NAMES.face.length + EMOTE_KINDS.length) +
  roomOf('hat') * (OUTFIT_NAMES.hat.length + 1) +
  roomOf('ears') * EARS.length;
const RETRY_TIME = 5000;

/** Unlike a timer, it is not slowed in a hidden tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Everything that a person can wear, ready to draw. What has yet to be fetched is shown as the plain thing. */
export class Closet {
  readonly shelf: PartShelf;
  /** Rises when somebody may look different in the same outfit. */
  revision = 0;
  private readonly plain: Record<keyof Outfit | 'visor', Garment>;
  private readonly ears: Garment[];
  private fetched = new Map<string, Garment>();
  private loading: Promise<void> | null = null;

  constructor(scene: Scene) {
    this.shelf = new PartShelf(scene, CAPACITY);
    // For `NOTHING`.
    this.shelf.reserve(roomOf('hat'));
    this.plain = {
      body: this.hang('body', hoodie),
      face: this.hang('face', sunny),
      hat: NOTHING,
      visor: this.hang('hat', visor),
    };
    this.ears = EARS.map((tailor) => this.hang('ears', tailor));
  }

  /** After a failure, a later need tries again. */
  load(): Promise<void> {
    return (this.loading ??= import(/* webpackChunkName: "clothes" */ './catalogue.ts').then(
      ({ CATALOGUE, OVER_EARS }) => this.hangAll(CATALOGUE, OVER_EARS),
      () =>
        void setTimeout(() => {
          this.loading = null;
          this.revision++;
        }, RETRY_TIME),
    ));
  }

  /** Writes where each slot's part starts on the shelf, in the order of `SLOTS`. */
  dress({ outfit, colour, device }: Look, emote: EmoteKind | null, starts: Float32Array): void {
    const hat = this.worn(outfit, 'hat');
    starts[0] = this.worn(outfit, 'body').start;
    starts[1] = ((emote && this.find(emote)) ?? this.worn(outfit, 'face')).start;
    starts[2] = (hat === NOTHING && device === 'headset' ? this.plain.visor : hat).start;
    starts[3] = (hat.coversEars ? NOTHING : this.ears[colour % EARS.length]).start;
  }

  /** How far their hat rises over their eyes. */
  hatHeightOf({ outfit }: Look): number {
    return this.worn(outfit, 'hat').top;
  }

  /** A task for each, since all in one would hold up somebody's game. */
  private async hangAll(
    catalogue: Record<keyof Outfit, Record<string, Tailor>>,
    overEars: readonly string[],
  ): Promise<void> {
    const garments = new Map<string, Garment>();
    for (const part of OUTFIT_PARTS) {
      for (const [name, tailor] of Object.entries(catalogue[part])) {
        await nextTask();
        garments.set(name, this.hang(part, tailor, overEars.includes(name)));
      }
    }
    this.shelf.upload();
    this.fetched = garments;
    this.revision++;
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
    return { start: shelvePart(this.shelf, model, SLOTS[slot]), top: Math.max(...heights), coversEars };
  }
}
