import type { Game } from '../../engine/game.ts';
import type { Rotation } from '../../engine/piece.ts';
import { COLUMNS } from '../../engine/row.ts';
import type { Router } from '../input/router.ts';
import { Pinch, type HandPlace } from './pinch.ts';
import { spanOf, type Steering } from './steering.ts';

/** The whole well is 22 cm of hand movement, which a forearm covers from an armrest. */
export const METRES_PER_COLUMN = 0.022;

type QuarterTurn = 'cw' | 'ccw';
const OPPOSITE = { cw: 'ccw', ccw: 'cw' } as const;

interface Grasp {
  readonly pinch: Pinch;
  readonly turn: QuarterTurn;
  piece: string;
  /** The other hand's quick pinch, if that ended during this one, and how the piece stood before it. */
  otherTap?: { readonly turn: QuarterTurn; readonly rotation: Rotation | undefined };
}

/** Plays by pinches, of one hand or two. Each pinch has every gesture but the 180° turn, which takes both. */
export class PinchPlay {
  private readonly pinches = new Map<string, Grasp>();
  private dragger: string | null = null;
  /** Once a piece has been placed by hand, a look no longer moves it. */
  private draggedPiece = '';

  constructor(
    private readonly router: Router,
    private readonly steering: Steering,
    private readonly game: () => Game | null,
  ) {}

  get active(): boolean {
    return this.pinches.size > 0;
  }

  /** Whether letting go would drop the piece. */
  get armed(): boolean {
    return [...this.pinches.values()].some(({ pinch }) => pinch.isPulled);
  }

  /** `lookedAt` is the column that the eyes are on, where the headset tells. */
  begin(id: string, hand: HandPlace, turn: QuarterTurn, lookedAt: number | null, now: number): void {
    this.pinches.set(id, { pinch: new Pinch(hand, now), turn, piece: this.pieceName() });
    const piece = this.game()?.piece;
    if (lookedAt === null || !piece || this.dragger || this.draggedPiece === this.pieceName()) return;
    const { left, width } = spanOf(piece);
    if (lookedAt >= left && lookedAt <= left + width) return;
    this.steering.aim = lookedAt;
    this.steering.steer(now);
    this.steering.aim = null;
  }

  move(id: string, hand: HandPlace, now: number): void {
    const pinch = this.pinchOf(id);
    if (!pinch) return;
    const moved = pinch.move(hand, now);
    if (moved === 'lift') this.router.tap('hold', now);
    else if (moved !== 0) this.drag(id, moved / METRES_PER_COLUMN, now);
    if (pinch.state === 'sinking') this.router.hold(id, 'softDrop', now);
    else this.router.release(id, now);
  }

  letGo(id: string, now: number): void {
    const meaning = this.pinchOf(id)?.release(now);
    const grasp = this.pinches.get(id);
    this.cancel(id, now);
    if (meaning === 'drop') this.router.tap('hardDrop', now);
    else if (meaning === 'tap' && grasp) this.turn(grasp, now);
  }

  cancel(id: string, now: number): void {
    if (!this.pinches.delete(id)) return;
    this.router.release(id, now);
    if (this.dragger !== id) return;
    this.dragger = null;
    this.steering.aim = null;
  }

  cancelAll(now: number): void {
    for (const id of [...this.pinches.keys()]) this.cancel(id, now);
  }

  /**
   * Two quick pinches at once would only cancel out, so they can mean 180°. The first has not waited to see
   * whether there is a second, which therefore takes its quarter turn back.
   */
  private turn({ turn, otherTap }: Grasp, now: number): void {
    const game = this.game();
    const rotation = game?.piece?.rotation;
    if (otherTap && game?.mode.flip) {
      if (rotation !== otherTap.rotation) this.router.tap(OPPOSITE[otherTap.turn], now);
      return this.router.tap('flip', now);
    }
    for (const other of this.pinches.values()) other.otherTap = { turn, rotation };
    this.router.tap(turn, now);
  }

  /** A pull belongs to its piece: if that has locked by itself, the next one is not dropped. */
  private pinchOf(id: string): Pinch | undefined {
    const entry = this.pinches.get(id);
    if (!entry) return undefined;
    if (entry.piece === this.pieceName()) return entry.pinch;
    if (entry.pinch.isPulled) entry.pinch.state = 'spent';
    entry.piece = this.pieceName();
    entry.otherTap = undefined;
    return entry.pinch;
  }

  private drag(id: string, columns: number, now: number): void {
    if ((this.dragger ??= id) !== id) return;
    const piece = this.game()?.piece;
    const span = piece ? spanOf(piece) : { left: 0, width: COLUMNS };
    const from = this.steering.aim ?? span.left + span.width / 2;
    this.steering.aim = Math.max(0.5, Math.min(COLUMNS - 0.5, from + columns));
    this.draggedPiece = this.pieceName();
    this.steering.steer(now);
  }

  private pieceName(): string {
    const game = this.game();
    return `${game?.options.seed} ${game?.tally.pieces} ${game?.holdUsed}`;
  }
}
