// A solver draws its answer as full rows: grey for the start, and each piece in its colour where it ends up.
import { Field } from './field.ts';
import { cellsOf, moved, PIECE_TYPES, spawned, type Piece, type PieceType } from './piece.ts';
import { CLASSIC_KICKS } from './kicks.ts';
import { QUARTER_TURNS, tryTurn, type Turn } from './rotation.ts';

const TURNS = Object.keys(QUARTER_TURNS) as Turn[];
/** Enough for a solver's answers, and a fraction of a second on a picture that has none. */
const MOST_SEARCHES = 1000;

/** Rows are written from the floor up here. A piece's letter is a cell still to fill, and `X` a filled one. */
type Picture = readonly string[];

const filledCells = (row: string): string => row.replace(/[^X]/g, '_');

function restingPlaces(field: Field, type: PieceType): Piece[] {
  const keyOf = ({ rotation, x, y }: Piece): number => (y * 16 + x) * 4 + rotation;
  const start = { ...spawned(type), y: field.height + 2 };
  const reached = new Map([[keyOf(start), start]]);
  for (const piece of reached.values()) {
    const steps = [moved(piece, -1, 0), moved(piece, 1, 0), moved(piece, 0, -1)].filter((step) =>
      field.fits(step),
    );
    const turns = TURNS.flatMap((turn) => tryTurn(field, piece, turn, CLASSIC_KICKS)?.piece ?? []);
    for (const next of [...steps, ...turns]) if (next.y <= start.y + 2) reached.set(keyOf(next), next);
  }
  return [...reached.values()].filter((piece) => !field.fits(piece, 0, -1));
}

/** Rows that the piece completes are cleared, which is how a later piece comes to be drawn in two parts. */
function after(picture: Picture, piece: Piece): Picture {
  const cells = picture.map((row) => [...row]);
  for (const [x, y] of cellsOf(piece)) cells[y][x] = 'X';
  return cells.map((row) => row.join('')).filter((row) => /[^X]/.test(row));
}

/** An order in which each piece can be steered to its place, keeping to `hint` where it can. */
function playableOrder(start: Picture, hint: string): string | null {
  const tried = new Set<string>();
  let searches = 0;
  function finish(picture: Picture, wanted: string): string | null {
    const cells = picture.join('');
    if (cells === '') return '';
    if (tried.has(cells)) return null;
    tried.add(cells);
    const field = Field.parse(picture.map(filledCells).reverse());
    for (const type of new Set(wanted + cells.replaceAll('X', '')) as Set<PieceType>) {
      if (!cells.includes(type) || searches++ > MOST_SEARCHES) continue;
      for (const piece of restingPlaces(field, type)) {
        if (!cellsOf(piece).every(([x, y]) => picture[y]?.[x] === type)) continue;
        const rest = finish(after(picture, piece), wanted.replace(type, ''));
        if (rest !== null) return type + rest;
      }
    }
    return null;
  }
  return finish(start, hint);
}

/** As many of each piece as its cells make, the lowest first. */
function piecesFromTheFloor(picture: Picture): string {
  const seen = new Map<string, number>();
  const cells = [...picture.join('').replaceAll('X', '')];
  return cells.filter((type) => seen.set(type, (seen.get(type) ?? 0) + 1).get(type)! % 4 === 0).join('');
}

/** The position that `rows`, all of them full, are the answer to. Solvers put the order in the comment. */
export function beforeTheClear(rows: readonly string[], comment: string): { rows: string[]; queue: string } {
  const picture = rows.filter((row) => /[^X]/.test(row)).reverse();
  const hint = new RegExp(`\\b[${PIECE_TYPES.join('')}]+\\b`).exec(comment)?.[0] ?? '';
  return {
    rows: picture.map(filledCells).reverse(),
    queue: playableOrder(picture, hint) ?? piecesFromTheFloor(picture),
  };
}
