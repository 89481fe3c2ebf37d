import { schema, type SchemaType } from '@colyseus/schema';
import { Board, Well } from './entities/boards.ts';
import { Entity } from './entities/entity.ts';
import { Challenge, Match, MatchSet } from './entities/matches.ts';
import { Cheer, Emote, Player, Rules, Shoulder, Vote } from './entities/people.ts';
import { Stage } from './entities/stage.ts';
import { Call, Statue, Tournament } from './entities/tournaments.ts';

export * from './entities/boards.ts';
export * from './entities/entity.ts';
export * from './entities/matches.ts';
export * from './entities/people.ts';
export * from './entities/stage.ts';
export * from './entities/tournaments.ts';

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
