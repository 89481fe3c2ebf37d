// A board's counts and rarer events. What changes with every piece is in its well.
import type { ClearEvent, GameEvent } from '../../engine/game-event.ts';
import { colourOf, PIECE_TYPES } from '../../engine/piece.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import { SPINS } from '../../engine/spin.ts';
import { bitFields } from './bit-fields.ts';
import type { Board } from './entities.ts';

// Patches merge events, so a serial number tells one from an equal one before it.
const CLEAR = bitFields({ serial: 8, lowest: 6, rows: 4, spin: 2, backToBack: 1, perfect: 1, ren: 10 });
const WORTH = bitFields({ colour: 3, attack: 14, surge: 14 });
const ROOM = bitFields({ serial: 8, lines: 6 });

/** Those of the snapshot's numbers that have a field of their own. */
const COUNTS = [
  'score',
  'lines',
  'level',
  'linesLeft',
  'pendingGarbage',
  'risingGarbage',
  'attack',
  'dug',
  'backToBacks',
  'surge',
  'ren',
] as const;

export function writeCounts(board: Board, snapshot: Snapshot): void {
  for (const count of COUNTS) board[count] = snapshot[count];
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
  return { kind: 'clear', clear, rows, perfect: perfect === 1, type: PIECE_TYPES[colour - 1], attack, surge };
}

export function writeRoom(board: Board, lines: number): void {
  board.lastRoom = ROOM.pack({ serial: ROOM.unpack(board.lastRoom).serial + 1, lines });
}

export function readRoom(board: Board): GameEvent {
  return { kind: 'makingRoom', lines: ROOM.unpack(board.lastRoom).lines };
}
