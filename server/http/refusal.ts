import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Refusal, RefusalCause, RefusalCode } from '../protocol/join.ts';
import { Declined } from '../store/declined.ts';
import { Overloaded } from '../store/lane.ts';

const STATUS: Record<RefusalCode, number> = {
  malformed: 400,
  removed: 403,
  votedOut: 403,
  locked: 403,
  turnedAway: 403,
  private: 403,
  wrongCode: 404,
  wrongKey: 404,
  alreadyLinked: 409,
  badCode: 404,
  notFound: 404,
  full: 409,
  outdated: 409,
  inviteReplaced: 410,
  tooFast: 429,
  busy: 503,
};

/** Thrown anywhere under a route to answer with a `Refusal`. */
export class Refused extends Error {
  declare cause?: RefusalCause;
  hallSize?: number;

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly status = STATUS[code],
  ) {
    super(message);
  }

  because(cause: RefusalCause): this {
    this.cause = cause;
    return this;
  }
}

function refusalFor(error: unknown, log: Logger): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof Declined) return new Refused(error.refusal, error.message);
  // Express marks what it could not read with a status. Its message may quote the body, and so a secret.
  const { status = 500, limit } = error as { status?: number; limit?: number };
  if (status === 413) return new Refused('malformed', `A body may be ${limit} bytes at most.`, status);
  if (status < 500) return new Refused('malformed', 'The address or the JSON body cannot be read.', status);
  // A flood that the store turns away is counted, but must not fill the log.
  if (!(error instanceof Overloaded)) log.error({ err: error }, 'request failed');
  return new Refused('busy', 'The server cannot do that just now. Try again in a moment.');
}

export function answerRefusals(log: Logger, count: (code: RefusalCode) => void): ErrorRequestHandler {
  return (error, _request, response, next) => {
    if (response.headersSent) return next(error);
    const { code, cause, hallSize, message, status } = refusalFor(error, log);
    count(code);
    response
      .status(status)
      .set('Cache-Control', 'no-store')
      .json({ error: code, cause, hallSize, message } satisfies Refusal);
  };
}
