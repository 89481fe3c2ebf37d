import type { Pattern } from './patterns.ts';

/** A strength of 0 stops it. */
export type Motor = (strength: number, milliseconds: number, side?: Pattern['side']) => void;

/** Plays one pattern at a time. A motor is given only the beat that is due, so nothing waits in a queue. */
export class Rumble {
  private playing: { readonly pattern: Pattern; readonly motor: Motor; readonly start: number } | null = null;
  private next = 0;
  private endsAt = 0;

  play(pattern: Pattern, motor: Motor, now: number): void {
    this.update(now);
    if (this.playing && this.playing.pattern.rank > pattern.rank) return;
    const [at, , milliseconds] = pattern.beats.at(-1)!;
    this.playing = { pattern, motor, start: now };
    this.next = 0;
    this.endsAt = now + at + milliseconds;
    this.update(now);
  }

  update(now: number): void {
    if (now >= this.endsAt) this.playing = null;
    if (!this.playing) return;
    const { pattern, motor, start } = this.playing;
    const from = this.next;
    while (this.next < pattern.beats.length && start + pattern.beats[this.next][0] <= now) this.next++;
    if (this.next === from) return;
    // Of those that a slow frame has missed, only the last is played.
    const beat = pattern.beats[this.next - 1];
    motor(beat[1], beat[2], pattern.side);
  }

  stop(): void {
    this.playing?.motor(0, 0);
    this.playing = null;
  }
}
