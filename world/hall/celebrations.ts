import type { FlashLimit } from '../render/flash-limit.ts';

export type Feat = 'tetris' | 'tSpin' | 'record';

/** Metres a second. */
const WAVE_SPEED = 13;
/** Half a crest's width, in metres. */
export const CREST_WIDTH = 1.8;
/** Seconds from one crest or burst to the next. */
export const BEAT = 0.45;
export const CREST_GAP = WAVE_SPEED * BEAT;
/** From any cabinet to the far side of the dome. */
const HALL_SPAN = 19;
/** A lesser feat that had to wait longer than this is dropped. */
const PATIENCE = 1500;
const LONGEST_FRAME = 50;

const FEATS: Record<Feat, { crests: number; bursts: number; rank: number }> = {
  tSpin: { crests: 1, bursts: 0, rank: 0 },
  tetris: { crests: 1, bursts: 1, rank: 0 },
  record: { crests: 4, bursts: 4, rank: 1 },
};

interface Request {
  readonly cabinet: number;
  readonly feat: Feat;
  readonly at: number;
}

interface Celebration {
  cabinet: number;
  seconds: number;
  /** How far the first and last crests have come, in metres; negative before they start. */
  first: number;
  last: number;
  bursts: number;
  /** From 1 to 0 over a beat that may flash. Otherwise 0: the crests are then soft, and the bursts swell slowly. */
  flare: number;
}

/** Shows one feat at a time, however many games have one. */
export class Celebrations {
  private waiting: Request[] = [];
  private current: Request | null = null;
  private readonly shown: Celebration = { cabinet: 0, seconds: 0, first: 0, last: 0, bursts: 0, flare: 0 };
  private beat = -1;
  private isBright = false;
  private lastFrameAt = 0;

  constructor(private readonly flashes: FlashLimit) {}

  add(cabinet: number, feat: Feat, now: number): void {
    this.waiting = this.waiting.filter((other) => other.cabinet !== cabinet || other.feat !== feat);
    this.waiting.push({ cabinet, feat, at: now });
    this.waiting.sort((a, b) => FEATS[b.feat].rank - FEATS[a.feat].rank);
  }

  clear(): void {
    this.waiting = [];
    this.current = null;
  }

  /** What to draw now. The result is overwritten by the next call. */
  at(now: number, mayFlash = true): Celebration | null {
    this.current ??= this.next(now);
    this.lastFrameAt = now;
    if (!this.current) return null;
    const { shown } = this;
    const { crests, bursts } = FEATS[this.current.feat];
    shown.cabinet = this.current.cabinet;
    shown.bursts = bursts;
    shown.seconds = (now - this.current.at) / 1000;
    shown.first = shown.seconds * WAVE_SPEED - CREST_WIDTH;
    shown.last = shown.first - (crests - 1) * CREST_GAP;
    const beats = shown.seconds / BEAT;
    if (this.beat !== (this.beat = Math.floor(beats))) {
      // The first is asked for at its cause's time, so that it can be one flash with that.
      const at = this.beat === 0 ? this.current.at : now;
      this.isBright = mayFlash && this.beat < crests && this.flashes.allows(at);
    }
    shown.flare = this.isBright ? 1 - (beats % 1) : 0;
    if (shown.last < HALL_SPAN + CREST_WIDTH) return shown;
    this.current = null;
    return null;
  }

  private next(now: number): Request | null {
    while (this.waiting.length > 0) {
      const request = this.waiting.shift()!;
      if (request.feat !== 'record' && now - request.at > PATIENCE) continue;
      this.beat = -1;
      // One that came since the last frame shows in the same frame as its cause.
      return request.at >= Math.max(this.lastFrameAt, now - LONGEST_FRAME)
        ? request
        : { ...request, at: now };
    }
    return null;
  }
}
