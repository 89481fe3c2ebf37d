// The messages of the Tetris Bot Protocol, each a line of JSON. Its pieces have the same centres as the engine's.
import * as v from 'valibot';
import { FIELD_ROWS } from '../../../engine/field.ts';
import { PIECE_TYPES, type Rotation } from '../../../engine/piece.ts';
import type { Move } from '../../../engine/position.ts';
import { CELL_LETTERS, cellAt, COLUMNS, EMPTY, GREY, withCell, type Row } from '../../../engine/row.ts';
import { SPINS } from '../../../engine/spin.ts';
import type { Situation } from './situation.ts';

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;
const LONGEST_QUOTE = 60;

const oneOf = <const Options extends readonly string[]>(
  options: Options,
): v.PicklistSchema<Options, string> => v.picklist(options, `must be one of ${options.join(', ')}`);
const object = <const Entries extends v.ObjectEntries>(entries: Entries): v.ObjectSchema<Entries, string> =>
  v.object(entries, 'must be an object');

const piece = oneOf(PIECE_TYPES);
const whole = v.pipe(v.number('must be a whole number'), v.safeInteger('must be a whole number'));

const move = v.pipe(
  object({
    location: object({ type: piece, orientation: oneOf(ORIENTATIONS), x: whole, y: whole }),
    spin: v.optional(oneOf(SPINS), 'none'),
  }),
  v.transform(({ location: { type, orientation, x, y }, spin }): Move => {
    return { piece: { type, rotation: ORIENTATIONS.indexOf(orientation) as Rotation, x, y }, spin };
  }),
);

const cellOf = (letter: string | null): number =>
  letter === null ? EMPTY : PIECE_TYPES.findIndex((type) => type === letter) + 1 || GREY;

const row = v.pipe(
  v.array(v.nullable(v.string('must be null or a letter')), 'must be a list'),
  v.length(COLUMNS, `must have ${COLUMNS} cells`),
  v.transform((cells): Row => cells.reduce<Row>((row, letter, x) => withCell(row, x, cellOf(letter)), 0)),
);

export const TO_BOT = {
  rules: object({}),
  start: object({
    board: v.pipe(
      v.array(row, 'must be a list'),
      v.maxLength(FIELD_ROWS, `must have ${FIELD_ROWS} rows at most`),
    ),
    queue: v.array(piece, 'must be a list'),
    hold: v.nullish(piece, null),
    combo: v.optional(v.pipe(whole, v.minValue(0, 'must not be negative')), 0),
    back_to_back: v.optional(v.boolean('must be true or false'), false),
  }),
  suggest: object({}),
  play: object({ move }),
  new_piece: object({ piece }),
  stop: object({}),
  quit: object({}),
};

export const FROM_BOT = {
  info: object({}),
  ready: object({}),
  error: object({ reason: v.optional(v.unknown()) }),
  suggestion: object({ moves: v.array(move, 'must be a list') }),
};

type Schemas = Record<string, v.GenericSchema<unknown, object>>;
type Message<Known extends Schemas> = {
  [Type in keyof Known]: { readonly type: Type } & v.InferOutput<Known[Type]>;
}[keyof Known];

/** The start of something that the other side sent, safe for a log or a terminal. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** Null for a blank line, and for a type that is not known. Throws an error that names any other fault. */
export function readMessage<Known extends Schemas>(line: string, known: Known): Message<Known> | null {
  const text = line.trim();
  if (text === '') return null;
  let json: { type?: unknown } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw new Error(`${quoted(text)} is not JSON`);
  }
  const type = json?.type;
  if (typeof type !== 'string') throw new Error(`${quoted(text)} is not an object with a "type"`);
  if (!Object.hasOwn(known, type)) return null;
  const read = v.safeParse(known[type], json, { abortEarly: true });
  if (read.success) return { ...read.output, type } as Message<Known>;
  const [issue] = read.issues;
  throw new Error(
    `in "${type}", ${v.getDotPath(issue)} ${issue.input === undefined ? 'is missing' : issue.message}`,
  );
}

export const moveToWire = ({ piece: { type, rotation, x, y }, spin }: Move): object => ({
  location: { type, orientation: ORIENTATIONS[rotation], x, y },
  spin,
});

export function startMessageFor({ rows, queue, hold, combo, backToBack }: Situation): object {
  const letterOf = (cell: number): string | null =>
    cell === EMPTY ? null : cell === GREY ? 'G' : CELL_LETTERS[cell];
  const board = Array.from({ length: FIELD_ROWS }, (_, y) =>
    Array.from({ length: COLUMNS }, (_, x) => letterOf(cellAt(rows[y] ?? 0, x))),
  );
  return { type: 'start', hold, queue, combo, back_to_back: backToBack, board };
}
