import type { LockEvent } from '../../engine/game-event.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import { STEP_FIELDS, type Board, type Well } from './entities.ts';
import { afterStep, readKeyframe, readPlace, readStep, type Contents } from './well.ts';

/** Follows a well's steps, taking each once. */
export class WellReader {
  contents: Contents;
  /** The serial of the next step to come. */
  serial: number;
  private firstStep: number;

  constructor(private readonly well: Well) {
    this.contents = readKeyframe(well);
    this.serial = this.firstStep = well.firstStep;
    this.catchUp();
  }

  catchUp(): void {
    const { well } = this;
    // Every keyframe follows a step, so no two have the same first.
    if (well.firstStep !== this.firstStep) {
      this.contents = readKeyframe(well);
      this.serial = this.firstStep = well.firstStep;
    }
    for (let step; (step = readStep(well, this.serial)); this.serial++)
      this.contents = afterStep(this.contents, step);
  }
}

const hasCountsOf = (board: Board, snapshot: Snapshot): boolean =>
  board.score === snapshot.score &&
  board.lines === snapshot.lines &&
  board.level === snapshot.level &&
  board.linesLeft === snapshot.linesLeft &&
  board.pendingGarbage === snapshot.pendingGarbage &&
  board.risingGarbage === snapshot.risingGarbage &&
  board.attack === snapshot.attack &&
  board.dug === snapshot.dug &&
  board.backToBacks === snapshot.backToBacks &&
  board.surge === snapshot.surge &&
  board.ren === snapshot.ren;

/** Reads a board at each patch. A patch that leaves it alone makes nothing, and a move makes no new rows or queue. */
export class BoardReader {
  snapshot: Snapshot;
  private readonly well: Well;
  private readonly steps: WellReader;
  private place = 0;
  private band = 0;
  /** Locks before this step have been told of. */
  private toldUpTo: number;

  constructor(private readonly board: Board) {
    this.well = board.well;
    this.steps = new WellReader(this.well);
    this.toldUpTo = this.steps.serial;
    this.snapshot = this.describe();
  }

  /** The same object as before, if nothing has changed. */
  read(): Snapshot {
    const { well, steps } = this;
    const { contents } = steps;
    steps.catchUp();
    const isSame = contents === steps.contents && well.place === this.place && well.band === this.band;
    if (!isSame || !hasCountsOf(this.board, this.snapshot)) this.snapshot = this.describe();
    return this.snapshot;
  }

  /** The latest of those that have been read since this was last called. */
  takeLock(): LockEvent | null {
    const { serial } = this.steps;
    const oldest = Math.max(this.toldUpTo, serial - STEP_FIELDS.length);
    this.toldUpTo = serial;
    for (let at = serial - 1; at >= oldest; at--) {
      const lock = readStep(this.well, at)?.lock;
      if (lock) return lock;
    }
    return null;
  }

  private describe(): Snapshot {
    const { board, well } = this;
    const { contents } = this.steps;
    const { rows, pieces, hold, holdUsed, next } = contents;
    this.place = well.place;
    this.band = well.band;
    return {
      rows,
      piece: readPlace(well, contents),
      hold,
      holdUsed,
      next,
      score: board.score,
      lines: board.lines,
      level: board.level,
      pieces,
      linesLeft: board.linesLeft,
      pendingGarbage: board.pendingGarbage,
      risingGarbage: board.risingGarbage,
      attack: board.attack,
      dug: board.dug,
      backToBacks: board.backToBacks,
      surge: board.surge,
      ren: board.ren,
    };
  }
}
