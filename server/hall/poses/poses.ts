import type { Player } from '../../protocol/entities.ts';
import { CABINETS, MAX_PEOPLE } from '../../protocol/limits.ts';
import { BATCH_HEAD, LONGEST_BATCH } from '../../protocol/pose-batch.ts';
import type { PackedPose } from '../../protocol/pose.ts';
import type { Handlers } from '../people/person.ts';
import { Listener } from './listener.ts';
import { Mover } from './mover.ts';
import { ALL_NEAR, REVIEW_INTERVAL } from './tiers.ts';

/** What the poses ask of their hall. */
interface Happenings {
  /** 0 for a cabinet that is in none. */
  matchAt(cabinet: number): number;
  isOnStage(cabinet: number): boolean;
  isSpeaking(player: Player): boolean;
}

/** Somebody who speaks counts as this much nearer, and for a while after, so that their hands keep time with it. */
const SPEAKER = { nearer: 0.2, for: 3000 };
const CENTRE = { x: 0, z: 0 };

// Shared by every hall, since each is done with them before it returns.
const batch = new Uint8Array(LONGEST_BATCH);
const batchView = new DataView(batch.buffer);
const distances = new Float32Array(MAX_PEOPLE);

/** Everybody's latest pose, and who is sent which of them how often. */
export class Poses {
  /** By slot, which is free again once its person has left. */
  private readonly movers = Array<Mover | null>(MAX_PEOPLE).fill(null);
  private readonly listeners = new Map<Player, Listener>();
  private moverCount = 0;
  private highestVersion = 0;
  // By slot, as of the last survey.
  private readonly cabinetBits = new Uint8Array(MAX_PEOPLE);
  private readonly spokeAt = new Float64Array(MAX_PEOPLE).fill(-Infinity);
  private stageBits = 0;
  private surveyAt = -Infinity;

  constructor(
    private readonly now: () => number,
    private readonly hall: Happenings,
  ) {}

  readonly requests: Handlers<'pose' | 'interest'> = {
    pose: ({ player }, pose) => this.move(player, pose),
    interest: ({ player }, interest) => {
      const listener = this.listenerOf(player);
      listener.interest = interest;
      listener.followed = this.followedBy(listener);
    },
  };

  /** On each new socket, which has been sent nothing. */
  enter(player: Player, pose: PackedPose): void {
    const own = this.listeners.get(player)?.own ?? (player.screen ? null : this.addMover(player));
    this.listeners.set(player, new Listener(player, own));
    this.move(player, pose);
  }

  leave(player: Player): void {
    const own = this.listeners.get(player)?.own;
    this.listeners.delete(player);
    if (!own) return;
    this.highestVersion = Math.max(this.highestVersion, own.version);
    this.movers[own.slot] = null;
    this.spokeAt[own.slot] = -Infinity;
    this.moverCount--;
  }

  move(player: Player, words: ArrayLike<number>): void {
    this.listeners.get(player)?.own?.take(words, this.now());
  }

  /** Of their head. It moves with them. */
  placeOf(player: Player): { readonly x: number; readonly z: number } {
    return this.listeners.get(player)?.own ?? CENTRE;
  }

  listenerOf(player: Player): Listener {
    return this.listeners.get(player)!;
  }

  tick(now: number): void {
    for (const mover of this.movers) mover?.tick(now);
    if (now >= this.surveyAt) this.survey(now);
  }

  /** All that they are due, which counts as sent; null if that is nothing. The next call writes over it. */
  batchFor(listener: Listener, now: number, isSparing: boolean): Uint8Array | null {
    if (now >= listener.reviewAt) this.review(listener, now);
    const length = listener.writeRecords(batchView, this.movers, now);
    if (length === BATCH_HEAD) return null;
    batchView.setUint32(0, now, true);
    batchView.setUint8(4, isSparing ? 1 : 0);
    return batch.subarray(0, length);
  }

  private addMover(player: Player): Mover {
    const slot = this.movers.indexOf(null);
    this.moverCount++;
    // Or a newcomer to a small hall would start far from everybody.
    if (this.moverCount <= ALL_NEAR) for (const listener of this.listeners.values()) listener.reviewAt = -Infinity;
    return (this.movers[slot] = new Mover(player, slot, this.highestVersion + 1, this.now()));
  }

  /** Looks up once what every listener's review needs. */
  private survey(now: number): void {
    this.surveyAt = now + REVIEW_INTERVAL / 2;
    this.stageBits = 0;
    for (let cabinet = 0; cabinet < CABINETS; cabinet++)
      if (this.hall.isOnStage(cabinet)) this.stageBits |= 1 << cabinet;
    for (const mover of this.movers) {
      if (!mover) continue;
      const { player, slot } = mover;
      this.cabinetBits[slot] = player.cabinet < 0 ? 0 : 1 << player.cabinet;
      if (this.hall.isSpeaking(player)) this.spokeAt[slot] = now;
    }
  }

  private followedBy({ player, interest }: Listener): number {
    let bits = interest.cabinets | (interest.stage ? this.stageBits : 0);
    const match = player.cabinet < 0 ? 0 : this.hall.matchAt(player.cabinet);
    for (let cabinet = 0; match !== 0 && cabinet < CABINETS; cabinet++)
      if (this.hall.matchAt(cabinet) === match) bits |= 1 << cabinet;
    return bits;
  }

  private review(listener: Listener, now: number): void {
    const { own, interest, player } = listener;
    listener.reviewAt = now + REVIEW_INTERVAL;
    listener.followed = this.followedBy(listener);
    const featured = listener.followed | this.stageBits;
    const { x, z } = interest.eye ?? own ?? CENTRE;
    // A hidden tab draws nobody, and need only know roughly where they are for when it comes back.
    const isLooking = (!player.away || player.screen) || this.moverCount <= ALL_NEAR;
    for (let slot = 0; slot < MAX_PEOPLE; slot++) {
      const mover = this.movers[slot];
      if (!mover || mover === own || !isLooking) distances[slot] = Infinity;
      else if (this.cabinetBits[slot] & featured) distances[slot] = 0;
      else {
        const share = now - this.spokeAt[slot] < SPEAKER.for ? SPEAKER.nearer : 1;
        distances[slot] = share * Math.sqrt((mover.x - x) ** 2 + (mover.z - z) ** 2);
      }
    }
    listener.tiers.review(distances, this.moverCount - (own ? 1 : 0));
  }
}
