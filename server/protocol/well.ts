// A well is synced as a keyframe and the steps since then. What it holds follows from its fields alone, so it is
// right for a late joiner, and however many patches were merged.
import type { LockEvent } from '../../engine/game-event.ts';
import { MOST_NEXT_SHOWN } from '../../engine/modes.ts';
import { colourOf, offsetsOf, PIECE_TYPES, spawned } from '../../engine/piece.ts';
import type { Piece, PieceType, Rotation } from '../../engine/piece.ts';
import { COLUMNS, FULL_MASK, garbageRow, maskOf, withCell, type Row } from '../../engine/row.ts';
import { SHOWN_ROWS, type Snapshot } from '../../engine/snapshot.ts';
import { SPINS } from '../../engine/spin.ts';
import { bitFields } from './bit-fields.ts';
import { ROW_FIELDS, STEP_FIELDS, type Well } from './entities.ts';

const PIECE = bitFields({ colour: 3, rotation: 2, x: 4, y: 6 });
const UPCOMING = bitFields({ next: 3 * MOST_NEXT_SHOWN, hold: 3, holdUsed: 1, inPlay: 3 });
const LOCK = bitFields({ piece: 15, droppedPlusOne: 6, spin: 2, softDropped: 1 });
const RISE = bitFields({ hole: 4, lines: 5 });
/** `what` is a `RISE` if it `rises`; otherwise a `LOCK`, or 0. `lap` tells it from the step that had its field before. */
const STEP = bitFields({ what: 24, rises: 1, collapses: 1, dealt: 3, holds: 1, lap: 1 });

/** A well's `place` is one byte: the piece's column, its rotation, its row within a band, and its `parity`. */
const BAND_ROWS = 3;
const NO_PIECE = BAND_ROWS * 4 * COLUMNS;

/** The part of a snapshot that steps change. */
export interface Contents extends Pick<Snapshot, 'pieces' | 'hold' | 'holdUsed' | 'next'> {
  readonly rows: Uint32Array;
  /** The piece in play, or the last that was. */
  readonly inPlay: PieceType | null;
  /** Flips with each new piece. A place of the other parity is left over, so spawning costs no write. */
  readonly parity: number;
}

/** Whichever of these it has, in this order. */
export interface Step {
  readonly lock?: LockEvent | null;
  /** Never with a lock. */
  readonly rise?: { readonly hole: number; readonly lines: number } | null;
  /** Full rows go. */
  readonly collapses?: boolean;
  /** The next piece comes into play, and this one joins the queue. */
  readonly dealt?: PieceType | null;
  /** The piece in play and the held one change places. */
  readonly holds?: boolean;
}

const typeOf = (colour: number): PieceType | null => (colour === 0 ? null : PIECE_TYPES[colour - 1]);
const colourOrNone = (type: PieceType | null | undefined): number => (type ? colourOf(type) : 0);
const fieldOf = (serial: number): (typeof STEP_FIELDS)[number] => STEP_FIELDS[serial % STEP_FIELDS.length];
/** The first is 1, so that a field which is still 0 holds no step. */
const lapOf = (serial: number): number => 1 - (Math.floor(serial / STEP_FIELDS.length) % 2);
const LAP_BIT = STEP.pack({ what: 0, rises: 0, collapses: 0, dealt: 0, holds: 0, lap: 1 });

export const isFull = (row: Row): boolean => row !== 0 && maskOf(row) === FULL_MASK;

export function packPiece(piece: Piece | null): number {
  return piece
    ? PIECE.pack({ colour: colourOf(piece.type), rotation: piece.rotation, x: piece.x, y: piece.y })
    : 0;
}

export function unpackPiece(packed: number): Piece | null {
  const { colour, rotation, x, y } = PIECE.unpack(packed);
  const type = typeOf(colour);
  return type && { type, rotation: rotation as Rotation, x, y };
}

export function readPlace({ place, band }: Well, { inPlay: type, parity }: Contents): Piece | null {
  if (!type) return null;
  if ((place & 1) !== parity) return spawned(type);
  const spot = place >> 1;
  if (spot === NO_PIECE) return null;
  const rowAndRotation = Math.floor(spot / COLUMNS);
  const y = band * BAND_ROWS + (rowAndRotation >> 2);
  return { type, rotation: (rowAndRotation & 3) as Rotation, x: spot % COLUMNS, y };
}

export function writePlace(well: Well, contents: Contents, piece: Piece | null): void {
  const shown = readPlace(well, contents);
  if (shown?.x === piece?.x && shown?.y === piece?.y && shown?.rotation === piece?.rotation) return;
  const spot = piece ? ((piece.y % BAND_ROWS) * 4 + piece.rotation) * COLUMNS + piece.x : NO_PIECE;
  well.place = (spot << 1) | contents.parity;
  if (piece) well.band = Math.floor(piece.y / BAND_ROWS);
}

