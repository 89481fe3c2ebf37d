import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CROWD_FOR_ANY } from '../../../server/protocol/limits.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { postJoin, send } from '../../support/join.ts';
import { visit } from '../../support/scoring-client.ts';
import { refusal, serving } from '../http/serving.ts';

const codeOf = ({ json }) => json.room.roomId;
const crowd = (url, size, fields = {}) =>
  Promise.all(Array.from({ length: size }, () => postJoin(url, fields)));

test.each([
  [128, CROWD_FOR_ANY],
  [7, 7],
])(
  'with halls of %i, a crowd that arrives at once puts %i in one before the next opens',
  async (hallSize, most) => {
    const { url } = await serving({ hallSize });
    const sizes = {};
    for (const code of (await crowd(url, 2 * most + 5)).map(codeOf)) sizes[code] = (sizes[code] ?? 0) + 1;
    expect(Object.values(sizes).sort((a, b) => b - a)).toEqual([most, most, 5]);
  },
);

test('a newcomer is sent to the public hall with most company, and never to a private one', async () => {
  const { url } = await serving();
  const hidden = await visit(url, { hall: 'newPrivate' });
  for (let guest = 0; guest < 3; guest++) await visit(url, { hall: { code: hidden.code } });
  const quiet = await visit(url);
  expect(quiet.code).not.toBe(hidden.code);
  for (let guest = 0; guest < 2; guest++) await visit(url, { hall: { code: 'GKTHG' } });
  expect((await visit(url)).code).toBe('GKTHG');
});

test('a full hall refuses a stranger with its code, and takes back one of its own', async () => {
  const { url } = await serving({ hallSize: 3 });
  const { code, identity, welcome } = await visit(url);
  await Promise.all([1, 2].map(() => visit(url, { hall: { code } })));
  const refused = await postJoin(url, { hall: { code } });
  expect(refused).toMatchObject(refusal(409, 'full'));
  expect(refused.json).toMatchObject({ hallSize: 3, message: 'This hall is full: it holds 3 people.' });
  expect(welcome.size).toBe(3);
  expect((await visit(url, { ...identity, hall: { code } })).code).toBe(code);
});

test('somebody who asks for any hall comes back to the crowded one that holds their place', async () => {
  const { url } = await serving({ hallSize: 2 });
  const [{ code, identity, client }] = [await visit(url), await visit(url)];
  expect((await visit(url)).code).not.toBe(code);
  client.drop();
  await expect.poll(async () => codeOf(await postJoin(url, { secret: identity.secret }))).toBe(code);
  expect((await visit(url, { secret: identity.secret })).welcome.player).toBe(client.netId);
});

test('a pasted link leads to the hall, and a slip to no hall', async () => {
  const { url } = await serving();
  const code = codeOf(await postJoin(url, { hall: 'newPrivate' }));
  expect(codeOf(await postJoin(url, { hall: { code: ` ${url}/?hall=${code.toLowerCase()}\n` } }))).toBe(code);
  expect(await postJoin(url, { hall: { code: code.slice(1) } })).toMatchObject(refusal(404, 'badCode'));
});

test('a hall that has emptied stops counting against the limit, and its code reopens it', async () => {
  const { url } = await serving({ maxHalls: 1 });
  const { code, identity, room } = await visit(url, { hall: 'newPrivate' });
  await room.leave();
  await expect.poll(async () => (await send(`${url}/metrics`)).text).toMatch(/^minohall_halls 0$/m);
  expect(await visit(url, { ...identity, hall: { code } })).toMatchObject({ code, host: true });
});

test('after a restart a code reopens its hall, as private as it was and with the same host', async () => {
  const data = temporaryFolder();
  const before = await serving({ data });
  const { code, identity } = await visit(before.url, { hall: 'newPrivate' });
  const publicCode = (await visit(before.url)).code;
  await before.stop();

  const { url } = await serving({ data });
  const guest = await visit(url, { hall: { code } });
  const host = await visit(url, { secret: identity.secret, hall: { code } });
  expect(guest.welcome).toMatchObject({ hall: code, private: true });
  expect([guest.host, host.host]).toEqual([false, true]);
  expect((await visit(url, { hall: { code: publicCode } })).welcome).toMatchObject({
    hall: publicCode,
    private: false,
  });
  expect((await visit(url)).code).toBe(publicCode);
});

test("a hall knows a player only by their secret's SHA-256, as stored scores do", async () => {
  const asked = [];
  const bestsOf = async (deviceHash) => asked.push(deviceHash) && {};
  const { url } = await serving({ services: { scores: { bestsOf, rename: async () => [] } } });
  const { identity } = await visit(url);
  await expect.poll(() => asked).toEqual([createHash('sha256').update(identity.secret).digest('hex')]);
});
