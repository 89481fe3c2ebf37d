import { Field } from './field.ts';
import type { Kicks } from './kicks.ts';
import { moved, spawned, type Piece, type PieceType } from './piece.ts';
import { tryTurn } from './rotation.ts';
import { shapeOf } from './shape.ts';

const EMPTY_FIELD = new Field();

/** The same for the same cells in the same columns, at any height and by any rotation. */
function outlineOf(piece: Piece): string {
  const { left, masks } = shapeOf(piece);
  return `${piece.x + left}:${masks}`;
}

/** Where one press takes it: a tap or a hold either way, or a quarter turn. */
function* afterOnePress(piece: Piece, kicks: Kicks): Generator<Piece> {
  for (const direction of [-1, 1]) {
    let cells = 0;
    while (EMPTY_FIELD.fits(piece, direction * (cells + 1))) cells++;
    if (cells > 0) yield* [1, cells].map((step) => moved(piece, direction * step, 0));
  }
  for (const turn of ['cw', 'ccw'] as const) yield tryTurn(EMPTY_FIELD, piece, turn, kicks)!.piece;
}

/** The least presses that put a piece's cells in their columns on an empty field. */
class Finesse {
  private readonly tables = new Map<PieceType, Map<string, number>>();

  constructor(private readonly kicks: Kicks) {}

  fewestFor(piece: Piece): number {
    const { type } = piece;
    if (!this.tables.has(type)) this.tables.set(type, this.search(type));
    return this.tables.get(type)!.get(outlineOf(piece))!;
  }

  private search(type: PieceType): Map<string, number> {
    const keyOf = ({ rotation, x }: Piece): string => `${rotation}:${x}`;
    const start = spawned(type);
    const reached = new Map([[keyOf(start), { piece: start, presses: 0 }]]);
    const fewest = new Map<string, number>();
    // Breadth first: the loop also reaches what it adds.
    for (const { piece, presses } of reached.values()) {
      if (!fewest.has(outlineOf(piece))) fewest.set(outlineOf(piece), presses);
      for (const next of afterOnePress(piece, this.kicks)) {
        if (!reached.has(keyOf(next))) reached.set(keyOf(next), { piece: next, presses: presses + 1 });
      }
    }
    return fewest;
  }
}

const searched = new Map<Kicks, Finesse>();

/** Its tables are the same for every game with these kicks. */
export function finesseUnder(kicks: Kicks): Finesse {
  if (!searched.has(kicks)) searched.set(kicks, new Finesse(kicks));
  return searched.get(kicks)!;
}
