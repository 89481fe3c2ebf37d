import { Game } from '../../../engine/game.ts';
import type { Handling } from '../../../engine/handling.ts';
import type { Button } from '../../../engine/input.ts';
import { cellsOf } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';

/** The floor is raised to here, so that the well is shallow enough for a menu. */
const FLOOR = 15;
const ROWS = 7;
/** Left to itself it holds each of these in turn, for a beat. */
const DEMONSTRATION: readonly (Button | null)[] = ['left', 'right', 'left', 'softDrop', 'hardDrop'];
const BEAT = 1100;
/** It waits this long after somebody has touched it. */
const COURTESY = 6000;

/** One piece in the real engine, to feel the handling by. Nothing is kept: a piece that locks comes back. */
export class TestWell {
  private game: Game;
  private origin: number;
  private demonstrated: Button | null = null;
  private touchedAt = -Infinity;

  constructor(
    private handling: Handling,
    now: number,
  ) {
    this.origin = now;
    this.game = this.newGame();
  }

  /** From the top: a letter for the piece, a small one for its ghost. */
  get rows(): string[] {
    const { piece, field } = this.game;
    const cells = Array.from({ length: ROWS }, () => Array<string>(COLUMNS).fill('_'));
    if (piece) {
      const ghost = { ...piece, y: piece.y - field.dropDistance(piece) };
      for (const [shown, letter] of [
        [ghost, piece.type.toLowerCase()],
        [piece, piece.type],
      ] as const)
        for (const [x, y] of cellsOf(shown)) if (y < FLOOR + ROWS) cells[FLOOR + ROWS - 1 - y][x] = letter;
    }
    return cells.map((row) => row.join(''));
  }

  button(button: Button, down: boolean, at: number): void {
    this.demonstrate(null, at);
    this.touchedAt = at;
    this.apply(button, down, at);
  }

  /** Each frame; true if it looks different. With `demonstrates`, it plays by itself while nobody else does. */
  update(handling: Handling, demonstrates: boolean, now: number): boolean {
    const before = this.game.piece;
    if (handling !== this.handling) {
      Object.assign(this, { handling, origin: now, demonstrated: null });
      this.game = this.newGame();
    }
    const isIdle = demonstrates && now - this.touchedAt > COURTESY;
    this.demonstrate(
      isIdle ? DEMONSTRATION[Math.floor((now - this.origin) / BEAT) % DEMONSTRATION.length] : null,
      now,
    );
    this.game.advanceTo(this.timeAt(now));
    return this.game.piece !== before;
  }

  private newGame(): Game {
    const setup = { rows: Array<string>(FLOOR).fill('X'.repeat(COLUMNS)), queue: 'T' };
    return new Game({ mode: 'practice', seed: 0, gravity: false, handling: this.handling, setup });
  }

  private timeAt(at: number): number {
    return Math.max(this.game.time, Math.floor(at - this.origin));
  }

  private demonstrate(button: Button | null, at: number): void {
    if (button === this.demonstrated) return;
    if (this.demonstrated) this.apply(this.demonstrated, false, at);
    if (button) this.apply(button, true, at);
    this.demonstrated = button;
  }

  private apply(button: Button, down: boolean, at: number): void {
    const { game } = this;
    game.apply([this.timeAt(at), button, down ? 'down' : 'up']);
    if (game.tally.pieces > 0) game.apply([game.time, 'undo']);
  }
}
