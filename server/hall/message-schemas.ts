import * as v from 'valibot';
import { WELL_ROWS } from '../../engine/field.ts';
import { BOT_LEVELS } from '../../engine/brain/ladder.ts';
import { DEFAULT_HANDLING } from '../../engine/handling.ts';
import { MAX_GAME_TIME } from '../../engine/input.ts';
import { MODE_NAMES } from '../../engine/modes.ts';
import {
  handlingSchema,
  multiplierSchema,
  pieceSchema,
  setupSchema,
  speedCapSchema,
  wholeNumber,
} from '../../engine/replay.ts';
import { COLUMNS } from '../../engine/row.ts';
import { RULE_SET_NAMES } from '../../engine/rule-sets.ts';
import { LONGEST_SET } from '../../engine/sets.ts';
import { BOT_STRENGTHS } from '../protocol/bots.ts';
import { CABINETS, FURTHEST_EYE, MAX_INPUTS_PER_REPORT } from '../protocol/limits.ts';
import type { ClientMessages } from '../protocol/messages.ts';
import { HALL_SWITCHES } from '../protocol/order.ts';
import { outfitSchema } from '../protocol/outfit-schema.ts';
import { POSE_WORDS } from '../protocol/pose.ts';
import { DEFAULT_TERMS } from '../protocol/terms.ts';
import { FORMATS, MOST_COMPETITORS, MOST_TRIES, NO_SHOW_WAITS, SEEDINGS } from '../protocol/tournaments.ts';
import { AVATAR_COLOURS, CHEER_KINDS, HUMAN_DEVICES } from '../protocol/vocabulary.ts';
import { EMOTE_KINDS, PHRASES, START_LEVELS } from '../protocol/vocabulary.ts';
import { Refusal } from './core/refusal.ts';

export type MessageType = keyof ClientMessages;

const isUint32 = (value: unknown): boolean => typeof value === 'number' && value >>> 0 === value;

// One check for a whole value, not a pipe for each number: poses and reports are nearly all the traffic.
const uint32 = v.custom<number>(isUint32, 'must be a whole number from 0 to 4294967295');
const words = (fewest: number, most: number): v.GenericSchema<number[]> =>
  v.custom(
    (list) => Array.isArray(list) && list.length >= fewest && list.length <= most && list.every(isUint32),
    `must be a list of ${fewest === most ? most : `at most ${most}`} unsigned 32-bit numbers`,
  );

const nothing = v.nullish(v.null(), null);
const tag = v.string();
const metres = wholeNumber(-FURTHEST_EYE, FURTHEST_EYE);
const cabinet = wholeNumber(0, CABINETS - 1);
const rules = v.picklist(RULE_SET_NAMES);
const choice = {
  mode: v.picklist(MODE_NAMES),
  rules: v.optional(rules, 'classic'),
  startLevel: v.picklist(START_LEVELS),
  vm: v.boolean(),
};
/** What a client leaves out has its default. */
const handling = v.pipe(
  handlingSchema,
  v.transform((given) => ({ ...DEFAULT_HANDLING, ...given })),
);
const speedCap = v.union([v.literal(0), speedCapSchema]);
const setLength = wholeNumber(1, LONGEST_SET);
const terms = v.object({
  rules: v.exactOptional(rules),
  firstTo: v.exactOptional(setLength),
  byTwo: v.exactOptional(v.boolean()),
  speedCap: v.exactOptional(speedCap),
  open: v.exactOptional(v.boolean()),
  teams: v.exactOptional(v.boolean()),
});
const wholeTerms = v.pipe(
  terms,
  v.transform((given) => ({ ...DEFAULT_TERMS, ...given })),
);
const roundsWon = wholeNumber(0, LONGEST_SET);
const plan = v.object({
  title: v.exactOptional(v.string()),
  format: v.exactOptional(v.picklist(FORMATS)),
  seeding: v.exactOptional(v.picklist(SEEDINGS)),
  rules: v.exactOptional(rules),
  firstTo: v.exactOptional(v.strictTuple([setLength, setLength, setLength, setLength])),
  tries: v.exactOptional(wholeNumber(1, MOST_TRIES)),
  fillTo: v.exactOptional(wholeNumber(0, MOST_COMPETITORS)),
  botLevel: v.exactOptional(v.picklist(BOT_LEVELS)),
  wait: v.exactOptional(wholeNumber(NO_SHOW_WAITS.shortest, NO_SHOW_WAITS.longest)),
});

