import * as v from 'valibot';
import {
  breach,
  checked,
  matching,
  oneOf,
  record,
  rowsSchema,
  rule,
  trueOrFalse,
  wholeNumber,
  wrongType,
  type Rule,
} from './checks.ts';
import { Fault } from './fault.ts';
import { Field, FIELD_ROWS } from './field.ts';
import { INSTANT_GRAVITY_LEVEL } from './gravity.ts';
import { HANDLING_RANGES, type Handling } from './handling.ts';
import {
  BUTTONS,
  COUNTDOWN_TIME,
  FIRST_BUTTONS,
  MAX_GAME_TIME,
  MAX_GARBAGE_LINES,
  type Input,
} from './input.ts';
import { MODE_NAMES, MODES, offersRuleSets, type ModeName } from './modes.ts';
import { PIECE_TYPES, ROTATIONS, type Piece, type PieceType } from './piece.ts';
import { RULE_SET_NAMES, type RuleSetName } from './rule-sets.ts';

export { wholeNumber };

/** The one that is written. Every earlier one is read. */
export const REPLAY_VERSION = 2;
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
export const MAX_SETUP_QUEUE = 1000;
const SPEED_CAP = { min: 0.5, max: 10 };
const MULTIPLIER = { min: 0.25, max: 4, step: 0.25 };

export const MALFORMED = 'Malformed replay';

export interface Setup {
  /** The lowest rows, top first: `_` empty, `X` grey, or a piece's letter. */
  readonly rows?: readonly string[];
  /** Dealt before the seed's bags. */
  readonly queue?: string;
  /** In play at time 0. */
  readonly piece?: Piece;
  readonly hold?: PieceType;
}

/** Everything about a game that is fixed before it starts. */
export interface GameOptions {
  readonly mode: ModeName;
  /** Classic unless given. */
  readonly rules?: RuleSetName;
  readonly seed: number;
  readonly startLevel?: number;
  readonly handling?: Partial<Handling>;
  readonly setup?: Setup;
  /** Pieces a second: a spawn waits until its turn. */
  readonly speedCap?: number;
  /** Scales its attacks, before they cancel. */
  readonly garbageMultiplier?: number;
  /** False: pieces neither fall nor lock by themselves. */
  readonly gravity?: boolean;
  /** True: an undo takes back the move that lost the game, which then goes on. */
  readonly undoLoss?: boolean;
  /** True: the field is emptied before each piece. */
  readonly sweep?: boolean;
  /** True: a ray or a pinch steered it, by taps that its player did not make. So its keys are not judged. */
  readonly pointed?: boolean;
}

export interface Replay extends GameOptions {
  readonly version: 1 | 2;
  readonly events: readonly Input[];
  readonly end: number;
}

const handlingValue = (name: keyof Handling): v.GenericSchema<number | undefined> =>
  v.exactOptional(wholeNumber(...HANDLING_RANGES[name]));

export const handlingSchema = record({
  das: handlingValue('das'),
  arr: handlingValue('arr'),
  softDrop: handlingValue('softDrop'),
  dcd: handlingValue('dcd'),
  dropGuard: handlingValue('dropGuard'),
}) as v.GenericSchema<Partial<Handling>>;

export const pieceSchema = record({
  type: oneOf(PIECE_TYPES),
  rotation: oneOf(ROTATIONS),
  x: wholeNumber(0, 9),
  y: wholeNumber(0, FIELD_ROWS - 1),
});

const setupFields = record({
  rows: v.optional(rowsSchema(FIELD_ROWS)),
  queue: v.optional(
    v.pipe(
      matching(/^[IOSZJLT]*$/, rule('pieceLetters', 'must be piece letters')),
      v.maxLength(
        MAX_SETUP_QUEUE,
        rule('tooManyPieces', `at most ${MAX_SETUP_QUEUE} pieces`, { most: MAX_SETUP_QUEUE }),
      ),
    ),
  ),
  piece: v.optional(pieceSchema),
  hold: v.optional(oneOf(PIECE_TYPES)),
});

// Only rows that have passed may be parsed, however the caller has configured its own check.
export const setupSchema: v.GenericSchema<Setup> = v.config(
  v.pipe(
    setupFields,
    v.check(
      ({ rows = [], piece }) => !piece || Field.parse(rows).fits(piece),
      rule('pieceDoesNotFit', 'the piece is on a filled cell or outside the field'),
    ),
  ),
  { abortPipeEarly: true },
);

const SPEED_CAP_RULE = rule(
  'speedCap',
  `must be from ${SPEED_CAP.min} to ${SPEED_CAP.max} pieces a second`,
  SPEED_CAP,
);
export const speedCapSchema: v.GenericSchema<number> = v.pipe(
  v.number(SPEED_CAP_RULE),
  v.minValue(SPEED_CAP.min, SPEED_CAP_RULE),
  v.maxValue(SPEED_CAP.max, SPEED_CAP_RULE),
);

const MULTIPLIER_RULE = rule(
  'multiplier',
  `must be from ${MULTIPLIER.min} to ${MULTIPLIER.max}, in steps of ${MULTIPLIER.step}`,
  MULTIPLIER,
);
export const multiplierSchema: v.GenericSchema<number> = v.pipe(
  v.number(MULTIPLIER_RULE),
  v.minValue(MULTIPLIER.min, MULTIPLIER_RULE),
  v.maxValue(MULTIPLIER.max, MULTIPLIER_RULE),
  v.multipleOf(MULTIPLIER.step, MULTIPLIER_RULE),
);

