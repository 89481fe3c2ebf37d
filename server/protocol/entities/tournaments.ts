import { schema, type SchemaType } from '@colyseus/schema';
import { Entity } from './entity.ts';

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
