import { Field, WELL_ROWS } from '../field.ts';
import { cellsOf, spawned, type Offset, type Piece } from '../piece.ts';
import type { Move, Position } from '../position.ts';
import { COLUMNS } from '../row.ts';
import { isBigClear } from '../scoring.ts';
import { shapeOf } from '../shape.ts';

const XS = [...Array(COLUMNS).keys()];
/** Only an I fills a gap that is this deep. */
const DEEP = 3;

/** What a player would notice of the board that a move leaves. */
interface Outcome {
  readonly lines: number;
  readonly isBig: boolean;
  readonly losesGame: boolean;
  readonly holes: number;
  /** The cells over each column's lowest hole. */
  readonly lids: number;
  /** Holes that are open to one side. */
  readonly overhangs: number;
  readonly slots: number;
  readonly deepGaps: number;
  readonly height: number;
  readonly roughness: number;
}

function heightOf(field: Field, x: number): number {
  let { height } = field;
  while (height > 0 && !field.blocks(x, height - 1)) height--;
  return height;
}

/** Empty cells that have a filled one above them. */
export const holesIn = (field: Field): Offset[] =>
  XS.flatMap((x) =>
    [...Array(heightOf(field, x)).keys()].flatMap((y) => (field.blocks(x, y) ? [] : [[x, y] as const])),
  );

/** Where a T that points down would be a spin and clear two lines, with a way in from above. */
function slotsIn(field: Field): Piece[] {
  return XS.flatMap((x) => {
    const slot: Piece = { type: 'T', rotation: 2, x, y: heightOf(field, x) + 1 };
    const hasRoof = field.blocks(x - 1, slot.y + 1) !== field.blocks(x + 1, slot.y + 1);
    return hasRoof && field.fits(slot) && Field.of(field.rows).place(slot).length === 2 ? [slot] : [];
  });
}

function outcomeOf({ rows, next }: Position, { piece, spin }: Move): Outcome {
  const field = Field.of(rows);
  const cleared = field.place(piece);
  field.remove(cleared);
  const heights = XS.map((x) => heightOf(field, x));
  const slots = slotsIn(field);
  const inSlots = new Set(slots.flatMap(cellsOf).map(String));
  const holes = holesIn(field).filter((hole) => !inSlots.has(String(hole)));
  const lidsOver = (x: number): number => {
    const own = holes.filter(([column]) => column === x);
    return own.length > 0 ? heights[x] - own[0][1] - own.length : 0;
  };
  const sum = (valueAt: (x: number) => number): number => XS.reduce((total, x) => total + valueAt(x), 0);
  return {
    lines: cleared.length,
    isBig: cleared.length > 0 && isBigClear({ lines: cleared.length, spin }),
    losesGame: piece.y + shapeOf(piece).bottom >= WELL_ROWS || !field.fits(spawned(next[0])),
    holes: holes.length,
    lids: sum(lidsOver),
    overhangs: holes.filter(([x, y]) => heights[x - 1] <= y || heights[x + 1] <= y).length,
    slots: slots.length,
    deepGaps: sum((x) =>
      Number(Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - heights[x] >= DEEP),
    ),
    height: field.height,
    roughness: sum((x) => Math.abs(heights[x] - (heights[x + 1] ?? heights[x]))),
  };
}

interface Comparison {
  readonly played: Outcome;
  readonly best: Outcome;
  readonly position: Position;
  readonly moves: Record<'played' | 'best', Move>;
}

/** The first that holds is given, so the gravest come first. */
const REASONS = {
  losesGame: ({ played, best }) => played.losesGame && !best.losesGame,
  missesSpin: ({ played, best, moves }) => best.isBig && moves.best.spin !== 'none' && !played.isBig,
  missesTetris: ({ played, best }) => best.lines === 4 && played.lines < 4,
  spoilsSlot: ({ played, best, position }) =>
    played.slots < Math.min(best.slots, slotsIn(Field.of(position.rows)).length) && !played.isBig,
  makesHole: ({ played, best }) => played.holes > best.holes && best.lines <= played.lines,
  missesClear: ({ played, best }) => best.lines > played.lines,
  coversHole: ({ played, best }) => played.lids > best.lids,
  breaksChain: ({ played, best, position }) =>
    position.chain > 0 && played.lines > best.lines && !played.isBig,
  missesSlot: ({ played, best }) => played.slots < best.slots && !played.isBig,
  deepGap: ({ played, best }) => played.deepGaps > Math.max(1, best.deepGaps),
  fillsWell: ({ played, best }) => played.deepGaps === 0 && best.deepGaps === 1 && !played.isBig,
  higher: ({ played, best }) => played.height > best.height + 1,
  rougher: ({ played, best }) => played.roughness > best.roughness + 1,
  missesOverhang: ({ played, best }) => best.overhangs > played.overhangs,
  spendsPiece: ({ played, moves }) =>
    'TI'.includes(moves.played.piece.type) &&
    moves.best.piece.type !== moves.played.piece.type &&
    !played.isBig,
} satisfies Record<string, (comparison: Comparison) => boolean>;

/** `fitsWorse` is for a move whose fault shows only with the pieces that follow. */
export type Reason = keyof typeof REASONS | 'fitsWorse';

/** The plainest way in which the board after `played` is worse than that after `best`. */
export function reasonAgainst(position: Position, played: Move, best: Move): Reason {
  const comparison = {
    ...{ played: outcomeOf(position, played), best: outcomeOf(position, best) },
    ...{ position, moves: { played, best } },
  };
  const reasons = Object.keys(REASONS) as (keyof typeof REASONS)[];
  return reasons.find((reason) => REASONS[reason](comparison)) ?? 'fitsWorse';
}
