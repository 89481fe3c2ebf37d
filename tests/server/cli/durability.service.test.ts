import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { runReplay } from '../../../engine/index.ts';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { sqliteFileIn } from '../../../server/store/database.ts';
import { MINOHALL, startServerProcess } from '../../support/cli.ts';
import { postJoin, send } from '../../support/join.ts';
import { earnScore, playForScore, visit } from '../../support/scoring-client.ts';
import { serving } from '../http/serving.ts';

const marathonTable = async (url) => (await send(`${url}/api/scores?mode=marathon`)).json.allTime;

test('kill -9 just after a result loses neither the score nor its replay', async () => {
  const { url, data, child, ended } = await startServerProcess();
  const player = await visit(url);
  await earnScore(player);
  player.room.send('quit', null);
  const { replayId, score, pieces } = await new Promise((resolve) =>
    player.room.onMessage('result', resolve),
  );
  child.kill('SIGKILL');
  expect((await ended).code).toBeNull();

  for (const file of readdirSync(data))
    expect(readFileSync(join(data, file)).includes(player.identity.secret)).toBe(false);
  const restarted = await serving({ data });
  expect(await marathonTable(restarted.url)).toMatchObject([{ replayId, score }]);
  expect(runReplay((await send(`${restarted.url}/api/replays/${replayId}`)).json)).toMatchObject({
    score,
    pieces,
  });
});

test('SIGTERM tells the players, stores the marathons under way in every hall, and exits', async () => {
  const { url, data, kill } = await startServerProcess();
  const players = [await visit(url), await visit(url, { hall: 'newPrivate' })];
  const scores = await Promise.all(players.map(earnScore));
  // Somebody who is still loading must not hold it up.
  await postJoin(url);
  expect((await kill('SIGTERM')).code).toBe(0);

  for (const player of players) {
    expect((await player.next('notice')).code).toBe('shuttingDown');
    expect(await player.closed).toBe(CLOSE_CODES.shutdown);
  }
  const table = await marathonTable((await serving({ data })).url);
  expect(table.map(({ score }) => score).sort()).toEqual(scores.sort());
});

test('with the database locked, play goes on, the player is told, and the game is saved later', async () => {
  const { url, data } = await serving();
  const other = new Database(sqliteFileIn(data));
  other.exec('begin exclusive');
  const player = await visit(url, { hall: 'newPrivate' });
  expect(await playForScore(player)).toMatchObject({ storage: 'pending', replayId: null });
  expect(await marathonTable(url)).toEqual([]);

  other.exec('rollback');
  other.close();
  const { storage, replayId } = await player.next('result');
  expect(storage).toBe('saved');
  await player.next('scored');
  expect(await marathonTable(url)).toMatchObject([{ replayId }]);
});

test('once no file can grow, play goes on, the player is told, and what was saved stays', async () => {
  const first = await serving();
  const room = statSync(`${sqliteFileIn(first.data)}-wal`).size + 192 * 1024;
  await first.stop();
  const command = ['sh', '-c', `ulimit -f ${Math.ceil(room / 512)} && exec "$@"`, 'sh', ...MINOHALL];
  const { url, data, kill } = await startServerProcess({ command, env: { TSX_DISABLE_CACHE: '1' } });

  // Guests, since names would take the room that is left for the first games.
  const play = async () =>
    playForScore(await visit(url, { profile: { name: '', colour: 0, device: 'pad' } }));
  const results = await Promise.all(Array.from({ length: 6 }, play));
  expect(new Set(results.map(({ storage }) => storage))).toEqual(new Set(['saved', 'failed']));
  expect((await send(`${url}/healthz`)).status).toBe(200);
  await kill();

  const stored = (await marathonTable((await serving({ data })).url)).map(({ replayId }) => replayId);
  expect(stored.sort()).toEqual(results.flatMap(({ replayId }) => replayId ?? []).sort());
});
