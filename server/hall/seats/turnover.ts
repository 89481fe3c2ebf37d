import type { Cabinets } from './cabinets.ts';
import type { Seat } from './seat.ts';

export const YIELD_AFTER = 10_000;
export const IDLE_AFTER = 30_000;
export const IDLE_WARNING = 15_000;
/** An endless game never gives way by itself. Its player came to talk, so they may be idle for longer. */
export const ENDLESS = { idleAfter: 120_000, turn: 300_000, warning: 60_000 };

type Reason = 'finished' | 'idle' | 'overtime';

const NOTICES = {
  finished: { warning: 'yieldWarning', grace: YIELD_AFTER, stoodUp: 'stoodUpForQueue' },
  idle: { warning: 'idleWarning', grace: IDLE_WARNING, stoodUp: 'stoodUpIdle' },
  overtime: { warning: 'yieldWarning', grace: ENDLESS.warning, stoodUp: 'stoodUpForQueue' },
} as const;

/** Frees one seat for each person who waits, and none while nobody does. */
export class Turnover {
  private readonly warned = new Map<Seat, { readonly reason: Reason; readonly until: number }>();

  constructor(
    private readonly cabinets: Cabinets,
    private readonly isEngaged: (seat: Seat) => boolean,
  ) {}

  /** Its turn is over, so it may not start another game. */
  isYielding(seat: Seat): boolean {
    return this.warned.get(seat)?.reason === 'finished';
  }

  /** Whether a seat whose game has ended may have another. If not, it is told how long it has left. */
  grantsAnother(seat: Seat, now: number): boolean {
    const before = this.warned.get(seat);
    this.review(now);
    if (!this.isYielding(seat)) return this.cabinets.seats.has(seat.sitter);
    if (before === this.warned.get(seat)) this.remind(seat, 'finished', before!.until - now);
    return false;
  }

  review(now: number): void {
    const { cabinets, warned } = this;
    cabinets.serveQueue();
    const wanted = cabinets.waiting.length;
    for (const [seat, { reason }] of [...warned].reverse()) {
      const stillDue = cabinets.seats.get(seat.sitter) === seat && this.reasonFor(seat, now) === reason;
      if (!stillDue || warned.size > wanted) warned.delete(seat);
    }
    if (wanted === 0) return;

    // A game that is being played is the last to be asked.
    const isOvertime = (seat: Seat): number => Number(this.reasonFor(seat, now) === 'overtime');
    const seats = [...cabinets.seats.values()];
    for (const seat of seats.sort((a, b) => isOvertime(a) - isOvertime(b) || a.activeAt - b.activeAt)) {
      const reason = warned.size < wanted && !warned.has(seat) && this.reasonFor(seat, now);
      if (!reason) continue;
      warned.set(seat, { reason, until: now + NOTICES[reason].grace });
      this.remind(seat, reason, NOTICES[reason].grace);
    }
    for (const [seat, { reason, until }] of warned) {
      // Its last seconds are those of any finished game, with the results to read.
      if (reason === 'overtime' && now >= until - YIELD_AFTER) seat.end('stopped');
      if (now < until) continue;
      warned.delete(seat);
      if (reason === 'idle') seat.cutOff('idle');
      seat.sitter.send('notice', { code: NOTICES[reason].stoodUp });
      cabinets.stand(seat.sitter);
    }
  }

  private reasonFor(seat: Seat, now: number): Reason | null {
    if (this.isEngaged(seat)) return null;
    if (seat.hasPlayed && !seat.running) return 'finished';
    const isEndless = seat.running?.game.mode.endless;
    if (isEndless && now - seat.takenAt >= ENDLESS.turn) return 'overtime';
    return now - seat.activeAt >= (isEndless ? ENDLESS.idleAfter : IDLE_AFTER) ? 'idle' : null;
  }

  private remind({ sitter }: Seat, reason: Reason, left: number): void {
    sitter.send('notice', { code: NOTICES[reason].warning, seconds: Math.ceil(left / 1000) });
  }
}
