import type { MatchReplay } from '../../engine/match-replay.ts';
import { parseAnyReplay } from '../../engine/replay-file.ts';
import type { Replay } from '../../engine/replay.ts';
import type { Refusal, RefusalCause, RefusalCode } from '../../server/protocol/join.ts';
import type { ReplayPlayer } from '../../server/protocol/scores.ts';

const PATIENCE = 15_000;

/** The server answered, and said no. */
export class Refused extends Error {
  readonly code: RefusalCode;
  declare readonly cause?: RefusalCause;
  readonly hallSize?: number;

  constructor({ error, cause, hallSize, message }: Refusal) {
    super(message, { cause });
    this.code = error;
    this.hallSize = hallSize;
  }
}

export async function request<Answer>(
  url: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Answer> {
  const post = {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(url, {
    ...(body === undefined ? { headers } : post),
    signal: AbortSignal.timeout(PATIENCE),
  });
  const answer: unknown = await response.json();
  if (!response.ok) throw new Refused(answer as Refusal);
  return answer as Answer;
}

export async function fetchReplay(id: string): Promise<Replay | MatchReplay> {
  return parseAnyReplay(await request(`/api/replays/${encodeURIComponent(id)}`));
}

/** Null for a game that was stored without a name. */
export function fetchReplayPlayer(id: string): Promise<ReplayPlayer | null> {
  return request(`/api/replays/${encodeURIComponent(id)}/player`);
}
