import { schema, type SchemaType } from '@colyseus/schema';
import { Entity } from './entity.ts';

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
