import type { Applicant } from '../core/services.ts';

/** How long a reservation can be used. */
export const RESERVATION_LIFE = 15_000;
/** Another address's crowd may be an invention, so only this many of it count. */
const BELIEVED_OF_OTHERS = 2;

/**
 * Those who have a reservation and have not come yet. Asking costs nothing, so they hold no place: they only keep
 * the hall open, and tell matchmaking that a crowd is on its way.
 */
export class Expected {
  private readonly byKey = new Map<
    string,
    { readonly address: string; readonly at: number; isDoubted: boolean }
  >();

  constructor(private readonly now: () => number) {}

  get size(): number {
    return this.byKey.size;
  }

  /** A screen will take nobody's place, so it is no part of a crowd. */
  add({ keyHash, address, screen = false }: Applicant): void {
    this.byKey.set(keyHash, { address, at: this.now(), isDoubted: screen });
  }

  delete(keyHash: string): void {
    this.byKey.delete(keyHash);
  }

  /** How many of them are likely to get here first. */
  aheadOf(applicant: Applicant): number {
    const counts = new Map<string, number>();
    let ahead = 0;
    for (const [keyHash, { address, isDoubted }] of this.byKey) {
      if (isDoubted || keyHash === applicant.keyHash) continue;
      const count = (counts.get(address) ?? 0) + 1;
      counts.set(address, count);
      if (address === applicant.address || count <= BELIEVED_OF_OTHERS) ahead++;
    }
    return ahead;
  }

  doubtThoseBefore(time: number): void {
    for (const expected of this.byKey.values()) expected.isDoubted ||= expected.at <= time;
  }

  expire(now: number): void {
    for (const [keyHash, { at }] of this.byKey) if (at + RESERVATION_LIFE <= now) this.byKey.delete(keyHash);
  }
}
