import { INK } from '../render/inks.ts';
import { clamp } from '../render/mesh/vectors.ts';
import { RING } from './badges/badge-shader.ts';
import type { Badges } from './badges/badges.ts';

/** With no news for this long, somebody has stopped speaking. */
const SPEECH_TIMEOUT = 250;
/** The ring stays through the gaps between words. */
const RING_HOLD = 400;
const RING_FADE = 120;
const [OPENING_TIME, CLOSING_TIME] = [35, 80];
/** Behind the head, so that no ear or hat cuts through it. */
const RING_PLACE = { halfWidth: 0.6, behind: 0.34, up: 0.03 };

/** How somebody's voice shows: in their mouth, and in a ring round their head. */
export class Speech {
  /** How far it is open, from 0 to 1. */
  mouth = 0;
  /** When they last made a sound. */
  heardAt = -Infinity;
  private ring = 0;
  private loudness = 0;
  private toldAt = -Infinity;

  get isShowing(): boolean {
    return this.ring > 0;
  }

  /** Whether `update` would change anything. */
  isLive(now: number): boolean {
    return this.ring > 0 || this.mouth > 0 || now - this.heardAt < RING_HOLD;
  }

  hear(loudness: number, now: number): void {
    this.loudness = clamp(loudness) || 0;
    this.toldAt = now;
    if (this.loudness > 0) this.heardAt = now;
  }

  update(now: number, elapsed: number): void {
    // The root lets a quiet voice show.
    const wanted = now - this.toldAt < SPEECH_TIMEOUT ? Math.sqrt(this.loudness) : 0;
    const time = wanted > this.mouth ? OPENING_TIME : CLOSING_TIME;
    this.mouth += (wanted - this.mouth) * (1 - Math.exp(-elapsed / time));
    if (wanted === 0 && this.mouth < 0.08) this.mouth = 0;
    this.ring = clamp(this.ring + (now - this.heardAt < RING_HOLD ? elapsed : -elapsed) / RING_FADE);
  }

  /** With `isCalm` the ring keeps its size. */
  show(alpha: number, isCalm: boolean, badges: Badges): void {
    if (this.ring === 0) return;
    const badge = badges.blank(RING, INK.good);
    badge.halfWidth = badge.halfHeight = RING_PLACE.halfWidth;
    badge.nearer = -RING_PLACE.behind;
    badge.up = RING_PLACE.up;
    badge.detail = isCalm ? 0.6 : this.mouth;
    badge.alpha = alpha * this.ring;
    badges.add(badge);
  }
}
