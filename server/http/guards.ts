import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { SECRET_HEADER } from '../protocol/players.ts';
import type { Callers } from './callers.ts';
import { Refused } from './refusal.ts';

export function securityHeaders(socketSources: readonly string[]): RequestHandler {
  const self = "'self'";
  return helmet({
    // No upgrade-insecure-requests and no HSTS: a LAN host may serve plain HTTP, or a certificate of its own.
    strictTransportSecurity: false,
    // Under no-referrer some browsers send the page's own requests with a null origin.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // Browsers honour these two on secure origins only, and log an error on plain HTTP.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [self],
        // Opus is WebAssembly.
        scriptSrc: [self, "'wasm-unsafe-eval'"],
        imgSrc: [self, 'data:', 'blob:'],
        connectSrc: [self, ...socketSources],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: [self],
        frameAncestors: ["'none'"],
      },
    },
  });
}

export function rateLimit(callers: Callers, perMinute: number, what: string): RequestHandler {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (request, response, next) => {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(callers.addressOf(request));
    if (consumedPoints <= perMinute) return next();
    response.set('Retry-After', String(Math.ceil(msBeforeNext / 1000)));
    throw new Refused('tooFast', `One address may make ${perMinute} ${what} a minute.`);
  };
}

export function allowedOrigins(callers: Callers): RequestHandler {
  return (request, response, next) => {
    response.vary('Origin');
    if (!callers.originAllowed(request)) {
      throw new Refused(
        'malformed',
        'This origin is not allowed. The host can add it with --allow-origin.',
        403,
      );
    }
    const { origin } = request.headers;
    if (origin) response.set('Access-Control-Allow-Origin', origin);
    if (request.method !== 'OPTIONS') return next();
    response.set('Access-Control-Allow-Headers', `Content-Type, ${SECRET_HEADER}`).sendStatus(204);
  };
}
