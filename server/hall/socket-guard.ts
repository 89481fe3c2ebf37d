import { SEAT_HOLD } from '../protocol/limits.ts';
import { CLOSE_CODES } from '../protocol/messages.ts';
import { Budget } from './budget.ts';
import { SOCKET_RATES } from './rates.ts';

/** Beyond the largest message sent, which may be a long game's log. */
export const MOST_UNREAD_BYTES = 256 * 1024;
/** How long a socket gets to take its leave before it is cut. */
export const CLOSING_TIME = 3000;

export interface GuardedSocket {
  readonly bufferedAmount: number;
  close(code: number): void;
  terminate(): void;
}

/** Closes a socket that sends too much, reads too little or never finishes joining. */
export class SocketGuard {
  private readonly frames = new Budget(SOCKET_RATES.frames);
  private readonly bytes = new Budget(SOCKET_RATES.bytes);
  private largestSent = 0;
  private closedAt = Infinity;
  private joinBy: number;

  constructor(
    private readonly socket: GuardedSocket,
    private readonly now: () => number,
    private readonly onMisbehaved: () => void,
  ) {
    this.joinBy = now() + SEAT_HOLD;
  }

  joined(): void {
    this.joinBy = Infinity;
  }

  /** Whether a frame of this size is to be read. */
  admits(size: number): boolean {
    if (this.closedAt !== Infinity) return false;
    const now = this.now();
    if (this.frames.spend(now) && this.bytes.spend(now, size)) return true;
    this.expel(CLOSE_CODES.flooding);
    return false;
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

  private expel(code: number): void {
    this.close(code);
    this.onMisbehaved();
  }
}
