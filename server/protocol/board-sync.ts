import type { ClearEvent, GameEvent, LockEvent } from '../../engine/game-event.ts';
import { MOST_NEXT_SHOWN } from '../../engine/modes.ts';
import { colourOf, PIECE_TYPES, type Piece, type PieceType, type Rotation } from '../../engine/piece.ts';
import { SHOWN_ROWS, type Snapshot } from '../../engine/snapshot.ts';
import { SPINS } from '../../engine/spin.ts';
import { bitFields } from './bit-fields.ts';
import type { Board } from './entities.ts';

const PIECE = bitFields({ colour: 3, rotation: 2, x: 4, y: 6 });
const UPCOMING = bitFields({ next: 3 * MOST_NEXT_SHOWN, hold: 3, holdUsed: 1 });
// Patches merge events, so a serial number tells one lock or clear from an equal one before it.
const LOCK = bitFields({ serial: 6, piece: 15, hardDrop: 1, dropped: 6, spin: 2, softDropped: 1 });
const CLEAR = bitFields({ serial: 8, lowest: 6, rows: 4, spin: 2, backToBack: 1, perfect: 1, ren: 10 });
const WORTH = bitFields({ colour: 3, attack: 14, surge: 14 });
const ROOM = bitFields({ serial: 8, lines: 6 });

/** The snapshot's numbers, each of which has a field of its own. */
export const COUNTS = [
  'score',
  'lines',
  'level',
  'pieces',
  'linesLeft',
  'pendingGarbage',
  'risingGarbage',
  'attack',
  'dug',
  'backToBacks',
  'surge',
  'ren',
] as const;
type Counts = Pick<Snapshot, (typeof COUNTS)[number]>;

const typeOf = (colour: number): PieceType | null => PIECE_TYPES[colour - 1] ?? null;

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

export function writeSnapshot(board: Board, snapshot: Snapshot): void {
  for (let y = 0; y < SHOWN_ROWS; y++) {
    if (board.rows[y] !== snapshot.rows[y]) board.rows[y] = snapshot.rows[y];
  }
  board.piece = packPiece(snapshot.piece);
  board.upcoming = UPCOMING.pack({
    next: snapshot.next.reduceRight((packed, type) => (packed << 3) | colourOf(type), 0),
    hold: snapshot.hold ? colourOf(snapshot.hold) : 0,
    holdUsed: Number(snapshot.holdUsed),
  });
  for (const count of COUNTS) board[count] = snapshot[count];
}

export function readSnapshot(board: Board): Snapshot {
  const upcoming = UPCOMING.unpack(board.upcoming);
  const next: PieceType[] = [];
  for (let packed = upcoming.next; packed > 0; packed >>= 3) next.push(PIECE_TYPES[(packed & 7) - 1]);
  return {
    rows: Uint32Array.from(board.rows),
    piece: unpackPiece(board.piece),
    hold: typeOf(upcoming.hold),
    holdUsed: upcoming.holdUsed === 1,
    next,
    ...(Object.fromEntries(COUNTS.map((count) => [count, board[count]])) as Counts),
  };
}

export function writeLock(board: Board, { piece, dropped, spin, softDropped }: LockEvent): void {
  board.lastLock = LOCK.pack({
    serial: LOCK.unpack(board.lastLock).serial + 1,
    piece: packPiece(piece),
    hardDrop: Number(dropped !== null),
    dropped: dropped ?? 0,
    spin: SPINS.indexOf(spin),
    softDropped: Number(softDropped),
  });
}

export function readLock(board: Board): LockEvent | null {
  const lock = LOCK.unpack(board.lastLock);
  const piece = unpackPiece(lock.piece);
  const dropped = lock.hardDrop ? lock.dropped : null;
  return (
    piece && { kind: 'lock', piece, dropped, spin: SPINS[lock.spin], softDropped: lock.softDropped === 1 }
  );
}

export function writeClear(board: Board, { clear, rows, perfect, type, attack, surge }: ClearEvent): void {
  board.lastWorth = WORTH.pack({ colour: colourOf(type), attack, surge });
  board.lastPoints = clear.points;
  board.lastClear = CLEAR.pack({
    serial: CLEAR.unpack(board.lastClear).serial + 1,
    lowest: rows[0],
    rows: rows.reduce((mask, y) => mask | (1 << (y - rows[0])), 0),
    spin: SPINS.indexOf(clear.spin),
    backToBack: Number(clear.backToBack),
    perfect: Number(perfect),
    ren: clear.ren,
  });
}

export function readClear(board: Board): ClearEvent | null {
  const { lowest, rows: mask, spin, backToBack, perfect, ren } = CLEAR.unpack(board.lastClear);
  const rows = [0, 1, 2, 3].filter((above) => mask & (1 << above)).map((above) => lowest + above);
  if (rows.length === 0) return null;
  const clear = {
    lines: rows.length,
    spin: SPINS[spin],
    backToBack: backToBack === 1,
    ren,
    points: board.lastPoints,
  };
  const { colour, attack, surge } = WORTH.unpack(board.lastWorth);
  return { kind: 'clear', clear, rows, perfect: perfect === 1, type: typeOf(colour)!, attack, surge };
}

export function writeRoom(board: Board, lines: number): void {
  board.lastRoom = ROOM.pack({ serial: ROOM.unpack(board.lastRoom).serial + 1, lines });
}

export function readRoom(board: Board): GameEvent {
  return { kind: 'makingRoom', lines: ROOM.unpack(board.lastRoom).lines };
}
