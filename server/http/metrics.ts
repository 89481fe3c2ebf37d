import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Counter, Gauge, register } from 'prom-client';
import { Refused } from './refusal.ts';

// Node's own figures belong to the process and cannot be stopped, so all of these are made once.
collectDefaultMetrics();

export const metrics = {
  halls: new Gauge({ name: 'minohall_halls', help: 'Halls open in this process' }),
  sockets: new Gauge({ name: 'minohall_sockets', help: 'Sockets open in this process' }),
  joins: new Counter({ name: 'minohall_joins_total', help: 'Places in halls handed out' }),
  refusals: new Counter({
    name: 'minohall_refusals_total',
    help: 'HTTP requests and sockets refused, by error',
    labelNames: ['error'],
  }),
  happenings: new Counter({
    name: 'minohall_hall_events_total',
    help: 'Games ended, scores saved and failed, messages refused, takeovers and voices cut off',
    labelNames: ['event'],
  }),
};

/** Digests are all of one length, so comparing them does not even give away the token's. */
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Open to anybody unless there is a `token`. */
export function metricsRoute(token?: string): RequestHandler {
  return async (request, response) => {
    const offered = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (token && !timingSafeEqual(digest(offered), digest(token))) {
      response.set('WWW-Authenticate', 'Bearer');
      throw new Refused('malformed', 'Send the metrics token as "Authorization: Bearer TOKEN".', 401);
    }
    response.type(register.contentType).end(await register.metrics());
  };
}
