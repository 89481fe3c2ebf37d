import { checked } from './checks.ts';
import { Fault, type Facts, type FaultCode } from './fault.ts';
import { WELL_ROWS } from './field.ts';
import { BASE_64 as DIGITS, pasteTooLong, plainText } from './pasted.ts';
import { PIECE_TYPES, type PieceType } from './piece.ts';
import { CELL_LETTERS, COLUMNS, GREY } from './row.ts';
import {
  NEXT_SHOWN,
  udorisBoardSchema,
  type UdorisBoard,
  type UdorisCell,
  type UdorisGhost,
} from './udoris-board.ts';

const MAX_LENGTH = 126;
const MAX_PASTED_LENGTH = 10_000;
const HEADER_LENGTH = 1 + NEXT_SHOWN + 1;
const GAME_OVER = '&';
const CELLS = WELL_ROWS * COLUMNS;
/** By the cells of a pair that they mark: the left, the right, both. */
const GHOST_MARKS = '!@#';
const CLEARING_MARKS = '$%^';
/** Grey has no digit of its own. Any colour reads as grey once the game is over, and this is the one written. */
export const GREY_STAND_IN = 'I';

const UNREADABLE = 'Malformed Udoris string';
const UNWRITABLE = 'A Udoris string cannot hold this board';

/** The board has grey cells while its game is running. */
class GarbageError extends Error {
  override readonly name = 'GarbageError';
}

const unreadable = (code: FaultCode, why: string, facts: Facts): Fault =>
  new Fault(code, `${UNREADABLE}: ${why}`, facts);

const cellAtIndex = (index: number): UdorisCell => ({
  x: index % COLUMNS,
  y: WELL_ROWS - 1 - Math.floor(index / COLUMNS),
});
const indexOfCell = ({ x, y }: UdorisCell): number => (WELL_ROWS - 1 - y) * COLUMNS + x;
const greyed = (letters: string): string => letters.replace(/[^_]/g, 'X');
const joinRows = (rows: readonly string[]): string => rows.join('').padStart(CELLS, '_');
const splitRows = (letters: string): string[] =>
  Array.from({ length: WELL_ROWS }, (_, row) => letters.slice(row * COLUMNS, (row + 1) * COLUMNS));

function digitValue(character: string, place: string): number {
  const value = DIGITS.indexOf(character);
  if (value >= 0) return value;
  throw unreadable('udorisCharacter', `${place} is ${JSON.stringify(character)}, not a Base64 digit`, {
    character,
  });
}

function pieceLetter(character: string, place: string): string {
  const colour = digitValue(character, place);
  if (colour < GREY) return CELL_LETTERS[colour];
  throw unreadable('udorisPiece', `${place} is "${character}", but pieces are A to H`, { character });
}

