import { SOUNDS, type SoundName } from './sounds.ts';

/** A sound that is playing. Times are seconds on the audio clock. */
export interface Voice {
  readonly sound: SoundName;
  readonly cabinet: number | null;
  readonly startsAt: number;
  readonly endsAt: number;
  stop(): void;
}

/** Bounds how much plays at once, and how often one cabinet repeats itself. */
export class VoicePool<V extends Voice> {
  private voices: V[] = [];
  private readonly size: number;
  private readonly alwaysAnswers: boolean;

  /** A pool that `alwaysAnswers` makes room for any sound; another only for one of a higher rank. */
  constructor(size: number, alwaysAnswers: boolean) {
    this.size = size;
    this.alwaysAnswers = alwaysAnswers;
  }

  /** Oldest first. Some may have ended. */
  get all(): readonly V[] {
    return this.voices;
  }

  /** Calls `start` if the sound may play. */
  request(sound: SoundName, cabinet: number | null, now: number, start: () => V): void {
    const { gap, rank } = SOUNDS[sound];
    const repeats = (voice: V): boolean =>
      voice.sound === sound && voice.cabinet === cabinet && now - voice.startsAt < gap;
    this.voices = this.voices.filter(({ endsAt }) => endsAt > now);
    if (this.voices.some(repeats)) return;

    if (this.voices.length >= this.size) {
      const least = this.voices.reduce((a, b) => (SOUNDS[b.sound].rank < SOUNDS[a.sound].rank ? b : a));
      if (!this.alwaysAnswers && SOUNDS[least.sound].rank >= rank) return;
      least.stop();
      this.voices.splice(this.voices.indexOf(least), 1);
    }
    this.voices.push(start());
  }

  stopAll(): void {
    for (const voice of this.voices.splice(0)) voice.stop();
  }
}
