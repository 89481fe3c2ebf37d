import express, { type Express, type Request } from 'express';
import type { Logger } from 'pino';
import type { JoinRequest } from '../protocol/join.ts';
import type { Share, Shares } from '../shares/shares.ts';
import type { ScoreStore } from '../store/score-store.ts';
import type { Callers } from './callers.ts';
import { allowedOrigins, rateLimit, securityHeaders } from './guards.ts';
import { parseJoinRequest } from './join-request.ts';
import { MAX_BODY_BYTES, type AddressLimits } from './limits.ts';
import { metrics, metricsRoute } from './metrics.ts';
import { ownRoutes } from './own-routes.ts';
import { playerRoutes } from './player-routes.ts';
import { answerRefusals, Refused } from './refusal.ts';
import { ratingTable, replayDownload, replayPlayer, scoreTables } from './score-routes.ts';
import { buildOf, siteFiles } from './site.ts';
import { tournamentRoutes } from './tournament-routes.ts';

export interface Caller {
  readonly address: string;
  readonly origin: string | undefined;
}

interface AppParts {
  readonly site: string;
  readonly store: ScoreStore;
  readonly callers: Callers;
  readonly shares: Shares;
  readonly limits: AddressLimits;
  readonly log: Logger;
  /** Where a page may open sockets besides its own origin, as sources of a content security policy. */
  readonly socketSources: readonly string[];
  readonly metricsToken?: string;
  hashAddress(address: string): string;
  /** Gives a reservation, or throws `Refused`. */
  join(request: JoinRequest, caller: Caller): Promise<object>;
}

/** Every HTTP route. */
export function createApp(parts: AppParts): Express {
  const { site, store, callers, shares, limits, log, join } = parts;
  const app = express();
  app.use(securityHeaders(parts.socketSources));
  app.use(['/api', '/healthz', '/metrics'], (_request, response, next) => {
    response.set('Cache-Control', 'no-cache');
    next();
  });
  // Ahead of the limits: a flood that shares the proxy's address must not fail the proxy's own check.
  app.get('/healthz', (_request, response) => void response.json({ status: 'ok' }));
  app.use(rateLimit(callers, limits.requestsPerMinute, 'requests'));
  app.get('/metrics', metricsRoute(parts.metricsToken));

  app.use('/api', allowedOrigins(callers));
  const joins = rateLimit(callers, limits.joinsPerMinute, 'joins');
  app.post('/api/join', joins, express.json({ limit: MAX_BODY_BYTES }), async (request, response) => {
    const caller = { address: callers.addressOf(request), origin: request.headers.origin };
    response.json(await join(parseJoinRequest(request.body, await buildOf(site)), caller));
    metrics.joins.inc();
  });
  const reads = rateLimit(callers, limits.readsPerMinute, 'requests for scores, replays and players');
  app.get('/api/scores', reads, scoreTables(store));
  app.get('/api/ratings', reads, ratingTable(store));
  const shareOf = (request: Request): Share => shares.of(callers.addressOf(request));
  app.get('/api/replays/:id', reads, replayDownload(store, shareOf));
  app.get('/api/replays/:id/player', reads, replayPlayer(store));
  app.use('/api/players', reads, playerRoutes(store.profiles));
  app.use('/api/tournaments', reads, tournamentRoutes(store.tournaments, shareOf));
  const addressHashOf = (request: Request): string => parts.hashAddress(callers.addressOf(request));
  app.use('/api/me', reads, ownRoutes({ store, shareOf, addressHashOf }));

  app.get('/{*file}', siteFiles(site));
  app.use(() => {
    throw new Refused('notFound', 'There is nothing at this address.');
  });
  app.use(answerRefusals(log, (error) => metrics.refusals.inc({ error })));
  return app;
}
