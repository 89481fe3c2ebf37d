import { Deck } from './deck.ts';
import type { RecordedTune, TuneName } from './library.ts';
import type { Dynamics } from './dynamics.ts';
import type { Soloist } from './soloist.ts';

/** Plays one tune at a time, and cross-fades to the next. */
export class Jukebox {
  /** Of the tune that is playing, if it has a part for the player. */
  soloist: Soloist | null = null;
  private deck: Deck | null = null;
  /** Seconds into the hall's tune, which goes on from where it was left. The others start from their top. */
  private hallLeftAt = 0;

  constructor(
    private readonly output: AudioNode,
    private dynamics: Dynamics,
  ) {}

  get playing(): TuneName | undefined {
    return this.deck?.recorded.name;
  }

  play(recorded: RecordedTune): void {
    if (this.deck?.recorded !== recorded) this.start(recorded);
  }

  restart(): void {
    if (this.deck && this.deck.recorded.name !== 'hall') this.start(this.deck.recorded);
  }

  follow(dynamics: Dynamics): void {
    this.dynamics = dynamics;
    this.deck?.follow(dynamics);
  }

  stop(): void {
    if (this.deck?.recorded.name === 'hall') this.hallLeftAt = Math.max(0, this.deck.position);
    this.deck?.fadeOut();
    this.deck = this.soloist = null;
  }

  private start(recorded: RecordedTune): void {
    this.stop();
    this.deck = new Deck(
      this.output,
      recorded,
      recorded.name === 'hall' ? this.hallLeftAt : 0,
      this.dynamics,
    );
    this.soloist = recorded.soloistFor?.(this.deck) ?? null;
  }
}
