import { formOf, type Effort, type Form } from './effort.ts';
import { finesseUnder } from './finesse.ts';
import type { GameEvent } from './game-event.ts';
import type { Game } from './game.ts';
import type { Button, Input } from './input.ts';
import { MODES, type ModeName } from './modes.ts';
import type { PieceType } from './piece.ts';
import type { Spin } from './spin.ts';

export interface Placement {
  /** When it locked. */
  time: number;
  type: PieceType;
  lines: number;
  spin: Spin;
  /** The lines that its clear is worth under the replay's rules, before any handicap or cancelling. */
  attack: number;
  /** Of left, right and the turns. */
  presses: number;
  /** The least presses that would have done on an empty field; null if it was soft-dropped or `pointed`. */
  fewest: number | null;
}

export const isFault = ({ presses, fewest }: Placement): boolean => fewest !== null && presses > fewest;

export interface Analysis extends Form {
  /** In a race for lines, when each tenth was cleared. */
  readonly splits: readonly number[];
}

export const SPLIT_LINES = 10;
const STEERING: readonly Button[] = ['left', 'right', 'cw', 'ccw', 'flip'];
const UNCOUNTED = { keys: 0, judged: 0, faults: 0 };

export function splitsIn(mode: ModeName): number {
  const { goal } = MODES[mode];
  return goal?.of === 'any' ? goal.lines / SPLIT_LINES : 0;
}

/** Counts how a game is played, while it is. Its inputs go through `apply`, and its events to `hear`. */
export class Analyst {
  /** A new list with each split. */
  splits: readonly number[] = [];
  /** Of the latest lock. */
  last: Placement | null = null;
  private readonly counts = { ...UNCOUNTED };
  /** Unlike the game's own tally, an undo takes none back. */
  private locks = 0;
  private presses = 0;

  /** `placements` is filled in, for those who want more than the sums. */
  constructor(
    private readonly game: Game,
    private readonly placements?: Placement[],
  ) {}

  get effort(): Effort {
    const { time, tally, options } = this.game;
    const { pieces, attack, dug } = tally;
    return { time, pieces, attack, dug, ...(options.pointed ? UNCOUNTED : this.counts) };
  }

  get analysis(): Analysis {
    const { keysPerPiece } = formOf({ ...this.effort, pieces: this.locks });
    return { ...formOf(this.effort), keysPerPiece, splits: this.splits };
  }

  apply(input: Input): void {
    const { game } = this;
    game.advanceTo(input[0]);
    if (input[2] === 'down' && game.wouldHear(input[1])) {
      this.counts.keys++;
      if (STEERING.includes(input[1])) this.presses++;
    }
    game.apply(input);
  }

  readonly hear = (event: GameEvent): void => {
    const { kind } = event;
    if (kind === 'lock') this.judge(event);
    else if (kind === 'clear') this.countClear(event);
    // What was pressed before a hold at the spawn is for the piece that comes out.
    if (kind === 'lock' || kind === 'undo' || (kind === 'hold' && this.game.piece)) this.presses = 0;
  };

  private judge({ piece, spin, softDropped }: GameEvent & { kind: 'lock' }): void {
    const { game, counts, presses } = this;
    const isJudged = !softDropped && !game.options.pointed;
    const fewest = isJudged ? finesseUnder(game.rules.kicks).fewestFor(piece) : null;
    this.last = { time: game.time, type: piece.type, lines: 0, spin, attack: 0, presses, fewest };
    this.locks++;
    if (isJudged) counts.judged++;
    if (isFault(this.last)) counts.faults++;
    this.placements?.push(this.last);
  }

  private countClear({ clear, attack }: GameEvent & { kind: 'clear' }): void {
    const { game, last, splits } = this;
    Object.assign(last!, { lines: clear.lines, attack });
    const due = Math.min(splitsIn(game.options.mode), Math.floor(game.tally.lines / SPLIT_LINES));
    if (splits.length < due) this.splits = [...splits, game.time];
  }
}
