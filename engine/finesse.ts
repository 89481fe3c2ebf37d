import { Field } from './field.ts';
import type { Kicks } from './kicks.ts';
import { moved, spawned, type Piece, type PieceType } from './piece.ts';
import { tryTurn } from './rotation.ts';
import { shapeOf } from './shape.ts';

/** A tap, a hold as far as the wall, or a quarter turn. */
export type Press = 'left' | 'right' | 'leftWall' | 'rightWall' | 'cw' | 'ccw';

/** A place for a piece, at any height, and the least presses that take it there from its spawn. */
export interface Way {
  readonly piece: Piece;
  readonly keys: readonly Press[];
}

const EMPTY_FIELD = new Field();

/** The same for the same cells in the same columns, at any height and by any rotation. */
function outlineOf(piece: Piece): string {
  const { left, masks } = shapeOf(piece);
  return `${piece.x + left}:${masks}`;
}

/** Of equally short ways, the one whose presses come first here is taught. */
function* afterOnePress(piece: Piece, kicks: Kicks): Generator<[Press, Piece]> {
  for (const side of ['left', 'right'] as const) {
    const direction = side === 'left' ? -1 : 1;
    let cells = 0;
    while (EMPTY_FIELD.fits(piece, direction * (cells + 1))) cells++;
    if (cells > 0) yield [side, moved(piece, direction, 0)];
    if (cells > 1) yield [`${side}Wall`, moved(piece, direction * cells, 0)];
  }
  for (const turn of ['cw', 'ccw'] as const) yield [turn, tryTurn(EMPTY_FIELD, piece, turn, kicks)!.piece];
}

/** The least presses that put a piece's cells in their columns on an empty field. */
class Finesse {
  private readonly tables = new Map<PieceType, Map<string, Way>>();

  constructor(private readonly kicks: Kicks) {}

  /** The same object for the same cells in the same columns. */
  wayTo(piece: Piece): Way {
    return this.tableOf(piece.type).get(outlineOf(piece))!;
  }

  keysFor(piece: Piece): readonly Press[] {
    return this.wayTo(piece).keys;
  }

  fewestFor(piece: Piece): number {
    return this.keysFor(piece).length;
  }

  /** One to each place, the shortest first. */
  waysOf(type: PieceType): Way[] {
    return [...this.tableOf(type).values()];
  }

  private tableOf(type: PieceType): Map<string, Way> {
    if (!this.tables.has(type)) this.tables.set(type, this.search(type));
    return this.tables.get(type)!;
  }

  private search(type: PieceType): Map<string, Way> {
    const keyOf = ({ rotation, x }: Piece): string => `${rotation}:${x}`;
    const start = spawned(type);
    const reached = new Map<string, Way>([[keyOf(start), { piece: start, keys: [] }]]);
    const ways = new Map<string, Way>();
    // Breadth first: the loop also reaches what it adds.
    for (const way of reached.values()) {
      if (!ways.has(outlineOf(way.piece))) ways.set(outlineOf(way.piece), way);
      for (const [press, piece] of afterOnePress(way.piece, this.kicks)) {
        if (!reached.has(keyOf(piece))) reached.set(keyOf(piece), { piece, keys: [...way.keys, press] });
      }
    }
    return ways;
  }
}

const searched = new Map<Kicks, Finesse>();

/** Its tables are the same for every game with these kicks. */
export function finesseUnder(kicks: Kicks): Finesse {
  if (!searched.has(kicks)) searched.set(kicks, new Finesse(kicks));
  return searched.get(kicks)!;
}
