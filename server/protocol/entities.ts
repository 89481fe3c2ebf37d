import { schema, type SchemaType } from '@colyseus/schema';
import { SHOWN_ROWS } from '../../engine/snapshot.ts';

export const Entity = schema(
  {
    /** The same everywhere, and never reused in a hall. */
    netId: 'number',
    /** Names the prefab that shows it. */
    assetId: 'string',
    /** The `netId` of the player who owns it, or 0. A player owns itself. */
    owner: 'number',
  },
  'Entity',
);
export type Entity = SchemaType<typeof Entity>;

export const Player = Entity.extends(
  {
    name: 'string',
    colour: 'uint8',
    // An `Outfit`.
    body: 'uint8',
    face: 'uint8',
    hat: 'uint8',
    /** A `Device`. */
    device: 'string',
    /** A bot's rung of the ladder. 0 for a guest bot, and for a person. */
    level: 'uint8',
    /** The same on all the person's devices, and after a reload. A bot's are empty. */
    tag: 'string',
    playerId: 'string',
    /** Of players who have been merged into theirs, with spaces between, so that a block follows. */
    formerTags: 'string',
    /** Where they sit, or -1. */
    cabinet: 'int8',
    /** Their place in the queue from 1, or 0. */
    queuePlace: 'uint8',
    /** Dropped, or not looking: their place is held and their avatar hidden. */
    away: 'boolean',
    /** Keeps order in this private hall: its owner, or a co-host. */
    host: 'boolean',
    /** A `HostMute`, or empty. */
    muted: 'string',
    /** Their microphone is on. A page fetches what it needs to listen once somebody's is. */
    microphone: 'boolean',
    /** A `?watch` screen, which is nobody. */
    screen: 'boolean',
  },
  'Player',
);
export type Player = SchemaType<typeof Player>;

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

/** A versus match; its entrants are the boards that name it. Its owner, who may change, sets its `Terms`. A tournament's has none. */
export const Match = Entity.extends(
  {
    rules: 'string',
    firstTo: 'uint8',
    byTwo: 'boolean',
    speedCap: 'float64',
    open: 'boolean',
    teams: 'boolean',
  },
  'Match',
);
export type Match = SchemaType<typeof Match>;

/** Somebody who started a set. They may have left the hall since. */
export const Contender = schema(
  {
    /** Their `netId`. */
    player: 'number',
    name: 'string',
    tag: 'string',
    device: 'string',
    team: 'uint8',
    wins: 'uint8',
    /** They play no more rounds of it. */
    gone: 'boolean',
    /** From 1, once the set is over; 0 until then, and if it was called off. */
    place: 'uint8',
  },
  'Contender',
);
export type Contender = SchemaType<typeof Contender>;

/** How one contender did in a round that is over: their place in it, and their `Totals`. */
export const Showing = schema(
  {
    round: 'uint8',
    /** An index into the set's. */
    contender: 'uint8',
    place: 'uint8',
    time: 'number',
    pieces: 'number',
    attack: 'number',
    dug: 'number',
  },
  'Showing',
);
export type Showing = SchemaType<typeof Showing>;

/** The set that a match is playing, or the last that it played. Its lists only ever grow. */
export const MatchSet = Entity.extends(
  {
    match: 'number',
    /** `round`, `breather` or `over`. */
    phase: 'string',
    rated: 'boolean',
    /** The one that is on, or was last, from 1. */
    round: 'uint8',
    /** In a breather, the hall time at which it is due to end. */
    nextRoundAt: 'number',
    contenders: [Contender],
    showings: [Showing],
  },
  'MatchSet',
);
export type MatchSet = SchemaType<typeof MatchSet>;

/** Those who play on in it: nobody, once it is over. */
export const stillIn = (set: MatchSet | null | undefined): Contender[] =>
  set && set.phase !== 'over' ? set.contenders.filter(({ gone }) => !gone) : [];

/** Its owner asks somebody to play: in the owner's match, or else in a new one. */
export const Challenge = Entity.extends(
  {
    /** The `netId` of the player who is asked. */
    to: 'number',
    rules: 'string',
    firstTo: 'uint8',
    /** In hall time. */
    endsAt: 'number',
  },
  'Challenge',
);
export type Challenge = SchemaType<typeof Challenge>;

/** Thrown by its owner at a cabinet, or at that cabinet's well on the stage, and destroyed `CHEER_LIFE` later. */
export const Cheer = Entity.extends({ cabinet: 'uint8', kind: 'string', atStage: 'boolean' }, 'Cheer');
export type Cheer = SchemaType<typeof Cheer>;
export const CHEER_LIFE = 2500;

/** Made by its owner, and destroyed `EMOTE_LIFE` later. `kind` is an `EmoteKind`. */
const Emote = Entity.extends({ kind: 'string' }, 'Emote');
export const EMOTE_LIFE = 2500;

