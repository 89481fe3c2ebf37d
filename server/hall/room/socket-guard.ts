import { SEAT_HOLD } from '../../protocol/limits.ts';
import { CLOSE_CODES } from '../../protocol/messages.ts';
import type { Share } from '../../shares/shares.ts';

/** Beyond the largest message sent, which may be a long game's log. */
export const MOST_UNREAD_BYTES = 256 * 1024;
/** How long a socket gets to take its leave before it is cut. */
export const CLOSING_TIME = 3000;

/** Poses that came by the shortcut are paid for so many at a time. */
const POSES_A_PAYMENT = 10;

interface GuardedSocket {
  readonly bufferedAmount: number;
  close(code: number): void;
  pause(): void;
  terminate(): void;
}

/** Closes a socket that sends too much, reads too little or never finishes joining. */
export class SocketGuard {
  private largestSent = 0;
  private closedAt = Infinity;
  private unpaidPoses = 0;
  private unpaidBytes = 0;
  private joinBy: number;

  constructor(
    private readonly socket: GuardedSocket,
    private readonly share: Share,
    private readonly now: () => number,
    private readonly onMisbehaved: () => void,
  ) {
    this.joinBy = now() + SEAT_HOLD;
  }

  joined(): void {
    this.joinBy = Infinity;
  }

  /** Whether a frame, of any kind, is to be acted on. */
  admitsFrame(): boolean {
    if (!this.share.spend('frames')) this.stopFlood();
    return this.closedAt === Infinity;
  }

  /** As they come off the wire, so that fragments and headers count too. */
  countBytes(bytes: number): void {
    if (!this.share.spend('bytes', bytes)) this.stopFlood();
  }

  /** In place of both, for a pose that came by the shortcut. */
  admitsPose(bytes: number): boolean {
    this.unpaidBytes += bytes;
    if (++this.unpaidPoses === POSES_A_PAYMENT) {
      if (!this.share.spend('frames', this.unpaidPoses)) this.stopFlood();
      this.countBytes(this.unpaidBytes);
      this.unpaidPoses = this.unpaidBytes = 0;
    }
    return this.closedAt === Infinity;
  }

  sending(size: number): void {
    this.largestSent = Math.max(this.largestSent, size);
  }

  close(code: number): void {
    this.closedAt = Math.min(this.closedAt, this.now());
    this.socket.close(code);
  }

  tick(now: number): void {
    if (now - this.closedAt >= CLOSING_TIME) this.socket.terminate();
    if (this.closedAt !== Infinity) return;
    const isBackedUp = this.socket.bufferedAmount > MOST_UNREAD_BYTES + this.largestSent;
    if (isBackedUp || now >= this.joinBy) this.expel(CLOSE_CODES.notReading);
  }

  /** A socket that is closing is still read, and a flood would go on for as long as that takes. */
  stopFlood(): void {
    if (this.closedAt === Infinity) this.expel(CLOSE_CODES.flooding);
    this.socket.pause();
  }

  private expel(code: number): void {
    this.close(code);
    this.onMisbehaved();
  }
}
