import type { Game } from '../game.ts';
import type { Button, Input } from '../input.ts';
import type { Piece } from '../piece.ts';
import { positionOf, type Move, type Position } from '../position.ts';
import { identityOf, type Press, type RouteOptions } from '../routes.ts';
import { gravityIn, pauseBefore, type Pace } from './pace.ts';
import { planFor, stillLeadsThere, type Plan } from './plan.ts';

/** Answers with moves, the best first: at once, later or never. It is asked once a piece. */
export type Mind = (position: Position, answer: (moves: readonly Move[]) => void) => void;

/** A game, and the way to drive it. Whoever keeps a log or referees it stands in between. */
interface Controls {
  readonly game: Game;
  play(input: Input): void;
  runTo(time: number): void;
}

export const controlsOf = (game: Game): Controls => ({
  game,
  play: (input) => game.apply(input),
  runTo: (time) => game.advanceTo(time),
});

/** The presses that last until the piece can go no further that way. */
const HELD: Partial<Record<Press, Held>> = {
  leftWall: { button: 'left', dx: -1, dy: 0 },
  rightWall: { button: 'right', dx: 1, dy: 0 },
  softDrop: { button: 'softDrop', dx: 0, dy: -1 },
};

interface Held {
  readonly button: Button;
  readonly dx: number;
  readonly dy: number;
}

/**
 * Gravity is foreseen only to a row, so a piece may slip off its route. A move that it keeps slipping from is given
 * up, and in the end the piece is dropped where it is.
 */
const MOST_SLIPS = { aMove: 2, aPiece: 8 };
/** Slower than this, a piece that has landed would lock between two presses. */
const SLOWEST_TAP = 450;

/** What is known and meant for one piece. */
interface Turn {
  /** The locks before it. */
  readonly number: number;
  moves: readonly Move[] | null;
  plan: Plan | null;
  slips: number;
}

/** Plays one game by its buttons, at a pace, with the moves that a mind gives. It knows only game time. */
export class Hands {
  private nextAt = 0;
  private turn: Turn | null = null;
  private held: Held | null = null;
  private readonly tap: number;

  constructor(
    private readonly controls: Controls,
    private readonly pace: Pace,
    private readonly mind: Mind,
  ) {
    this.tap = Math.max(1, Math.min(SLOWEST_TAP, Math.round(pace.tap)));
  }

  /** Makes the presses that are due by then. It stops early to wait for the mind, or once `pieces` more have locked. */
  playUntil(time: number, pieces = Infinity): void {
    const { game } = this.controls;
    const last = game.tally.pieces + pieces;
    while (game.status === 'playing' && game.tally.pieces < last && this.nextAt <= time) {
      this.controls.runTo(this.nextAt);
      if (game.status !== 'playing' || !this.act(game, Math.max(this.nextAt, game.time))) return;
    }
  }

  /** False while there is nothing to do but wait for the mind. */
  private act(game: Game, now: number): boolean {
    const { piece } = game;
    const turn = piece && this.turn?.number === game.tally.pieces ? this.turn : null;
    if (this.held) this.keepHolding(this.held, turn && piece, now);
    else if (!piece) this.nextAt = Math.max(now + 1, game.nextTimerAt());
    else if (!turn) this.lookAt(piece, now);
    else if (turn.moves) this.press(this.nextPress(turn, turn.moves, piece), now);
    else return false;
    return true;
  }

  private lookAt(piece: Piece, now: number): void {
    const { game } = this.controls;
    const turn: Turn = { number: game.tally.pieces, moves: null, plan: null, slips: 0 };
    this.turn = turn;
    this.nextAt = now + Math.max(1, pauseBefore(piece, game, this.pace));
    // An answer that comes after its piece has locked goes to a turn that nobody reads.
    this.mind(positionOf(game)!, (moves) => (turn.moves = moves));
  }

  private nextPress(turn: Turn, moves: readonly Move[], piece: Piece): Press | 'hold' | 'hardDrop' {
    const { game } = this.controls;
    const options: RouteOptions = {
      holdsToWall: this.pace.holdsToWall,
      flips: game.mode.flip,
      fall: gravityIn(game) * this.tap,
    };
    let { plan } = turn;
    if (plan && !stillLeadsThere(plan, game, piece, options)) {
      if (++turn.slips > MOST_SLIPS.aPiece) return 'hardDrop';
      const lost = identityOf(plan);
      if (turn.slips > MOST_SLIPS.aMove)
        turn.moves = moves = moves.filter((move) => identityOf(move) !== lost);
      plan = null;
    }
    plan ??= planFor(game, piece, moves, options);
    turn.plan = { ...plan, holds: false, presses: plan.presses.slice(plan.holds ? 0 : 1) };
    return plan.holds ? 'hold' : (plan.presses[0] ?? 'hardDrop');
  }

  private press(press: Press | 'hold' | 'hardDrop', now: number): void {
    this.held = HELD[press as Press] ?? null;
    const button = this.held?.button ?? (press as Button);
    this.controls.play([now, button, 'down']);
    if (!this.held) this.controls.play([now, button, 'up']);
    const hasLocked = this.turn?.number !== this.controls.game.tally.pieces;
    this.nextAt = this.held || hasLocked ? now : now + this.tap;
  }

  /** `piece` is null once the one that it was held for has locked. */
  private keepHolding({ button, dx, dy }: Held, piece: Piece | null, now: number): void {
    const { game } = this.controls;
    if (piece && game.field.fits(piece, dx, dy)) {
      this.nextAt = Math.max(now + 1, game.nextTimerAt());
      return;
    }
    this.controls.play([now, button, 'up']);
    this.held = null;
    this.nextAt = piece ? now + this.tap : now;
  }
}
