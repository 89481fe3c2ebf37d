import type { Player } from '../../protocol/entities.ts';
import { CABINETS, MAX_PEOPLE } from '../../protocol/limits.ts';
import { BATCH_HEAD } from '../../protocol/pose-batch.ts';
import type { PackedPose } from '../../protocol/pose.ts';
import type { Handlers } from '../people/person.ts';
import { Listener, NO_SLOT } from './listener.ts';
import { PoseTable } from './pose-table.ts';
import { ALL_NEAR, REVIEW_INTERVAL } from './tiers.ts';

/** What the poses ask of their hall. */
interface Happenings {
  /** 0 for a cabinet that is in none. */
  matchAt(cabinet: number): number;
  isOnStage(cabinet: number): boolean;
  isSpeaking(player: Player): boolean;
}

/** Somebody who speaks counts as this much nearer, and for a while after, so that their hands keep time with it. */
const SPEAKER = { nearer: 0.1, for: 3000 };

/** Shared by every review. */
const distances = new Float32Array(MAX_PEOPLE);

/** Everybody's latest pose, and who is sent which of them how often. */
export class Poses {
  private readonly table = new PoseTable();
  private readonly listeners = new Map<Player, Listener>();
  private people = 0;
  // By slot, as of the last survey.
  private readonly cabinetBits = new Uint8Array(MAX_PEOPLE);
  private readonly speakerUntil = new Float64Array(MAX_PEOPLE);
  private stageBits = 0;
  private surveyAt = 0;

  constructor(
    private readonly now: () => number,
    private readonly hall: Happenings,
  ) {}

  readonly requests: Handlers<'pose' | 'interest'> = {
    pose: ({ player }, pose) => this.move(this.listenerOf(player), pose),
    interest: ({ player }, interest) => {
      const listener = this.listenerOf(player);
      listener.interest = interest;
      listener.followed = this.followedBy(listener);
    },
  };

  /** On each new socket, which has been sent nothing. */
  enter(player: Player, pose: PackedPose): void {
    const slot = this.listeners.get(player)?.slot ?? (player.screen ? NO_SLOT : this.addPerson(player));
    const listener = new Listener(player, slot);
    this.listeners.set(player, listener);
    if (slot !== NO_SLOT) this.move(listener, pose);
    this.table.bringUpTo(this.now());
  }

  leave(player: Player): void {
    const slot = this.listeners.get(player)?.slot ?? NO_SLOT;
    this.listeners.delete(player);
    if (slot === NO_SLOT) return;
    this.table.remove(slot);
    this.speakerUntil[slot] = this.cabinetBits[slot] = 0;
    this.people--;
  }

  /** Of somebody who is in the hall, for as long as they keep their socket. */
  listenerOf(player: Player): Listener {
    return this.listeners.get(player)!;
  }

  /** Not for a screen. */
  move({ slot }: Listener, words: ArrayLike<number>): void {
    this.table.take(slot, words, this.now());
  }

  /** Of their head. A screen is in the middle of the hall. */
  placeOf(player: Player): { readonly x: number; readonly z: number } {
    const slot = this.listeners.get(player)?.slot ?? NO_SLOT;
    return slot === NO_SLOT ? { x: 0, z: 0 } : { x: this.table.xs[slot], z: this.table.zs[slot] };
  }

  /** Before the tick's batches are written. */
  tick(now: number): void {
    this.table.bringUpTo(now);
    if (now >= this.surveyAt) this.survey(now);
  }

  /** Writes all that they are due, which counts as sent. Gives the batch's length, or 0 if nothing is. */
  writeBatch(batch: DataView, listener: Listener, now: number, isSparing: boolean): number {
    if (now >= listener.reviewAt) this.review(listener, now);
    const length = listener.writeRecords(batch, this.table);
    batch.setUint32(0, now, true);
    batch.setUint8(4, isSparing ? 1 : 0);
    return length === BATCH_HEAD ? 0 : length;
  }

  private addPerson({ netId }: Player): number {
    // Or a newcomer to a small hall would start far from everybody.
    if (++this.people <= ALL_NEAR) for (const listener of this.listeners.values()) listener.reviewAt = 0;
    return this.table.add(netId);
  }

  /** Looks up once what every listener's review needs. */
  private survey(now: number): void {
    this.surveyAt = now + REVIEW_INTERVAL / 2;
    this.stageBits = 0;
    for (let cabinet = 0; cabinet < CABINETS; cabinet++)
      if (this.hall.isOnStage(cabinet)) this.stageBits |= 1 << cabinet;
    for (const { player, slot } of this.listeners.values()) {
      if (slot === NO_SLOT) continue;
      this.cabinetBits[slot] = player.cabinet < 0 ? 0 : 1 << player.cabinet;
      if (this.hall.isSpeaking(player)) this.speakerUntil[slot] = now + SPEAKER.for;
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
    const { netIds, xs, zs, slotsUsed } = this.table;
    const { slot: own, interest, player } = listener;
    // The first interval is cut short by a share of its own, so that those who came together are reviewed apart.
    const lead = listener.reviewAt === 0 ? (player.netId % 10) / 10 : 0;
    listener.reviewAt = now + REVIEW_INTERVAL * (1 - lead);
    listener.followed = this.followedBy(listener);
    const featured = listener.followed | this.stageBits;
    const { x, z } = interest.eye ?? this.placeOf(player);
    // A hidden tab draws nobody, and need only know roughly where they are for when it comes back.
    const isLooking = !player.away || player.screen || this.people <= ALL_NEAR;
    for (let slot = 0; slot < slotsUsed; slot++) {
      if (netIds[slot] === 0 || slot === own || !isLooking) distances[slot] = Infinity;
      else if (this.cabinetBits[slot] & featured) distances[slot] = 0;
      else {
        const share = now < this.speakerUntil[slot] ? SPEAKER.nearer : 1;
        distances[slot] =
          share * Math.sqrt((xs[slot] - x) * (xs[slot] - x) + (zs[slot] - z) * (zs[slot] - z));
      }
    }
    listener.tiers.review(distances, slotsUsed, this.people - (own === NO_SLOT ? 0 : 1));
  }
}