/** `firstStep` is the serial of the next step to come. */
export function writeKeyframe(well: Well, snapshot: Snapshot, firstStep: number): void {
  ROW_FIELDS.forEach((field, y) => (well[field] = snapshot.rows[y]));
  well.upcoming = UPCOMING.pack({
    next: snapshot.next.reduceRight((packed, type) => (packed << 3) | colourOf(type), 0),
    hold: colourOrNone(snapshot.hold),
    holdUsed: Number(snapshot.holdUsed),
    inPlay: colourOrNone(snapshot.piece?.type),
  });
  well.pieces = snapshot.pieces;
  well.firstStep = firstStep;
}

export function readKeyframe(well: Well): Contents {
  const { next: packedNext, hold, holdUsed, inPlay } = UPCOMING.unpack(well.upcoming);
  const next: PieceType[] = [];
  for (let packed = packedNext; packed > 0; packed >>= 3) next.push(typeOf(packed & 7)!);
  const rows = new Uint32Array(SHOWN_ROWS);
  ROW_FIELDS.forEach((field, y) => (rows[y] = well[field]));
  return {
    rows,
    pieces: well.pieces,
    hold: typeOf(hold),
    holdUsed: holdUsed === 1,
    next,
    inPlay: typeOf(inPlay),
    parity: 0,
  };
}

function packLock({ piece, dropped, spin, softDropped }: LockEvent): number {
  return LOCK.pack({
    piece: packPiece(piece),
    droppedPlusOne: (dropped ?? -1) + 1,
    spin: SPINS.indexOf(spin),
    softDropped: Number(softDropped),
  });
}

function unpackLock(packed: number): LockEvent | null {
  const { piece: packedPiece, droppedPlusOne, spin, softDropped } = LOCK.unpack(packed);
  const piece = unpackPiece(packedPiece);
  const dropped = droppedPlusOne === 0 ? null : droppedPlusOne - 1;
  return piece && { kind: 'lock', piece, dropped, spin: SPINS[spin], softDropped: softDropped === 1 };
}

export function writeStep(well: Well, serial: number, { lock, rise, collapses, dealt, holds }: Step): void {
  well[fieldOf(serial)] = STEP.pack({
    what: rise ? RISE.pack(rise) : lock ? packLock(lock) : 0,
    rises: rise ? 1 : 0,
    collapses: collapses ? 1 : 0,
    dealt: colourOrNone(dealt),
    holds: holds ? 1 : 0,
    lap: lapOf(serial),
  });
}

/** Null for one that is still to come, or whose field the next lap has taken. */
export function readStep(well: Well, serial: number): Step | null {
  const packed = well[fieldOf(serial)];
  if ((packed & LAP_BIT) !== lapOf(serial) * LAP_BIT) return null;
  const { what, rises, collapses, dealt, holds } = STEP.unpack(packed);
  return {
    lock: rises ? null : unpackLock(what),
    rise: rises ? RISE.unpack(what) : null,
    collapses: collapses === 1,
    dealt: typeOf(dealt),
    holds: holds === 1,
  };
}

function rowsAfter(before: Uint32Array, { lock, rise, collapses }: Step): Uint32Array {
  if (!lock && !rise && !collapses) return before;
  const rows = before.slice();
  if (lock) {
    const { type, rotation, x, y } = lock.piece;
    for (const [dx, dy] of offsetsOf(type, rotation))
      if (y + dy < SHOWN_ROWS) rows[y + dy] = withCell(rows[y + dy], x + dx, colourOf(type));
  }
  if (rise) rows.copyWithin(rise.lines, 0).fill(garbageRow(rise.hole), 0, rise.lines);
  if (!collapses) return rows;
  let kept = 0;
  for (let y = 0; y < SHOWN_ROWS; y++) if (!isFull(rows[y])) rows[kept++] = rows[y];
  return rows.fill(0, kept);
}

/** What the step leaves alone stays the same object. */
export function afterStep(before: Contents, step: Step): Contents {
  let { hold, holdUsed, next, inPlay } = before;
  if (step.dealt) {
    inPlay = next[0] ?? null;
    next = [...next.slice(1), step.dealt];
    holdUsed = false;
  }
  if (step.holds) [inPlay, hold, holdUsed] = [hold, inPlay, true];
  const pieces = before.pieces + (step.lock ? 1 : 0);
  const parity = step.dealt || step.holds ? 1 - before.parity : before.parity;
  return { rows: rowsAfter(before.rows, step), pieces, hold, holdUsed, next, inPlay, parity };
}
