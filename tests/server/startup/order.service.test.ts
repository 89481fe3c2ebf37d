import { describe, expect, onTestFinished, test } from 'vitest';
import { CROWD_FOR_ANY } from '../../../server/protocol/limits.ts';
import { initdbPath, redisPath, startPostgres, startRedis } from '../../support/backends.ts';
import { startServerProcess } from '../../support/cli.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { joinHall } from '../../support/hall-client.ts';
import { newSecret, postJoin, send } from '../../support/join.ts';
import { refusal, serving } from '../http/serving.ts';

const ask = ({ url }, code, secret = newSecret()) => postJoin(url, { hall: { code }, secret });
const tagOf = async (client) => (await client.until(() => client.player)).tag;
const hallsClose = ({ url }) =>
  expect.poll(async () => (await send(`${url}/metrics`)).text).toMatch(/^minohall_halls 0$/m);

/** A hall in which the owner has used every power, and which everybody has then left. */
async function hallWithRules({ url }) {
  const owner = await joinHall(url, { hall: 'newPrivate' });
  const [coHost, muted, pest] = await Promise.all([1, 2, 3].map(() => joinHall(url, { hall: owner.hall })));
  owner.send('coHost', { tag: await tagOf(coHost), named: true });
  owner.send('mute', { tag: await tagOf(muted), muted: true });
  owner.send('remove', { player: pest.netId });
  for (const name of ['locked', 'allMuted']) owner.send('setSwitch', { name, on: true });
  owner.send('replaceInvite');
  const { hall: code } = await muted.until(() => muted.last('invite'));
  await Promise.all([owner, coHost, muted].map((client) => client.leave()));
  return { owner, coHost, muted, pest, code, first: owner.hall.code };
}

async function expectItsRules(server, { owner, coHost, muted, pest, code, first }) {
  expect(await ask(server, code)).toMatchObject({ status: 403, json: { error: 'locked', cause: 'noHost' } });
  expect(await ask(server, first)).toMatchObject(refusal(410, 'inviteReplaced'));
  expect(await ask(server, code, pest.secret)).toMatchObject(refusal(403, 'removed'));
  const back = await Promise.all(
    [owner, coHost, muted].map(({ secret }, index) =>
      joinHall(server.url, { secret, hall: { code: index === 0 ? code : first } }),
    ),
  );
  const players = await Promise.all(back.map((client) => client.until(() => client.player)));
  expect(players.map(({ host, muted }) => [host, muted])).toEqual([
    [true, ''],
    [true, ''],
    [false, 'byName'],
  ]);
  expect(back.map((client) => client.last('welcome').hall)).toEqual([code, code, code]);
  return back;
}

test('rules outlast an empty hall and a restart', async () => {
  const data = temporaryFolder();
  const before = await serving({ data });
  const hall = await hallWithRules(before);
  await hallsClose(before);
  await expectItsRules(before, hall);
  await before.stop();
  await expectItsRules(await serving({ data }), hall);
});

test('matchmaking sends somebody who was voted out to another hall', async () => {
  const { url } = await serving();
  const [ada, bo, pest] = [await joinHall(url), await joinHall(url), await joinHall(url)];
  ada.send('startVote', { player: pest.netId });
  bo.send('vote', { vote: (await bo.until(() => bo.last('ballot'))).vote, yes: true });
  await pest.until(() => pest.closeCode);
  expect(await ask({ url }, ada.hall.code, pest.secret)).toMatchObject(refusal(403, 'votedOut'));
  expect((await joinHall(url, { secret: pest.secret })).hall).not.toEqual(ada.hall);
});

test('matchmaking counts no screen, and gives a screen the fullest hall even when that is full', async () => {
  const { url } = await serving();
  const screen = await joinHall(url, { screen: true, blind: true });
  const people = await Promise.all(
    Array.from({ length: CROWD_FOR_ANY }, () => joinHall(url, { blind: true })),
  );
  expect(people.map(({ hall }) => hall)).toEqual(Array(CROWD_FOR_ANY).fill(screen.hall));
  expect((await joinHall(url)).hall).not.toEqual(screen.hall);
  expect((await joinHall(url, { screen: true })).hall).toEqual(screen.hall);
});

describe.skipIf(!redisPath || !initdbPath)('with two processes and PostgreSQL', () => {
  test('rules follow a hall to the other process, and an outage opens no lock', async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    for (const backend of [postgres, redis]) onTestFinished(backend.remove);
    const env = { REDIS_URL: redis.url, DATABASE_URL: await postgres.newDatabase() };
    const [a, b] = await Promise.all([startServerProcess({ env }), startServerProcess({ env })]);
    const [open, closed] = [await hallWithRules(a), await hallWithRules(a)];
    await hallsClose(a);
    const [owner] = await expectItsRules(b, open);

    await postgres.stop();
    expect(await ask(a, closed.code)).toMatchObject(refusal(503, 'busy'));
    expect(await ask(a, closed.first)).toMatchObject(refusal(503, 'busy'));
    expect((await ask(a, open.code)).json).toMatchObject({ error: 'locked', cause: 'knocked' });
    expect((await ask(a, open.code, open.muted.secret)).status).toBe(200);
    owner.send('replaceInvite');
    await owner.until(() => owner.last('hostLists').isUnstored);
    expect(await ask(a, open.code)).toMatchObject(refusal(410, 'inviteReplaced'));

    await postgres.start();
    const { hall: code } = await owner.until(() => owner.last('invite'));
    const { stderr } = await b.kill('SIGTERM');
    await expectItsRules(a, { ...open, code, first: open.code });
    for (const secret of [code, open.code, open.first]) expect(stderr).not.toContain(secret);
  });
});
