import { schema, type SchemaType } from '@colyseus/schema';
import { SHOWN_ROWS } from '../../../engine/snapshot.ts';
import { Entity } from './entity.ts';

type Numbered<Prefix extends string> = `${Prefix}${'' | 1 | 2 | 3}${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;
const numbered = <Prefix extends string>(prefix: Prefix, length: number): Numbered<Prefix>[] =>
  Array.from({ length }, (_, index) => `${prefix}${index}` as Numbered<Prefix>);
const words = <Field extends string>(fields: Field[]): Record<Field, 'uint32'> =>
  Object.fromEntries(fields.map((field) => [field, 'uint32'])) as Record<Field, 'uint32'>;

// Not arrays: a field costs three bytes less to write, and the library loses the order of a shared schema's children.
export const ROW_FIELDS = numbered('r', SHOWN_ROWS);
/** A ring, as long as a schema's 63 fields allow. */
export const STEP_FIELDS = numbered('s', 34);

/**
 * The part of a board that changes with every move, as well.ts packs it. Each cabinet's is made with the hall and
 * passes from board to board: a patch names what it changes by a number, and only the first 128 take one byte.
 */
export const Well = schema(
  {
    // Where the piece in play is.
    place: 'uint8',
    band: 'uint8',
    // The keyframe.
    ...words(ROW_FIELDS),
    upcoming: 'uint32',
    pieces: 'number',
    /** The serial of the first step after it. */
    firstStep: 'number',
    ...words(STEP_FIELDS),
  },
  'Well',
);
export type Well = SchemaType<typeof Well>;

/** Lives from sitting down to standing up. */
export const Board = Entity.extends(
  {
    cabinet: 'uint8',
    /** A `BoardPhase`. */
    phase: 'string',
    mode: 'string',
    /** A `RuleSetName`. */
    rules: 'string',
    startLevel: 'uint8',
    vm: 'boolean',
    /** An `Unranked`, or empty. */
    unranked: 'string',
    /** Counting down or playing: the hall time at which game time is 0. Otherwise: the game time reached. */
    clock: 'number',

    // The snapshot and its last events. `SnapshotWriter` writes them, and `BoardReader` reads them.
    well: Well,
    score: 'number',
    lines: 'number',
    level: 'number',
    linesLeft: 'uint8',
    pendingGarbage: 'number',
    risingGarbage: 'uint8',
    attack: 'number',
    dug: 'number',
    backToBacks: 'number',
    surge: 'number',
    ren: 'number',
    lastClear: 'uint32',
    lastPoints: 'number',
    lastWorth: 'uint32',
    lastRoom: 'uint16',

    /** The `netId` of the match that it is in, or 0. */
    match: 'number',
    ready: 'boolean',
    /** Its player has chosen rated sets. */
    wantsRated: 'boolean',
    /** In the match's current or last round, from 1; 0 until settled. */
    place: 'uint8',
    /** In the current or last set. */
    wins: 'number',
    /** The cabinet that its next attack goes to, or -1. */
    target: 'int8',
    // A `Footing`.
    team: 'uint8',
    multiplier: 'float64',
    speedCap: 'float64',
  },
  'Board',
);
export type Board = SchemaType<typeof Board>;
