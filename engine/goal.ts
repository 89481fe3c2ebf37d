import type { Field } from './field.ts';
import { holeGenerator } from './garbage.ts';
import type { Mode } from './modes.ts';
import type { Random } from './random.ts';
import { COLUMNS, garbageRow } from './row.ts';

/** The lines that a sprint or a dig still asks for. */
export interface Goal {
  readonly linesLeft: number;
  count(clearedRows: readonly number[]): void;
  /** Called before each spawn. */
  prepare(field: Field): void;
}

class AnyLines implements Goal {
  constructor(public linesLeft: number) {}

  count(clearedRows: readonly number[]): void {
    this.linesLeft = Math.max(0, this.linesLeft - clearedRows.length);
  }

  prepare(): void {}
}

const MOST_GARBAGE_SHOWN = 9;

class GarbageLines implements Goal {
  /** They rise from below, so they are always the lowest rows. */
  private shown = 0;
  private lastHole: number;

  constructor(
    public linesLeft: number,
    private readonly holes: Random,
  ) {
    this.lastHole = holes.below(COLUMNS);
  }

  count(clearedRows: readonly number[]): void {
    const dug = clearedRows.filter((y) => y < this.shown).length;
    this.shown -= dug;
    this.linesLeft -= dug;
  }

  prepare(field: Field): void {
    for (; this.shown < Math.min(MOST_GARBAGE_SHOWN, this.linesLeft); this.shown++) {
      this.lastHole = (this.lastHole + 1 + this.holes.below(COLUMNS - 1)) % COLUMNS;
      field.raise(garbageRow(this.lastHole));
    }
  }
}

export function goalOf({ goal }: Mode, seed: number): Goal | null {
  if (!goal) return null;
  return goal.of === 'any' ? new AnyLines(goal.lines) : new GarbageLines(goal.lines, holeGenerator(seed));
}
