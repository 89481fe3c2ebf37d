import type { GameEvent, LockEvent } from '../../../engine/game-event.ts';
import { COLUMNS, garbageRow } from '../../../engine/row.ts';
import { BLANK_SNAPSHOT, type Snapshot } from '../../../engine/snapshot.ts';
import { WellReader } from '../../protocol/board-reader.ts';
import { writeClear, writeCounts, writeRoom } from '../../protocol/board-sync.ts';
import { HallState, STEP_FIELDS, Well, type Board } from '../../protocol/entities.ts';
import { CABINETS } from '../../protocol/limits.ts';
import { afterStep, isFull, writeKeyframe, writePlace, writeStep } from '../../protocol/well.ts';
import type { Contents, Step } from '../../protocol/well.ts';

/** By their holes. */
const GARBAGE_ROWS = Array.from({ length: COLUMNS }, (_, hole) => garbageRow(hole));

function blankWell(): Well {
  const well = new Well();
  for (const field of STEP_FIELDS) well[field] = 0;
  well.assign({ place: 0, band: 0 });
  writeKeyframe(well, BLANK_SNAPSHOT, 0);
  return well;
}

/** With no entity yet, and a well for each cabinet. */
export function newHallState(): HallState {
  const state = new HallState();
  state.wells.push(...Array.from({ length: CABINETS }, blankWell));
  return state;
}

const hasRowsOf = ({ rows }: Contents, snapshot: Snapshot): boolean =>
  rows.every((row, y) => row === snapshot.rows[y]);

const hasQueueOf = ({ next }: Contents, snapshot: Snapshot): boolean =>
  next.length === snapshot.next.length && next.every((type, index) => type === snapshot.next[index]);

const shows = (contents: Contents, snapshot: Snapshot): boolean =>
  contents.pieces === snapshot.pieces &&
  contents.hold === snapshot.hold &&
  contents.holdUsed === snapshot.holdUsed &&
  (!snapshot.piece || snapshot.piece.type === contents.inPlay) &&
  hasQueueOf(contents, snapshot) &&
  hasRowsOf(contents, snapshot);

/** The garbage that would push these rows up into the snapshot's, if any would. */
function risesTo({ rows: before }: Contents, { rows }: Snapshot): Step[] {
  const rises: { hole: number; lines: number }[] = [];
  for (let lines = 1; GARBAGE_ROWS.includes(rows[lines - 1]); lines++) {
    const hole = GARBAGE_ROWS.indexOf(rows[lines - 1]);
    if (rises[0]?.hole === hole) rises[0].lines++;
    else rises.unshift({ hole, lines: 1 });
    if (before.subarray(0, -lines).every((row, y) => row === rows[y + lines]))
      return rises.map((rise) => ({ rise }));
  }
  return [];
}

/** The likeliest way from one to the other. */
function stepsTo(before: Contents, snapshot: Snapshot, lock: LockEvent | null): Step[] {
  const dealt = hasQueueOf(before, snapshot) ? null : snapshot.next.at(-1);
  const holds = snapshot.holdUsed && (Boolean(dealt) || !before.holdUsed);
  const collapses = afterStep(before, { lock }).rows.some(isFull) && !Array.from(snapshot.rows).some(isFull);
  const step = { lock, collapses, dealt, holds };
  const after = afterStep(before, step);
  return hasRowsOf(after, snapshot) ? [step] : [step, ...risesTo(after, snapshot)];
}

/**
 * Writes a game to a board. It guesses at the steps, and reads them back as a page will. Whatever they do not
 * explain, such as an undo or a backlog, becomes a keyframe.
 */
export class SnapshotWriter {
  private readonly well: Well;
  private readonly reader: WellReader;
  /** The latest since the last snapshot. */
  private lock: LockEvent | null = null;

  constructor(
    private readonly board: Board,
    well: Well,
  ) {
    board.assign({ lastClear: 0, lastPoints: 0, lastWorth: 0, lastRoom: 0 });
    board.well = this.well = well;
    this.reader = new WellReader(well);
    this.write(BLANK_SNAPSHOT);
  }

  note(event: GameEvent): void {
    if (event.kind === 'lock') this.lock = event;
    else if (event.kind === 'clear') writeClear(this.board, event);
    else if (event.kind === 'makingRoom') writeRoom(this.board, event.lines);
  }

  write(snapshot: Snapshot): void {
    const { reader } = this;
    writeCounts(this.board, snapshot);
    if (this.lock || !shows(reader.contents, snapshot)) this.writeContents(snapshot);
    writePlace(this.well, reader.contents, snapshot.piece);
  }

  private writeContents(snapshot: Snapshot): void {
    const { well, reader, lock } = this;
    this.lock = null;
    const steps = stepsTo(reader.contents, snapshot, lock);
    let { serial } = reader;
    for (const step of steps) writeStep(well, serial++, step);
    const fits = serial - well.firstStep < STEP_FIELDS.length;
    if (fits) reader.catchUp();
    if (fits && shows(reader.contents, snapshot)) return;
    writeKeyframe(well, snapshot, serial);
    reader.catchUp();
  }
}
