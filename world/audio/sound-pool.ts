import { SOUNDS, type SoundName } from './sounds.ts';

/** Times are seconds on the audio clock. */
export interface PlayingSound {
  readonly sound: SoundName;
  readonly cabinet: number | null;
  readonly startsAt: number;
  readonly endsAt: number;
  stop(): void;
}

/** Bounds how much plays at once, and how often one cabinet repeats itself. */
export class SoundPool<S extends PlayingSound> {
  private readonly playing: S[] = [];
  private readonly size: number;
  private readonly alwaysAnswers: boolean;

  /** A pool that `alwaysAnswers` makes room for any sound; another only for one of a higher rank. */
  constructor(size: number, alwaysAnswers: boolean) {
    this.size = size;
    this.alwaysAnswers = alwaysAnswers;
  }

  /** Oldest first. Some may have ended. */
  get all(): readonly S[] {
    return this.playing;
  }

  /** Calls `start` if the sound may play. */
  request(sound: SoundName, cabinet: number | null, now: number, start: () => S): void {
    const { gap, rank } = SOUNDS[sound];
    this.forgetEnded(now);
    for (let index = 0; index < this.playing.length; index++) {
      const other = this.playing[index];
      if (other.sound === sound && other.cabinet === cabinet && now - other.startsAt < gap) return;
    }

    if (this.playing.length >= this.size) {
      const least = this.playing.reduce((a, b) => (SOUNDS[b.sound].rank < SOUNDS[a.sound].rank ? b : a));
      if (!this.alwaysAnswers && SOUNDS[least.sound].rank >= rank) return;
      least.stop();
      this.playing.splice(this.playing.indexOf(least), 1);
    }
    this.playing.push(start());
  }

  stopAll(): void {
    for (const sound of this.playing.splice(0)) sound.stop();
  }

  private forgetEnded(now: number): void {
    const { playing } = this;
    let kept = 0;
    for (let index = 0; index < playing.length; index++)
      if (playing[index].endsAt > now) playing[kept++] = playing[index];
    while (playing.length > kept) playing.pop();
  }
}
