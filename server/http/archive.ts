import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createGunzip } from 'node:zlib';
import type { Response } from 'express';
import ZipStream from 'zip-stream';
import type { Played } from '../protocol/players.ts';
import type { Share } from '../shares/shares.ts';
import { readCursor } from '../store/history/games.ts';
import type { ScoreStore } from '../store/score-store.ts';
import { LONGEST_PAGE } from './player-routes.ts';
import { Refused } from './refusal.ts';

const REFILL_WAIT = 200;

type File = readonly [name: string, content: string | Readable];

async function* gamesOf(
  { profiles }: ScoreStore,
  playerId: string,
  deviceHash: string,
): AsyncGenerator<Played> {
  for (let next: string | null = ''; next !== null;) {
    const page = await profiles.games(
      playerId,
      { before: readCursor(next), limit: LONGEST_PAGE },
      deviceHash,
    );
    yield* page.games;
    ({ next } = page);
  }
}

/** A JSON list, with a line for each. */
async function* listed(games: AsyncIterable<Played>): AsyncGenerator<string> {
  let before = '[';
  for await (const game of games) {
    yield `${before}\n${JSON.stringify(game)}`;
    before = ',';
  }
  yield before === '[' ? '[]\n' : '\n]\n';
}

/** Each replay's id, and what its file's name starts with. */
async function* replaysIn(
  games: AsyncIterable<Played>,
  tries: readonly string[],
): AsyncGenerator<[string, string]> {
  for await (const { replayId, playedAt, mode } of games)
    if (replayId) yield [replayId, `${playedAt.slice(0, 10)}-${mode}`];
  for (const replayId of tries) yield [replayId, 'contest'];
}

async function* filesOf(
  replays: AsyncIterable<[string, string]>,
  store: ScoreStore,
  share: Share,
): AsyncGenerator<File> {
  for await (const [replayId, kind] of replays) {
    const gzip = await store.replay(replayId);
    if (!gzip) continue;
    // It slows down where single replays would be refused.
    while (!share.spend('recordBytes', 0)) await sleep(REFILL_WAIT);
    share.charge('recordBytes', gzip.length);
    yield [`replays/${kind}-${replayId}.json`, createGunzip().end(gzip)];
  }
}

/** All that is stored of a device's player, as a ZIP that is never whole in memory. One that fails breaks off. */
export async function sendArchive(
  store: ScoreStore,
  deviceHash: string,
  share: Share,
  response: Response,
): Promise<void> {
  if (!share.spend('archives')) {
    response.set('Retry-After', '60');
    throw new Refused('tooFast', 'This address has downloaded its share of archives for the moment.');
  }
  const { own, preferences } = await store.players.everythingOf(deviceHash);
  const { tournaments, tries } = await store.tournaments.enteredBy(deviceHash);
  const profile = await store.profiles.profile(own.playerId, deviceHash);
  const player = { ...own, preferences, profile, tournaments };
  const games = (): AsyncGenerator<Played> => gamesOf(store, own.playerId, deviceHash);
  const zip = new ZipStream();
  const entry = promisify(zip.entry.bind(zip));
  const add = ([name, content]: File): Promise<unknown> => entry(content, { name });
  async function fill(): Promise<void> {
    await add(['player.json', JSON.stringify(player, null, 2)]);
    await add(['games.json', Readable.from(listed(games()))]);
    for await (const file of filesOf(replaysIn(games(), tries), store, share)) {
      if (response.destroyed) return;
      await add(file);
    }
    zip.finalize();
  }
  response.attachment(`minohall-${own.playerId}.zip`);
  fill().catch((error: Error) => zip.destroy(error));
  await pipeline(zip, response).catch(() => {});
}
