import { Field, WELL_ROWS } from './field.ts';
import type { GameEvent } from './game-event.ts';
import { PendingGarbage } from './garbage.ts';
import { goalOf, type Goal } from './goal.ts';
import { MODES, type Mode } from './modes.ts';
import type { Piece } from './piece.ts';
import type { GameOptions } from './replay.ts';
import { hasGrey } from './row.ts';
import { ruleSetOf, surgeOf, type RuleSet } from './rule-sets.ts';
import { backToBacksOf, countLock, newTally, type Tally } from './scoring.ts';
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
  private readonly rules: RuleSet;
  private readonly multiplier: number;
  /** The part of a line that the multiplier has left over. It is in quarters, and so exact. */
  private carried = 0;

  constructor(
    options: GameOptions,
    private readonly emit: (event: GameEvent) => void,
  ) {
    const { mode, seed, startLevel = 1, setup, garbageMultiplier = 1 } = options;
    this.mode = MODES[mode];
    this.rules = ruleSetOf(options);
    this.multiplier = garbageMultiplier;
    this.field = Field.parse(setup?.rows ?? []);
    this.tally = newTally(this.mode.levelsByLines ? startLevel : 1, this.mode.levelsByLines);
    this.garbage = new PendingGarbage(seed);
    this.goal = goalOf(this.mode, seed);
  }

  get isClearing(): boolean {
    return this.clearing.length > 0;
  }

  /** What the back-to-back chain would send if it ended now. */
  get surge(): number {
    return surgeOf(this.rules, backToBacksOf(this.tally));
  }

  lock(piece: Piece, spin: Spin, now: number): Status {
    const rows = this.field.place(piece);
    this.overflows = piece.y + shapeOf(piece).bottom >= WELL_ROWS;
    if (this.overflows && !this.mode.endless) {
      countLock(this.tally, 0, spin);
      return 'lost';
    }
    const { field, tally, rules } = this;
    const perfect = rows.length > 0 && field.holdsOnly(rows);
    const stored = this.surge;
    const clear = countLock(tally, rows.length, spin, perfect && rules.perfectChains);
    if (!clear) return this.raiseGarbage(now);

    this.clearing = rows;
    let dug = 0;
    for (const y of rows) if (hasGrey(field.rows[y])) dug++;
    const surge = tally.chain === 0 ? stored : 0;
    const attack = rules.attackOf(clear, { perfect, digs: dug > 0, surge });
    tally.dug += dug;
    tally.attack += attack;
    this.emit({ kind: 'clear', clear, rows, perfect, type: piece.type, attack, surge });
    if (this.mode.attacks) this.send(attack);
    this.goal?.count(rows);
    return this.goal?.linesLeft === 0 ? 'finished' : 'playing';
  }

  collapse(): void {
    if (!this.isClearing) return;
    this.field.remove(this.clearing);
    this.clearing = [];
  }

  /** The lowest row goes through the floor. It is no clear, and counts for nothing. */
  sink(): void {
    this.field.remove([0]);
    this.overflows = false;
  }

  private send(attack: number): void {
    const worth = this.carried + attack * this.multiplier;
    this.carried = worth % 1;
    const lines = this.garbage.cancel(worth - this.carried);
    if (lines > 0) this.emit({ kind: 'attack', lines });
  }

  private raiseGarbage(now: number): Status {
    if (this.garbage.lines === 0) return 'playing';
    const { lines, overflowed } = this.garbage.rise(this.field, now);
    if (lines > 0) this.emit({ kind: 'garbageRose', lines });
    return overflowed ? 'lost' : 'playing';
  }
}
