interface Deck {
  readonly buffer: AudioBuffer;
  readonly source: AudioBufferSourceNode;
  readonly level: GainNode;
  /** When the top of the tune was, or would have been. */
  readonly top: number;
}

/** Time constants. The old tune leaves sooner than the new one comes, because their tempos differ. */
const FADE_IN = 0.45;
const FADE_OUT = 0.3;

/** Loops one tune at a time. The audio thread does it all: there is no timer to starve or to catch up. */
export class Jukebox {
  private readonly output: AudioNode;
  private readonly leftAt = new Map<AudioBuffer, number>();
  private deck: Deck | null = null;

  constructor(output: AudioNode) {
    this.output = output;
  }

  /** Cross-fades to a tune: from its top, or from where it was left. */
  play(buffer: AudioBuffer, fromTop: boolean): void {
    if (this.deck?.buffer === buffer) return;
    const { context } = this.output;
    const now = context.currentTime;
    if (this.deck) this.fadeOut(this.deck, now);

    const offset = fromTop ? 0 : (this.leftAt.get(buffer) ?? 0);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const level = new GainNode(context, { gain: 0 });
    source.connect(level).connect(this.output);
    source.onended = () => level.disconnect();
    level.gain.setTargetAtTime(1, now, FADE_IN);
    source.start(now, offset);
    this.deck = { buffer, source, level, top: now - offset };
  }

  private fadeOut({ buffer, source, level, top }: Deck, now: number): void {
    this.leftAt.set(buffer, (now - top) % buffer.duration);
    level.gain.setTargetAtTime(0, now, FADE_OUT);
    source.stop(now + 8 * FADE_OUT);
  }
}