const VERSION_RULE = rule('version', `this release reads versions 1 to ${REPLAY_VERSION}`, {
  version: REPLAY_VERSION,
});
export const versionSchema = v.pipe(
  v.number('must be a number'),
  v.values([1, REPLAY_VERSION], VERSION_RULE),
);

const firstFields = {
  version: versionSchema,
  mode: oneOf(MODE_NAMES),
  seed: wholeNumber(0, 0xffff_ffff),
  startLevel: v.optional(wholeNumber(1, INSTANT_GRAVITY_LEVEL)),
  handling: v.optional(handlingSchema),
  setup: v.optional(setupSchema),
  speedCap: v.optional(speedCapSchema),
  gravity: v.optional(trueOrFalse),
  undoLoss: v.optional(trueOrFalse),
  end: v.pipe(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
    v.maxValue(MAX_GAME_TIME, rule('tooLongAGame', 'a game lasts 6 hours at most')),
  ),
  // A list is not walked here, since `inputFault` checks each entry.
  events: v.lazy((events) => (Array.isArray(events) ? v.unknown() : v.array(v.unknown(), 'must be a list'))),
};

/** Version 1 ignored the fields that it did not know, so it goes on ignoring those of version 2. */
const VERSIONS = {
  1: { schema: record(firstFields), buttons: FIRST_BUTTONS as readonly string[], firstTime: 0 },
  2: {
    schema: record({
      ...firstFields,
      rules: v.optional(oneOf(RULE_SET_NAMES)),
      garbageMultiplier: v.optional(multiplierSchema),
      sweep: v.optional(trueOrFalse),
      pointed: v.optional(trueOrFalse),
    }),
    buttons: BUTTONS as readonly string[],
    firstTime: -COUNTDOWN_TIME,
  },
};

const DOWN_OR_UP: Rule = { code: 'downOrUp', text: 'its button must go "down" or "up"' };

/** The rule that keeps an entry out of this mode's log after time `earliest`, or null if it may stand there. */
export function inputFault(
  entry: unknown,
  mode: ModeName,
  earliest: number,
  version: Replay['version'] = REPLAY_VERSION,
): Rule | null {
  const { buttons, firstTime: min } = VERSIONS[version];
  if (!Array.isArray(entry))
    return { code: 'wrongValue', text: 'must be a list such as [120, "left", "down"]' };
  const { 0: time, 1: kind, 2: detail } = entry;
  if (!Number.isInteger(time) || time < min || time > MAX_GAME_TIME) {
    const max = MAX_GAME_TIME;
    return {
      code: 'eventTime',
      text: `its time must be a whole number from ${min} to ${max}`,
      facts: { min, max },
    };
  }
  if (time < earliest) {
    const text = `its time ${time} is out of order, after ${earliest}`;
    return { code: 'outOfOrder', text, facts: { time, earliest } };
  }
  if (kind === 'undo')
    return MODES[mode].undo ? null : { code: 'noUndo', text: `${mode} has no undo`, facts: { mode } };
  if (kind === 'garbage') {
    if (!MODES[mode].attacks) return { code: 'noGarbage', text: `${mode} has no garbage`, facts: { mode } };
    const max = MAX_GARBAGE_LINES;
    const valid = Number.isInteger(detail) && detail >= 1 && detail <= max;
    return valid ? null : { code: 'garbageLines', text: `garbage must be 1 to ${max} lines`, facts: { max } };
  }
  if (!buttons.includes(kind)) {
    const options = buttons.join(', ');
    return { code: 'button', text: `its button must be one of ${options}`, facts: { options } };
  }
  return detail === 'down' || detail === 'up' ? null : DOWN_OR_UP;
}

function eventFault(entry: unknown, index: number, broken: Rule): Fault {
  const place = { title: MALFORMED, name: `event ${index}`, path: `events.${index}` };
  const [time, kind, detail] = Array.isArray(entry) ? entry : [];
  return (
    wrongType(entry, 'array', place, broken.text) ??
    wrongType(time, 'number', place, 'its time must be a number') ??
    wrongType(kind, 'string', place, 'its button must be text') ??
    (kind === 'garbage' ? wrongType(detail, 'number', place, 'its lines must be a number') : null) ??
    (BUTTONS.includes(kind) ? wrongType(detail, 'string', place, DOWN_OR_UP.text) : null) ??
    breach(place, broken)
  );
}

/** Whether it claims to be one. A game's replay may have any other fields, but it has a mode. */
export const isMatchReplay = (json: unknown): boolean =>
  typeof json === 'object' && json !== null && 'rounds' in json && !('mode' in json);

/** Turns unchecked JSON into a replay, or throws a `Fault`. */
export function parseReplay(json: unknown): Replay {
  if (isMatchReplay(json))
    throw new Fault('isMatch', "This is a match's replay: each game's is at rounds[].boards[].replay");
  const { version } = checked(record({ version: versionSchema }), json, MALFORMED, 'the file') as Replay;
  const replay = checked(VERSIONS[version].schema, json, MALFORMED, 'the file') as Replay;
  const { mode, events, rules = 'classic' } = replay;
  if (rules !== 'classic' && !offersRuleSets(mode)) {
    const broken: Rule = {
      code: 'classicOnly',
      text: `${mode} has the classic rules alone`,
      facts: { mode },
    };
    throw breach({ title: MALFORMED, name: 'rules', path: 'rules' }, broken);
  }
  for (let index = 0, earliest = -COUNTDOWN_TIME; index < events.length; earliest = events[index++][0]) {
    const broken = inputFault(events[index], mode, earliest, version);
    if (broken) throw eventFault(events[index], index, broken);
  }
  return replay;
}