/** Its owner, who is in practice, lets a friend mark their well. */
export const Shoulder = Entity.extends(
  {
    /** A `netId`. */
    friend: 'number',
    /** The cell that is pointed at, counted along the rows from the floor; or -1. */
    spot: 'int16',
    /** Packed as a board's piece is; 0 for none. */
    outline: 'uint16',
  },
  'Shoulder',
);
export type Shoulder = SchemaType<typeof Shoulder>;
/** A spot goes this long after it was last pointed at. */
export const SPOT_LIFE = 3000;

/** A private hall has one, with each `HallSwitch` as its hosts have set it. */
export const Rules = Entity.extends(
  { locked: 'boolean', allMuted: 'boolean', houseBots: 'boolean', voicesOnStream: 'boolean' },
  'Rules',
);
export type Rules = SchemaType<typeof Rules>;

/** On putting somebody out of a public hall. Its owner started it. */
export const Vote = Entity.extends(
  {
    // Of the person in question, who may have gone.
    name: 'string',
    tag: 'string',
    // These count devices. That person's is one of the voters, and gives no answer.
    yes: 'uint8',
    no: 'uint8',
    voters: 'uint8',
    /** In hall time. */
    endsAt: 'number',
    /** `passed` or `failed` for its last second; until then empty. */
    outcome: 'string',
  },
  'Vote',
);
export type Vote = SchemaType<typeof Vote>;

/** A private hall's latest. Its draw and results are too large for the state, and come as `bracket` messages. */
export const Tournament = Entity.extends(
  {
    id: 'string',
    /** A `TournamentPhase`. */
    phase: 'string',
    paused: 'boolean',
    /** The database has not taken the latest change, and nobody new is called until it has. */
    delayed: 'boolean',
  },
  'Tournament',
);
export type Tournament = SchemaType<typeof Tournament>;

export const Called = schema(
  {
    /** A `Competitor`'s id. */
    competitor: 'number',
    /** Empty for a bot. */
    tag: 'string',
    /** Kept for them. */
    cabinet: 'uint8',
    /** They have answered, and are still there. */
    answered: 'boolean',
  },
  'Called',
);
export type Called = SchemaType<typeof Called>;

/** A tournament's set, or one try of a contest, from the calling of its players to the end of their rest. */
export const Call = Entity.extends(
  {
    /** A `Fixture`'s id, with its `Heading`; or in a contest 0, with the try's number as the `round`. */
    fixture: 'number',
    part: 'string',
    round: 'uint8',
    toFinal: 'uint8',
    /** As the fixture's `sides`, which is from left to right. A try has one. */
    sides: [Called],
    /** The `netId` of the set's match, which has no owner; or 0. */
    match: 'number',
    /** `calling`, `settling`, `playing` or `resting`. */
    phase: 'string',
    /** The hall time at which the phase ends: a call, in a forfeit. 0 in play, and while the wait stands still. */
    endsAt: 'number',
  },
  'Call',
);
export type Call = SchemaType<typeof Call>;

/** The avatar of the hall's last champion. */
export const Statue = Entity.extends(
  {
    name: 'string',
    tag: 'string',
    /** A bot's rung, or 0. */
    level: 'uint8',
    colour: 'uint8',
    body: 'uint8',
    face: 'uint8',
    hat: 'uint8',
    /** The id and the title of the tournament that they won. */
    tournament: 'string',
    title: 'string',
  },
  'Statue',
);
export type Statue = SchemaType<typeof Statue>;

/** Every hall has one: what its main stage shows. */
export const Stage = Entity.extends(
  {
    /** Cabinets, or -1. */
    left: 'int8',
    right: 'int8',
    /** The `netId` of the match that they play in, or 0. */
    match: 'number',
    /** The `netId` of the tournament's call that brought the left one, or 0. */
    call: 'number',
    /** By a host. */
    chosen: 'boolean',
  },
  'Stage',
);
export type Stage = SchemaType<typeof Stage>;

/** Every kind of entity, by its `assetId`. */
export const ENTITIES = {
  player: Player,
  board: Board,
  match: Match,
  set: MatchSet,
  challenge: Challenge,
  cheer: Cheer,
  emote: Emote,
  rules: Rules,
  vote: Vote,
  shoulder: Shoulder,
  tournament: Tournament,
  call: Call,
  statue: Statue,
  stage: Stage,
};
export type AssetId = keyof typeof ENTITIES;
export type EntityOf<Id extends AssetId> = SchemaType<(typeof ENTITIES)[Id]>;

/** Entities are keyed by `netId`, and wells by cabinet. */
export const HallState = schema({ entities: { map: Entity }, wells: [Well] }, 'HallState');
export type HallState = SchemaType<typeof HallState>;
