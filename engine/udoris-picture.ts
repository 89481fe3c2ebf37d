// A Udoris string is a picture: the falling piece and its ghost are drawn among the locked cells.
import { Field, WELL_ROWS } from './field.ts';
import { cellsOf, moved, PIECE_TYPES, ROTATIONS, spawned, type Piece } from './piece.ts';
import type { Setup } from './replay.ts';
import { COLUMNS, FULL_MASK } from './row.ts';
import { GHOST_HIDDEN_FROM_LEVEL, SHOWN_ROWS, type Snapshot } from './snapshot.ts';
import { NEXT_SHOWN, type UdorisBoard, type UdorisCell } from './udoris-board.ts';
import { decodeUdoris, encodeUdoris, GREY_STAND_IN } from './udoris.ts';

/** More glowing rows than a piece can clear would not fit in the string. */
const MOST_CLEARING = 4 * COLUMNS;

type UdorisLoss = 'garbage' | 'piecePlace' | 'piece' | 'topRows';

const wellOf = ({ rows }: Field): string[] => Field.of(rows.subarray(0, WELL_ROWS)).format();
const sameCell = (a: UdorisCell, b: UdorisCell): boolean => a.x === b.x && a.y === b.y;

function cellsInWell(piece: Piece): UdorisCell[] {
  return cellsOf(piece)
    .map(([x, y]) => ({ x, y }))
    .filter(({ y }) => y < WELL_ROWS);
}

/** The part of the ghost that the piece itself does not cover. */
function ghostCells(field: Field, piece: Piece): UdorisCell[] {
  const covered = cellsInWell(piece);
  const landed = moved(piece, 0, -field.dropDistance(piece));
  return cellsInWell(landed).filter((cell) => !covered.some((other) => sameCell(cell, other)));
}

const shownNext = (next: Snapshot['next']): string => next.slice(0, NEXT_SHOWN).join('');

function draw(
  { rows, hold, next }: Snapshot,
  over: boolean,
  piece: Piece | null,
  withGhost: boolean,
): string {
  const field = Field.of(rows);
  const full: UdorisCell[] = [];
  for (let y = 0; y < WELL_ROWS && !over && !piece; y++) {
    if (field.masks[y] === FULL_MASK) for (let x = 0; x < COLUMNS; x++) full.push({ x, y });
  }
  const ghosts =
    piece && withGhost ? ghostCells(field, piece).map((cell) => ({ ...cell, type: piece.type })) : [];
  if (piece) field.place(piece);
  return encodeUdoris({
    counter: 1,
    next: shownNext(next).padEnd(NEXT_SHOWN, '_'),
    hold,
    over,
    rows: wellOf(field).map((row) => row.replaceAll('X', GREY_STAND_IN)),
    ghosts,
    clearing: full.slice(0, MOST_CLEARING),
  });
}

/** The picture as it is, unless its piece would be read as part of the stack: then with the piece lifted clear. */
function nearest(snapshot: Snapshot, over: boolean): { code: string; lost: UdorisLoss[] } {
  const { piece, level } = snapshot;
  const asItIs = draw(snapshot, over, piece, level < GHOST_HIDDEN_FROM_LEVEL);
  if (!piece || over) return { code: asItIs, lost: [] };
  const stack = decodeUdoris(draw(snapshot, false, null, false)).rows.join();
  const keepsPiece = (code: string): boolean => {
    const { rows = [], queue } = readUdoris(code);
    return rows.join() === stack && queue === piece.type + shownNext(snapshot.next);
  };
  if (keepsPiece(asItIs)) return { code: asItIs, lost: [] };
  const field = Field.of(snapshot.rows);
  for (const place of [piece, moved(piece, 0, 1), spawned(piece.type)].filter((place) => field.fits(place))) {
    const code = draw(snapshot, false, place, true);
    if (keepsPiece(code)) return { code, lost: place === piece ? [] : ['piecePlace'] };
  }
  return { code: asItIs, lost: ['piece'] };
}

/** The nearest thing that the string can hold. */
export function writeUdoris(snapshot: Snapshot, over: boolean): string {
  return nearest(snapshot, over).code;
}

export function lostInUdoris(snapshot: Snapshot, over: boolean): UdorisLoss[] {
  const field = Field.of(snapshot.rows);
  const { lost } = nearest(snapshot, over);
  if (!over && wellOf(field).join().includes('X')) lost.push('garbage');
  if (field.height > WELL_ROWS) lost.push('topRows');
  return lost;
}

/** Every piece whose cells in the well are all drawn in its colour, those with the most in sight first. */
function piecesDrawn({ rows }: UdorisBoard): Piece[] {
  const letterAt = ({ x, y }: UdorisCell): string | undefined => rows[WELL_ROWS - 1 - y]?.[x];
  const pieces: Piece[] = [];
  for (let place = 0; place < SHOWN_ROWS * COLUMNS; place++) {
    const centre = { x: place % COLUMNS, y: Math.floor(place / COLUMNS) };
    for (const type of PIECE_TYPES.filter((type) => centre.y >= WELL_ROWS || letterAt(centre) === type)) {
      for (const rotation of ROTATIONS) {
        const piece = { type, rotation, ...centre };
        if (cellsInWell(piece).every((cell) => letterAt(cell) === type)) pieces.push(piece);
      }
    }
  }
  return pieces.sort((a, b) => cellsInWell(b).length - cellsInWell(a).length);
}

function rowsWithout({ rows }: UdorisBoard, piece: Piece): string[] {
  const letters = rows.map((row) => [...row]);
  for (const { x, y } of cellsInWell(piece)) letters[WELL_ROWS - 1 - y][x] = '_';
  return letters.map((row) => row.join(''));
}

/** It casts the ghost that is drawn; or, where ghosts are hidden, it hangs in the open. */
function isFalling(board: UdorisBoard, piece: Piece): boolean {
  const { ghosts } = board;
  const shown = cellsInWell(piece);
  if (ghosts.length > 0 ? ghosts[0].type !== piece.type : shown.length === 0) return false;
  const field = Field.parse(rowsWithout(board, piece));
  if (!field.fits(piece)) return false;
  const cast = ghostCells(field, piece);
  if (ghosts.length === 0) {
    const roofed = shown.some(({ x, y }) => field.masks.subarray(y).some((mask) => mask & (1 << x)));
    return cast.length > 0 && !roofed;
  }
  return cast.length === ghosts.length && cast.every((cell) => ghosts.some((ghost) => sameCell(cell, ghost)));
}

/** The falling piece is lifted out and dealt first. One that has landed looks like the stack, and stays. */
export function readUdoris(text: string): Setup {
  const board = decodeUdoris(text);
  const inPlay = !board.over && board.clearing.length === 0;
  const falling = inPlay ? piecesDrawn(board).find((piece) => isFalling(board, piece)) : undefined;
  return {
    rows: falling ? rowsWithout(board, falling) : board.rows,
    queue: (falling?.type ?? '') + board.next.replaceAll('_', ''),
    hold: board.hold ?? undefined,
  };
}
