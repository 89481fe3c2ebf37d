import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Request, RequestHandler } from 'express';
import * as v from 'valibot';
import { RANKED_MODES } from '../../engine/modes.ts';
import type { Share } from '../shares/shares.ts';
import { REPLAY_ID, type ScoreStore } from '../store/score-store.ts';
import { askerOf, checked, deviceSchema, oneOf } from './checks.ts';
import { Refused } from './refusal.ts';

const tablesQuery = v.object({
  mode: v.optional(oneOf(RANKED_MODES), 'marathon'),
  device: v.optional(deviceSchema),
  hall: v.optional(
    v.message(v.pipe(v.string(), v.regex(/^[A-Z]{10}$/)), "must be a private hall's first code"),
  ),
});

export function scoreTables({ tables }: ScoreStore): RequestHandler {
  return async (request, response) => {
    const { mode, ...scope } = checked(tablesQuery, request.query);
    response.json(await tables.scores(mode, scope, askerOf(request, response)));
  };
}

export function ratingTable({ tables }: ScoreStore): RequestHandler {
  return async (request, response) => void response.json(await tables.ratings(askerOf(request, response)));
}

const UNPACKED_TO_PACKED = 8;
const isReplayId = (id: string): boolean => REPLAY_ID.exec(id)?.[0] === id;

export function replayPlayer(store: ScoreStore): RequestHandler {
  return async (request, response) => {
    const id = String(request.params.id);
    response.json(isReplayId(id) ? await store.playerOf(id) : null);
  };
}

export function replayDownload(store: ScoreStore, shareOf: (request: Request) => Share): RequestHandler {
  return async (request, response) => {
    const share = shareOf(request);
    const refuseIfInDebt = (): void => {
      if (share.spend('recordBytes', 0)) return;
      response.set('Retry-After', '5');
      throw new Refused('tooFast', 'This address has downloaded its share of replays for the moment.');
    };
    const id = String(request.params.id);
    refuseIfInDebt();
    const gzipped = isReplayId(id) ? await store.replay(id) : null;
    if (!gzipped) throw new Refused('notFound', 'There is no such replay. It may have been removed.');
    // Other downloads may have been paid for meanwhile.
    refuseIfInDebt();
    const isPacked = request.acceptsEncodings('gzip');
    share.charge('recordBytes', gzipped.length * (isPacked ? 1 : UNPACKED_TO_PACKED));
    response.attachment(`minohall-${id}.json`).vary('Accept-Encoding');
    if (isPacked) response.set('Content-Encoding', 'gzip').end(gzipped);
    // A download that is abandoned is no fault of ours.
    else pipeline(createGunzip().end(gzipped), response, () => {});
  };
}
