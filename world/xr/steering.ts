import type { Game } from '../../engine/game.ts';
import type { Button } from '../../engine/input.ts';
import { offsetsOf, type Piece } from '../../engine/piece.ts';
import { COLUMNS } from '../../engine/row.ts';
import type { Router } from '../input/router.ts';

/** Columns that a piece covers. */
export interface Span {
  readonly left: number;
  readonly width: number;
}

/** How far past the edge of a column the aim must go before the piece follows. */
const HYSTERESIS = 0.2;
/** How far the aim must move to take the piece back from a key, a stick or a spin. */
const TAKE_BACK = 0.8;

export function spanOf({ type, rotation, x }: Piece): Span {
  const across = offsetsOf(type, rotation).map(([dx]) => dx);
  const least = Math.min(...across);
  return { left: x + least, width: Math.max(...across) - least + 1 };
}

/** Brings the middle of the piece to an aim, by taps of Left and Right. Aims count columns from the left wall. */
export class Steering {
  aim: number | null = null;
  /** Where the piece is being taken. */
  goal: Span | null = null;
  private yielded: { readonly aim: number; readonly pieces: number } | null = null;
  private tapping = false;

  constructor(
    private readonly router: Router,
    private readonly game: () => Game | null,
  ) {}

  /** Hears every button, so as not to undo a nudge from a stick or the kick of a spin. */
  notice(button: Button): void {
    const game = this.game();
    if (this.tapping || this.aim === null || !game?.piece) return;
    const turns = button === 'cw' || button === 'ccw' || button === 'flip';
    const spins = turns && !game.field.fits(game.piece, 0, -1);
    if (spins || button === 'left' || button === 'right')
      this.yielded = { aim: this.aim, pieces: game.tally.pieces };
  }

  /** Tells whether the piece moved. */
  steer(now: number): boolean {
    const game = this.game();
    const piece = game?.piece;
    if (!game || !piece || this.aim === null || this.isYielding(this.aim, game)) {
      this.goal = null;
      return false;
    }
    const { left, width } = spanOf(piece);
    const wanted = Math.max(0, Math.min(COLUMNS - width, this.aim - width / 2));
    const { goal } = this;
    if (goal?.width !== width || Math.abs(wanted - goal.left) > 0.5 + HYSTERESIS)
      this.goal = { left: Math.round(wanted), width };
    const distance = this.goal!.left - left;
    const direction = Math.sign(distance);
    let taps = 0;
    while (taps < Math.abs(distance) && game.field.fits(piece, direction * (taps + 1), 0)) taps++;
    this.tapping = true;
    for (let tap = 0; tap < taps; tap++) this.router.tap(direction < 0 ? 'left' : 'right', now);
    this.tapping = false;
    return game.piece !== piece;
  }

  private isYielding(aim: number, game: Game): boolean {
    const { router, yielded } = this;
    if (router.device !== 'headset' || router.isHeld('left') || router.isHeld('right')) return true;
    if (yielded && yielded.pieces === game.tally.pieces && Math.abs(aim - yielded.aim) < TAKE_BACK)
      return true;
    this.yielded = null;
    return false;
  }
}
