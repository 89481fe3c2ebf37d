import { clamp } from '../../render/mesh/vectors.ts';
import type { RealmName } from '../../storage/settings.ts';

/** Seconds for each part of the way. */
const TAKES = { veil: 1.6, reveal: 2.6, conceal: 1.4, blend: 0.7 };

/**
 * The way between the hall and the realms, which always leads through a haze with nothing in it. A veil of haze covers
 * the hall; a realm comes out of it from near to far. It can turn back at any point, and nothing in it jumps.
 */
export class Passage {
  /** What is drawn in place of the hall. */
  shown: RealmName | null = null;
  /** How much of the hall is covered. */
  veil = 0;
  /** How much of `shown` is out of the haze. */
  reveal = 0;
  /** The haze is `blend` of the way from one realm's colours to another's. */
  readonly haze: { from: RealmName; to: RealmName; blend: number } = { from: 'sea', to: 'sea', blend: 1 };

  /** `goal` must be ready to be drawn. */
  advance(goal: RealmName | null, seconds: number): void {
    const { haze } = this;
    haze.blend = clamp(haze.blend + seconds / TAKES.blend);
    if (this.shown === null) {
      if (goal && this.veil === 0) haze.from = haze.to = goal;
      this.veil = clamp(this.veil + (goal ? seconds : -seconds) / TAKES.veil);
    } else {
      const isWanted = goal === this.shown && goal === haze.to;
      this.reveal = clamp(this.reveal + seconds / (isWanted ? TAKES.reveal : -TAKES.conceal));
    }
    if (this.veil < 1 || this.reveal > 0 || haze.blend < 1) return;
    if (goal && goal !== haze.to) Object.assign(haze, { from: haze.to, to: goal, blend: 0 });
    else this.shown = goal;
  }

  /** Straight back to the hall. */
  cut(): void {
    this.shown = null;
    this.veil = this.reveal = 0;
  }
}
