import { Router, type Request } from 'express';
import * as v from 'valibot';
import { RANKED_MODES } from '../../engine/modes.ts';
import { GAMES_A_PAGE } from '../protocol/players.ts';
import { readCursor } from '../store/history/games.ts';
import type { ProfileStore } from '../store/history/profile-store.ts';
import { askerOf, checked, oneOf } from './checks.ts';
import { Refused } from './refusal.ts';

export const LONGEST_PAGE = 100;

const gamesQuery = v.object({
  mode: v.optional(oneOf([...RANKED_MODES, 'versus'])),
  cursor: v.optional(
    v.message(
      v.pipe(
        v.string(),
        v.transform(readCursor),
        v.check((cursor) => cursor !== null),
      ),
      'must be the "next" of an earlier page',
    ),
  ),
  limit: v.optional(
    v.message(
      v.pipe(v.string(), v.toNumber(), v.integer(), v.minValue(1), v.maxValue(LONGEST_PAGE)),
      `must be a whole number from 1 to ${LONGEST_PAGE}`,
    ),
  ),
});

function playerIdIn({ params }: Request): string {
  const id = String(params.id).toLowerCase();
  if (/^[0-9a-f]{24}$/.test(id)) return id;
  throw new Refused('notFound', "There is no such player. A player's id is 24 hex digits.");
}

/** Under `/api/players`. */
export function playerRoutes(profiles: ProfileStore): Router {
  return Router()
    .get('/:id', async (request, response) => {
      response.json(await profiles.profile(playerIdIn(request), askerOf(request, response)));
    })
    .get('/:id/games', async (request, response) => {
      const { mode, cursor: before, limit = GAMES_A_PAGE } = checked(gamesQuery, request.query);
      response.json(
        await profiles.games(playerIdIn(request), { mode, before, limit }, askerOf(request, response)),
      );
    });
}
