/** A hand's place across and up the board, in metres of the wearer's room. */
export interface HandPlace {
  readonly x: number;
  readonly y: number;
}

/** Closing the fingers moves a hand by less than this. */
const SLOP = 0.012;
const DRAG_STEP = 0.004;
const PULL = 0.04;
const UNPULL = 0.025;
const LIFT = 0.05;
/** An arm that sags or rises slower than this many metres a millisecond is not pulling or lifting. */
const SAG = 0.015 / 1000;
const SOFT_DROP_AFTER = 350;
/** A tap is short by the clock or, where frames are slow, by their number. */
const TAP_TIME = 400;
const TAP_READINGS = 8;

/**
 * One pinch, from closing to letting go. Sideways drags. Down arms a drop, which only letting go fires,
 * so a drop can always be seen and taken back first.
 */
export class Pinch {
  state: 'still' | 'dragging' | 'pulled' | 'sinking' | 'spent' = 'still';
  /** Movement is measured from here. It stays behind during a pull, which is what keeps the column. */
  private mark: HandPlace;
  private pulled = { x: 0, at: 0 };
  private readAt: number;
  private readings = 0;

  constructor(
    start: HandPlace,
    private readonly startedAt: number,
  ) {
    this.mark = start;
    this.readAt = startedAt;
  }

  get isPulled(): boolean {
    return this.state === 'pulled' || this.state === 'sinking';
  }

  /** Metres dragged to the right since the last call, or a lift. */
  move(hand: HandPlace, now: number): number | 'lift' {
    const sag = SAG * (now - this.readAt);
    this.readAt = now;
    this.readings++;
    if (this.state === 'spent') return 0;
    if (this.isPulled) return this.movePulled(hand, now);
    const [right, up] = [hand.x - this.mark.x, hand.y - this.mark.y];
    if (Math.abs(right) > Math.abs(up) && Math.abs(right) >= (this.state === 'still' ? SLOP : DRAG_STEP)) {
      this.state = 'dragging';
      this.mark = hand;
      return right;
    }
    if (up >= LIFT) {
      // The hand will come down again, which must not be a pull.
      this.state = 'spent';
      return 'lift';
    }
    if (up <= -PULL) {
      this.state = 'pulled';
      this.pulled = { x: hand.x, at: now };
      return 0;
    }
    if (Math.abs(up) >= SLOP * 2) this.state = 'dragging';
    this.mark = { x: this.mark.x, y: this.mark.y + Math.max(-sag, Math.min(sag, up)) };
    return 0;
  }

  /** What letting go now means. */
  release(now: number): 'tap' | 'drop' | null {
    if (this.isPulled) return 'drop';
    const quick = now - this.startedAt <= TAP_TIME || this.readings <= TAP_READINGS;
    return this.state === 'still' && quick ? 'tap' : null;
  }

  private movePulled(hand: HandPlace, now: number): number {
    if (this.mark.y - hand.y < UNPULL) {
      this.state = 'dragging';
      this.mark = { x: hand.x, y: this.mark.y };
    } else if (this.state === 'pulled') {
      this.pulled.x = hand.x;
      if (now - this.pulled.at >= SOFT_DROP_AFTER) this.state = 'sinking';
    } else if (Math.abs(hand.x - this.pulled.x) >= SLOP * 1.5) {
      // Down and then sideways is a tuck.
      this.state = 'dragging';
      this.mark = hand;
      return hand.x - this.pulled.x;
    }
    return 0;
  }
}
