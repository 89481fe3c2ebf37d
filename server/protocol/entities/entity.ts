import { schema, type SchemaType } from '@colyseus/schema';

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
