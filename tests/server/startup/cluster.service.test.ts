import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLOSE_CODES } from '../../../server/protocol/messages.ts';
import { initdbPath, PASSWORD, redisPath, startPostgres, startRedis } from '../../support/backends.ts';
import { startServerProcess } from '../../support/cli.ts';
import { newSecret, postJoin, send, upgrade } from '../../support/join.ts';
import { asDevice } from '../../support/own-api.ts';
import { earnScore, endGame, playForScore, visit } from '../../support/scoring-client.ts';
import { addressOf, holderOf } from './holders.ts';

describe.skipIf(!redisPath || !initdbPath)('two processes with Redis and PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.remove());

  /** Both start at once on an empty database, so both try to migrate it. */
  async function startCluster() {
    const redis = await startRedis();
    onTestFinished(redis.remove);
    const env = { REDIS_URL: redis.url, DATABASE_URL: await postgres.newDatabase() };
    const [a, b] = await Promise.all([startServerProcess({ env }), startServerProcess({ env })]);
    return { a, b, redis };
  }

  test('link two devices between them, which then have one record', async () => {
    const { a, b } = await startCluster();
    const desk = await visit(a.url);
    await playForScore(desk);
    const secret = newSecret();
    const { code } = (await asDevice(a.url, desk.identity.secret)('/me/links', {})).json;
    await asDevice(b.url, secret)(`/me/links/${code}/enter`, {});
    await asDevice(b.url, desk.identity.secret)(`/me/links/${code}/answer`, { yes: true });
    const headset = await visit(b.url, { secret });
    const { playerId } = headset.client.player;
    expect(playerId).toBe(desk.client.player.playerId);
    await playForScore(headset);
    expect((await send(`${a.url}/api/players/${playerId}/games`)).json.games).toHaveLength(2);
  });

  test('share halls, invite links and one high-score list', async () => {
    const { a, b } = await startCluster();
    const onA = await visit(a.url);
    expect((await visit(b.url)).code).toBe(onA.code);

    const onB = await visit(b.url, { hall: 'newPrivate' });
    const hostElsewhere = await visit(a.url, { secret: onB.identity.secret, hall: { code: onB.code } });
    expect(hostElsewhere.host).toBe(true);
    expect([await holderOf(onA.code, b), await holderOf(onB.code, a)]).toEqual([a, b].map(addressOf));

    // A page that A served may open its socket at B, and no other page may.
    const fromA = { headers: { origin: a.url } };
    const { json } = await postJoin(a.url, { hall: { code: onB.code } }, fromA);
    expect((await send(a.url)).headers['content-security-policy']).toContain("connect-src 'self' ws: wss:");
    expect((await upgrade(b.url, json, { headers: { origin: 'https://other.example' } })).status).toBe(403);
    expect((await upgrade(b.url, json, fromA)).status).toBe(101);

    const holders = await Promise.all([a, b, a, b, a, b].map((server) => holderOf('GKTHG', server)));
    expect(new Set(holders).size).toBe(1);
    expect([a, b].map(addressOf)).toContain(holders[0]);

    const saved = (await Promise.all([onA, onB].map(playForScore))).map(({ replayId }) => replayId);
    for (const { url } of [a, b]) {
      const { allTime } = (await send(`${url}/api/scores?mode=marathon`)).json;
      expect(allTime.map(({ replayId }) => replayId).sort()).toEqual(saved.sort());
    }

    expect((await b.kill('SIGTERM')).code).toBe(0);
    expect(await holderOf(onB.code, a)).toBe(addressOf(a));
  });

  test("when one is killed, the other's halls play on and its own reopen there", async () => {
    const { a, b } = await startCluster();
    const survivor = await visit(a.url, { hall: 'newPrivate' });
    const { code, identity } = await visit(b.url, { hall: 'newPrivate' });
    await visit(b.url);
    await earnScore(survivor);
    await b.kill('SIGKILL');

    expect(await endGame(survivor)).toMatchObject({ storage: 'saved' });
    expect((await postJoin(a.url)).json.room.publicAddress).toBe(addressOf(a));
    await expect.poll(() => holderOf(code, a)).toBe(addressOf(a));
    expect((await visit(a.url, { ...identity, hall: { code } })).host).toBe(true);
  });

  test('one that froze gives up a hall that the other has reopened', async () => {
    const { a, b } = await startCluster();
    const stranded = await visit(b.url, { hall: 'newPrivate' });
    b.child.kill('SIGSTOP');
    await expect.poll(() => holderOf(stranded.code, a)).toBe(addressOf(a));
    b.child.kill('SIGCONT');

    expect(await stranded.closed).toBe(CLOSE_CODES.shutdown);
    await expect.poll(() => holderOf(stranded.code, b)).toBe(addressOf(a));
  });

  test('games go on while Redis and PostgreSQL restart, and no hall opens twice', async () => {
    const { a, b, redis } = await startCluster();
    const players = [await visit(a.url, { hall: 'newPrivate' }), await visit(b.url, { hall: 'newPrivate' })];
    const unlucky = await visit(a.url);
    await Promise.all(players.map(earnScore));
    await Promise.all([redis.stop(), postgres.stop()]);

    expect(await playForScore(unlucky)).toMatchObject({ storage: 'pending' });
    expect((await visit(a.url, { hall: { code: players[0].code } })).code).toBe(players[0].code);
    expect((await visit(a.url)).code).toBe(unlucky.code);
    expect(await holderOf(players[1].code, a)).toBe('busy');

    await Promise.all([redis.start(), postgres.start()]);
    expect(await unlucky.next('result')).toMatchObject({ storage: 'saved' });
    await expect.poll(() => holderOf(players[1].code, a)).toBe(addressOf(b));
    await expect.poll(() => holderOf(players[0].code, b)).toBe(addressOf(a));
    expect(await Promise.all(players.map(endGame))).toMatchObject([
      { storage: 'saved' },
      { storage: 'saved' },
    ]);

    await redis.stop();
    for (const { code, stderr } of await Promise.all([a.kill('SIGTERM'), b.kill('SIGTERM')])) {
      expect(code).toBe(0);
      expect(stderr).not.toMatch(RegExp(`${PASSWORD}|unhandled`, 'i'));
    }
  });
});
