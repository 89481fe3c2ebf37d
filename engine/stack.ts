import { Field, WELL_ROWS } from './field.ts';
import type { GameEvent } from './game-event.ts';
import { attackOf, PendingGarbage } from './garbage.ts';
import { goalOf, type Goal } from './goal.ts';
import { MODES, type Mode } from './modes.ts';
import type { Piece } from './piece.ts';
import type { GameOptions } from './replay.ts';
import { countLock, newTally, type Tally } from './scoring.ts';
import { shapeOf } from './shape.ts';
import type { Spin } from './spin.ts';

export type Status = 'playing' | 'lost' | 'finished';

/** What becomes of locked pieces: clears, their score and attack, rising garbage, and the end of the game. */
export class Stack {
  readonly field: Field;
  tally: Tally;
  readonly garbage: PendingGarbage;
  readonly goal: Goal | null;
  /** The last piece locked above the well, and its endless game has yet to make room. */
  overflows = false;
  /** Full rows that stay in the field until `collapse`. */
  private clearing: readonly number[] = [];
  private readonly mode: Mode;

  constructor(
    { mode, seed, startLevel = 1, setup }: GameOptions,
    private readonly emit: (event: GameEvent) => void,
  ) {
    this.mode = MODES[mode];
    this.field = Field.parse(setup?.rows ?? []);
    this.tally = newTally(this.mode.levelsByLines ? startLevel : 1, this.mode.levelsByLines);
    this.garbage = new PendingGarbage(seed);
    this.goal = goalOf(this.mode, seed);
  }

  get isClearing(): boolean {
    return this.clearing.length > 0;
  }

  lock(piece: Piece, spin: Spin, now: number): Status {
    const rows = this.field.place(piece);
    this.overflows = piece.y + shapeOf(piece).bottom >= WELL_ROWS;
    if (this.overflows && !this.mode.endless) {
      countLock(this.tally, 0, spin);
      return 'lost';
    }
    const clear = countLock(this.tally, rows.length, spin);
    if (!clear) return this.raiseGarbage(now);

    this.clearing = rows;
    const perfect = this.field.masks.every((mask, y) => mask === 0 || rows.includes(y));
    const attack = attackOf(clear, perfect);
    this.tally.attack += attack;
    this.emit({ kind: 'clear', clear, rows, perfect });
    const lines = this.mode.attacks ? this.garbage.cancel(attack) : 0;
    if (lines > 0) this.emit({ kind: 'attack', lines });
    this.goal?.count(rows);
    return this.goal?.linesLeft === 0 ? 'finished' : 'playing';
  }

  collapse(): void {
    this.field.remove(this.clearing);
    this.clearing = [];
  }

  /** The lowest row goes through the floor. It is no clear, and counts for nothing. */
  sink(): void {
    this.field.remove([0]);
    this.overflows = false;
  }

  private raiseGarbage(now: number): Status {
    const { lines, overflowed } = this.garbage.rise(this.field, now);
    if (lines > 0) this.emit({ kind: 'garbageRose', lines });
    return overflowed ? 'lost' : 'playing';
  }
}