const SCHEMAS: { [Type in MessageType]: v.GenericSchema<unknown, ClientMessages[Type]> } = {
  pose: words(POSE_WORDS, POSE_WORDS),
  interest: v.object({
    eye: v.nullable(v.object({ x: metres, z: metres })),
    cabinets: wholeNumber(0, 2 ** CABINETS - 1),
    stage: v.boolean(),
  }),
  profile: v.object({
    name: v.string(),
    colour: wholeNumber(0, AVATAR_COLOURS - 1),
    device: v.picklist(HUMAN_DEVICES),
    outfit: v.optional(outfitSchema),
  }),
  away: v.boolean(),
  ping: v.pipe(v.number(), v.finite()),

  sit: v.object({ cabinet: v.nullable(cabinet) }),
  stand: nothing,
  choose: v.object(choice),
  start: v.object({
    ...choice,
    handling,
    setup: v.optional(setupSchema),
    gravity: v.optional(v.boolean()),
    sweep: v.optional(v.boolean()),
    seed: v.optional(uint32),
  }),
  report: v.object({
    board: uint32,
    epoch: uint32,
    from: uint32,
    inputs: words(0, MAX_INPUTS_PER_REPORT),
    time: v.pipe(uint32, v.maxValue(MAX_GAME_TIME, 'a game lasts 6 hours at most')),
    paused: v.boolean(),
    pauses: uint32,
    pausedFor: uint32,
    pointed: v.optional(v.boolean()),
  }),
  quit: nothing,
  resync: nothing,

  openMatch: wholeTerms,
  joinMatch: v.object({ match: uint32 }),
  leaveMatch: nothing,
  ready: v.object({ ready: v.boolean(), handling }),
  chooseRated: v.object({ rated: v.boolean() }),
  addBot: v.union(
    [
      v.object({ level: v.picklist(BOT_LEVELS) }),
      v.object({ strength: v.picklist(BOT_STRENGTHS) }),
      v.object({ guest: v.string() }),
    ],
    `must have a level from 1 to ${BOT_LEVELS.length}, or a guest's name`,
  ),
  setTerms: terms,
  setFooting: v.object({
    player: uint32,
    team: v.exactOptional(v.picklist([1, 2])),
    multiplier: v.exactOptional(multiplierSchema),
    speedCap: v.exactOptional(speedCap),
  }),
  removeEntrant: v.object({ player: uint32 }),
  startSet: nothing,
  challenge: v.object({ player: uint32, terms: wholeTerms }),
  answerChallenge: v.object({ challenge: uint32, yes: v.boolean() }),

  chat: v.union([v.object({ text: v.string() }), v.object({ phrase: v.picklist(PHRASES) })]),
  cheer: v.object({ cabinet, kind: v.picklist(CHEER_KINDS), atStage: v.optional(v.boolean(), false) }),
  feature: v.object({ cabinet: v.nullable(cabinet) }),
  emote: v.object({ kind: v.picklist(EMOTE_KINDS) }),
  voiceTicket: nothing,

  allowFriend: v.object({ player: v.nullable(uint32) }),
  pointAt: v.object({
    player: uint32,
    cell: v.nullable(v.object({ x: wholeNumber(0, COLUMNS - 1), y: wholeNumber(0, WELL_ROWS - 1) })),
  }),
  leaveOutline: v.object({ player: uint32, piece: v.nullable(pieceSchema) }),

  signUp: nothing,
  checkIn: nothing,
  withdraw: nothing,
  answerCall: v.object({ call: uint32, handling }),
  planTournament: plan,
  openCheckIn: nothing,
  startTournament: nothing,
  pauseTournament: v.object({ paused: v.boolean() }),
  cancelTournament: nothing,
  enterCompetitor: v.object({ player: uint32 }),
  moveSeed: v.object({ competitor: uint32, seed: wholeNumber(1, MOST_COMPETITORS) }),
  disqualify: v.object({ competitor: uint32, out: v.boolean() }),
  correctResult: v.object({ fixture: uint32, wins: v.strictTuple([roundsWon, roundsWon]) }),
  replayFixture: v.object({ fixture: uint32 }),
  correctTry: v.object({
    competitor: uint32,
    number: wholeNumber(1, MOST_TRIES),
    mark: v.nullable(v.union([v.literal('again'), uint32])),
  }),

  setSwitch: v.object({ name: v.picklist(HALL_SWITCHES), on: v.boolean() }),
  answerKnock: v.object({ tag, letIn: v.boolean() }),
  mute: v.object({ tag, muted: v.boolean() }),
  remove: v.object({ player: uint32 }),
  undoRemoval: v.object({ tag }),
  coHost: v.object({ tag, named: v.boolean() }),
  replaceInvite: nothing,
  startVote: v.object({ player: uint32 }),
  vote: v.object({ vote: uint32, yes: v.boolean() }),
};

const FIRST_FAULT = { abortEarly: true };

export function isMessageType(type: unknown): type is MessageType {
  return typeof type === 'string' && Object.hasOwn(SCHEMAS, type);
}

/** Fields that the protocol does not know are left out. */
export function parseMessage<Type extends MessageType>(type: Type, payload: unknown): ClientMessages[Type] {
  const schema: v.GenericSchema<unknown, ClientMessages[Type]> = SCHEMAS[type];
  const parsed = v.safeParse(schema, payload, FIRST_FAULT);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refusal([type, v.getDotPath(issue), issue.message].filter(Boolean).join(': '));
}