function decodeCells(body: string): { letters: string; ghosts: UdorisGhost[]; clearing: UdorisCell[] } {
  const pairs = [...body.matchAll(/([!@#$%^]?)(.)/gu)].map(([, mark, digit], index) => ({
    mark,
    value: digitValue(digit, `cell digit ${index + 1}`),
  }));
  if (pairs.length !== CELLS / 2) {
    const [digits, all] = [pairs.length, CELLS / 2];
    throw unreadable('udorisCells', `it has ${digits} cell digits, not ${all}`, { digits, all });
  }
  const ghosts: UdorisGhost[] = [];
  const clearing: UdorisCell[] = [];
  const letters = Array.from({ length: CELLS }, (_, index) => {
    const { mark, value } = pairs[index >> 1];
    const side = index & 1;
    const colour = side === 0 ? value >> 3 : value & 7;
    const markedBy = (marks: string): boolean => mark === marks[side] || mark === marks[2];
    if (!markedBy(GHOST_MARKS) && !markedBy(CLEARING_MARKS)) return CELL_LETTERS[colour];
    const cell = cellAtIndex(index);
    if (colour === 0) {
      throw unreadable('udorisEmptyCell', `"${mark}" marks the empty cell (${cell.x}, ${cell.y})`, {
        mark,
        ...cell,
      });
    }
    if (markedBy(GHOST_MARKS)) ghosts.push({ ...cell, type: PIECE_TYPES[colour - 1] });
    else clearing.push(cell);
    return markedBy(GHOST_MARKS) ? '_' : CELL_LETTERS[colour];
  });
  return { letters: letters.join(''), ghosts, clearing };
}

/** Reads a Udoris board string, as pasted. Throws an error that names the fault if it is malformed. */
export function decodeUdoris(text: string): UdorisBoard {
  if (typeof text !== 'string') throw new Error(`${UNREADABLE}: it must be text`);
  if (text.length > MAX_PASTED_LENGTH) {
    throw pasteTooLong(MAX_PASTED_LENGTH);
  }
  const code = plainText(text).replaceAll(' ', '');
  if (code.length < HEADER_LENGTH || code.length > MAX_LENGTH) {
    const [length, min, max] = [code.length, HEADER_LENGTH + CELLS / 2, MAX_LENGTH];
    throw unreadable('udorisLength', `its length is ${length} characters, not ${min} to ${max}`, {
      length,
      min,
      max,
    });
  }
  const counter = digitValue(code[0], 'the counter');
  const next = [...code.slice(1, 1 + NEXT_SHOWN)].map((digit) => pieceLetter(digit, 'a next piece')).join('');
  const held = pieceLetter(code[1 + NEXT_SHOWN], 'the held piece');
  const over = code[HEADER_LENGTH] === GAME_OVER;
  const { letters, ghosts, clearing } = decodeCells(code.slice(HEADER_LENGTH + (over ? 1 : 0)));
  const hold = held === '_' ? null : (held as PieceType);
  const board = {
    counter,
    next,
    hold,
    over,
    rows: splitRows(over ? greyed(letters) : letters),
    ghosts,
    clearing,
  };
  const tellsColours = over && [...letters].some((letter) => letter !== '_' && letter !== GREY_STAND_IN);
  return tellsColours ? { ...board, colours: splitRows(letters) } : board;
}

/** A letter for each cell in reading order, none of them grey. */
function lettersToWrite({ rows, over, colours = rows }: UdorisBoard): string[] {
  const letters = joinRows(over ? colours : rows);
  if (greyed(letters) !== greyed(joinRows(rows))) {
    throw new Error(`${UNWRITABLE}: colours must fill the same cells as rows`);
  }
  if (!over && letters.includes('X')) {
    throw new GarbageError(`${UNWRITABLE}: it has no grey for garbage in a running game; a fumen has`);
  }
  return [...letters.replaceAll('X', GREY_STAND_IN)];
}

function encodeCells(board: UdorisBoard): string {
  const letters = lettersToWrite(board);
  const marks = new Map<number, string>();
  const refuse = ({ x, y }: UdorisCell, fault: string): never => {
    throw new Error(`${UNWRITABLE}: the cell (${x}, ${y}) ${fault}`);
  };
  for (const cell of board.clearing) {
    if (letters[indexOfCell(cell)] === '_') refuse(cell, 'is clearing but empty');
    marks.set(indexOfCell(cell), CLEARING_MARKS);
  }
  for (const ghost of board.ghosts) {
    const index = indexOfCell(ghost);
    if (letters[index] !== '_') refuse(ghost, 'is a ghost but filled');
    if (marks.get(index ^ 1) === CLEARING_MARKS)
      refuse(ghost, 'is a ghost in one digit with a clearing cell');
    letters[index] = ghost.type;
    marks.set(index, GHOST_MARKS);
  }
  let body = '';
  for (let index = 0; index < CELLS; index += 2) {
    const [left, right] = [marks.get(index), marks.get(index + 1)];
    body += (left && right ? left[2] : (left?.[0] ?? right?.[1])) ?? '';
    body += DIGITS[CELL_LETTERS.indexOf(letters[index]) * 8 + CELL_LETTERS.indexOf(letters[index + 1])];
  }
  return body;
}

/** The inverse of `decodeUdoris`. Throws an error that names the fault if the string cannot hold the board. */
export function encodeUdoris(unchecked: UdorisBoard): string {
  const board = checked(udorisBoardSchema, unchecked, UNWRITABLE, 'the board');
  const pieces = [...board.next, board.hold ?? '_'].map((letter) => DIGITS[CELL_LETTERS.indexOf(letter)]);
  const code = DIGITS[board.counter] + pieces.join('') + (board.over ? GAME_OVER : '') + encodeCells(board);
  if (code.length <= MAX_LENGTH) return code;
  throw new Error(`${UNWRITABLE}: its ghosts and clearing cells would take it past ${MAX_LENGTH} characters`);
}
