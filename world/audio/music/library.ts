import hall from '../../../assets/audio/hall.json';
import type { RealmName } from '../../storage/settings.ts';
import { record, type Recordings } from '../recordings.ts';
import type { Tune } from '../synth/tune.ts';
import type { Soloist } from './soloist.ts';

export type TuneName = 'hall' | 'vm' | RealmName;

export interface RecordedTune {
  readonly name: TuneName;
  readonly tune: Tune;
  /** Its layers, and its timbres' notes. */
  readonly recordings: Recordings;
  readonly soloistFor?: (clock: { readonly position: number }) => Soloist;
}

const TUNES: Readonly<Record<TuneName, () => Promise<{ default: Tune }>>> = {
  hall: async () => ({ default: hall }),
  vm: () => import(/* webpackChunkName: "tune-vm" */ '../../../assets/audio/vm.json'),
  sea: () => import(/* webpackChunkName: "tune-sea" */ '../../../assets/audio/sea.json'),
  lanterns: () => import(/* webpackChunkName: "tune-lanterns" */ '../../../assets/audio/lanterns.json'),
  clouds: () => import(/* webpackChunkName: "tune-clouds" */ '../../../assets/audio/clouds.json'),
  orbit: () => import(/* webpackChunkName: "tune-orbit" */ '../../../assets/audio/orbit.json'),
};

async function fetchAndRecord(name: TuneName): Promise<RecordedTune> {
  const { default: tune } = await TUNES[name]();
  const { solo } = tune;
  const code = solo && (await import(/* webpackChunkName: "soloist" */ './soloist.ts'));
  const recordings = await record(tune);
  return {
    name,
    tune,
    recordings,
    soloistFor: code && ((clock) => new code.Soloist(tune, solo, recordings, clock)),
  };
}

/** Milliseconds until a failure is tried again. It doubles each time. */
const FIRST_WAIT = 5000;
const LONGEST_WAIT = 120_000;

/** Fetches and synthesises the tunes that are wanted, and lets the others go. One at a time leaves the game its core. */
export class Library {
  /** Resolves when there is nothing more to be done for now. */
  settled = Promise.resolve();
  private readonly kept = new Map<TuneName, RecordedTune>();
  private readonly failed = new Set<TuneName>();
  private wanted: readonly TuneName[] = [];
  private isBusy = false;
  private wait = FIRST_WAIT;
  private retryAt = 0;

  constructor(private readonly onRecorded: () => void) {}

  get(name: TuneName): RecordedTune | undefined {
    return this.kept.get(name);
  }

  /** The most urgent first. */
  want(names: readonly TuneName[]): void {
    this.wanted = names;
    for (const name of this.kept.keys()) if (!names.includes(name)) this.kept.delete(name);
    if (!this.isBusy) this.settled = this.work();
  }

  /** For each frame. */
  retry(): void {
    if (this.failed.size === 0 || performance.now() < this.retryAt) return;
    this.failed.clear();
    this.want(this.wanted);
  }

  private get missing(): TuneName | undefined {
    return this.wanted.find((name) => !this.kept.has(name) && !this.failed.has(name));
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    for (let name = this.missing; name; name = this.missing) {
      try {
        const recorded = await fetchAndRecord(name);
        if (this.wanted.includes(name)) this.kept.set(name, recorded);
        this.wait = FIRST_WAIT;
        this.onRecorded();
      } catch (error) {
        console.warn(`Playing without the "${name}" tune for now: ${(error as Error).message}`);
        this.failed.add(name);
        this.retryAt = performance.now() + this.wait;
        this.wait = Math.min(LONGEST_WAIT, 2 * this.wait);
      }
    }
    this.isBusy = false;
  }
}
