import type { SchemaType } from '@colyseus/schema';
import { Entity } from './entity.ts';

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

/** Thrown by its owner at a cabinet, or at that cabinet's well on the stage, and destroyed `CHEER_LIFE` later. */
export const Cheer = Entity.extends({ cabinet: 'uint8', kind: 'string', atStage: 'boolean' }, 'Cheer');
export type Cheer = SchemaType<typeof Cheer>;
export const CHEER_LIFE = 2500;

/** Made by its owner, and destroyed `EMOTE_LIFE` later. `kind` is an `EmoteKind`. */
export const Emote = Entity.extends({ kind: 'string' }, 'Emote');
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
