import * as v from 'valibot';
import { checked, matching, record, rowsSchema, wholeNumber } from '../../../engine/checks.ts';
import type { PieceType, Rotation } from '../../../engine/piece.ts';
import type { Move } from '../../../engine/position.ts';
import { DRILL_ID } from '../../../server/protocol/preferences.ts';

/** A try fails above this, so that no piece can top out. */
export const HIGHEST_STACK = 15;
const MOST_PIECES = 20;
/** `T2@4,1*`: a T at rotation 2, with its centre at (4, 1), that arrives by a T-spin. */
const MOVE = /^([IOSZJLT])([0-3])@(\d),(\d+)(\*?)$/;

function moveOf(text: string): Move {
  const [, type, rotation, x, y, spun] = MOVE.exec(text)!;
  const piece = {
    type: type as PieceType,
    rotation: Number(rotation) as Rotation,
    x: Number(x),
    y: Number(y),
  };
  return { piece, spin: spun ? 'full' : 'none' };
}

const stage = v.pipe(
  v.string('must be text'),
  v.transform((moves) => moves.split(' ')),
  v.array(v.pipe(matching(MOVE, 'must be a move such as T2@4,1*'), v.transform(moveOf))),
);
const words = record({ en: v.string('must be text'), ja: v.string('must be text') });
const count = wholeNumber(1, MOST_PIECES);

const goal = v.variant('kind', [
  record({ kind: v.literal('flat'), height: wholeNumber(1, HIGHEST_STACK) }),
  record({ kind: v.literal('tetris'), times: count }),
  record({ kind: v.literal('spin'), lines: wholeNumber(1, 3), times: count }),
  record({ kind: v.literal('ren'), ren: count }),
  record({ kind: v.literal('dig') }),
  record({ kind: v.literal('perfect') }),
  record({ kind: v.literal('outlines') }),
]);

const drill = record({
  id: matching(DRILL_ID, 'must be up to 24 small letters, digits and hyphens'),
  title: words,
  tip: words,
  goal,
  pieces: count,
  rows: rowsSchema(HIGHEST_STACK),
  queue: matching(/^[IOSZJLT]+$/, 'must be piece letters'),
  /** In stages, which an opener outlines one at a time. */
  solution: v.array(stage, 'must be a list'),
});

export type Drill = v.InferOutput<typeof drill>;
export type Goal = Drill['goal'];

/** Throws an error that names the first fault. */
export function readDrills(chapter: string, json: unknown): readonly Drill[] {
  return checked(record({ drills: v.array(drill) }), json, `Malformed drills (${chapter})`, 'the file')
    .drills;
}
