import { describe, expect, onTestFinished, test } from 'vitest';
import { parseMatchReplay, winsAfter } from '../../../engine/match-replay.ts';
import { initdbPath, redisPath, startPostgres, startRedis } from '../../support/backends.ts';
import { startServerProcess } from '../../support/cli.ts';
import { joinHall } from '../../support/hall-client.ts';
import { send } from '../../support/join.ts';
import { Attendee, bracketHeardBy, comeBack, keepAttending } from '../../support/tournament-night.ts';

describe.skipIf(!redisPath || !initdbPath)('with two processes and PostgreSQL', () => {
  test('a set goes on in the other process, from its last finished round', { timeout: 150_000 }, async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    for (const backend of [postgres, redis]) onTestFinished(backend.remove);
    const env = { REDIS_URL: redis.url, DATABASE_URL: await postgres.newDatabase() };
    const [a, b] = await Promise.all([startServerProcess({ env }), startServerProcess({ env })]);
    const host = await joinHall(a.url, { hall: 'newPrivate' });
    const guest = await joinHall(b.url, { hall: host.hall });
    onTestFinished(keepAttending([new Attendee(host), new Attendee(guest, { loses: () => true })]));
    host.send('planTournament', { firstTo: [2, 2, 2, 2] });
    for (const { netId } of [host, guest]) host.send('enterCompetitor', { player: netId });
    host.send('startTournament');
    await guest.until(() => bracketHeardBy(guest)?.fixtures[0]?.wins[0] === 1);

    await a.kill('SIGKILL');
    const bracket = async () => (await send(`${b.url}/api/tournaments/${bracketHeardBy(guest).id}`)).json;
    expect(await bracket()).toEqual(bracketHeardBy(guest));
    await Promise.all([host, guest].map((client) => comeBack(client, b.url)));
    await guest.until(() => bracketHeardBy(guest).phase === 'over');
    const { champion, fixtures } = await bracket();
    expect([champion, guest.heard('game').length]).toEqual([1, 2]);
    const replay = await (await fetch(`${b.url}/api/replays/${fixtures[0].replayId}`)).json();
    expect(winsAfter(parseMatchReplay(replay))).toEqual([2, 0]);
  });
});
