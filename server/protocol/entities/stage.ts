import type { SchemaType } from '@colyseus/schema';
import { Entity } from './entity.ts';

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
