import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Callers } from '../../../server/http/callers.ts';
import { joinBody, newSecret, postJoin, send, upgrade } from '../../support/join.ts';
import { refusal, serving } from './serving.ts';

const post = (url, body, type = 'application/json') =>
  send(url, { method: 'POST', headers: { 'content-type': type }, body });

describe('bodies', () => {
  test('a refusal names the faulty field', async () => {
    const { url } = await serving();
    const profile = { name: 'Ada', colour: 0, device: 'pad' };
    for (const [fields, fault] of [
      [{ key: 'short' }, /^key: must be 32 hex/],
      [{ secret: undefined }, /^secret: is missing/],
      [{ hall: 'mine' }, /^hall: /],
      [{ profile: { ...profile, device: 'bot' } }, /^profile.device: /],
      [{ profile: { ...profile, colour: 8 } }, /^profile.colour: /],
      [{ pose: [0, 0, 0, 0, 0, NaN] }, /^pose.5: /],
      [{ pose: [] }, /^pose: /],
    ]) {
      expect(await postJoin(url, fields)).toMatchObject(refusal(400, 'malformed', fault));
    }
  });

  test('one that is too large, broken or not JSON is refused without being repeated', async () => {
    const join = `${(await serving()).url}/api/join`;
    expect(await post(join, JSON.stringify(joinBody({ more: 'x'.repeat(5000) })))).toMatchObject(
      refusal(413, 'malformed', /4096 bytes/),
    );
    expect(await post(join, JSON.stringify(joinBody()), 'text/plain')).toMatchObject(
      refusal(400, 'malformed', /application\/json/),
    );
    const secret = newSecret();
    const broken = await post(join, `{"secret":"${secret}"x`);
    expect(broken).toMatchObject(refusal(400, 'malformed'));
    expect(broken.text).not.toContain(secret.slice(-8));
  });

  test('any value in any field gets a place or a refusal, never a server error', async () => {
    const { url } = await serving();
    const fields = fc.dictionary(fc.constantFrom(...Object.keys(joinBody())), fc.jsonValue(), {
      minKeys: 1,
      maxKeys: 1,
    });
    const check = async (changed) =>
      [200, 400, 404, 409, 413].includes((await postJoin(url, changed)).status);
    await fc.assert(fc.asyncProperty(fields, check), { seed: 6, numRuns: 150 });
  });

  test("Colyseus's own matchmaking routes are closed", async () => {
    const { url } = await serving();
    for (const method of ['create', 'joinOrCreate', 'join', 'joinById', 'reconnect']) {
      expect(await post(`${url}/matchmake/${method}/hall`, '{}')).toMatchObject(refusal(404, 'notFound'));
    }
  });
});

describe('limits', () => {
  const from = (address) => ({ headers: { 'x-forwarded-for': address } });

  test('a class of 120 behind one address joins at once, and three times over', async () => {
    const { url } = await serving();
    const pupils = Array.from({ length: 120 }, () => ({ key: newSecret() }));
    for (let attempt = 0; attempt < 3; attempt++) {
      const answers = await Promise.all(pupils.map((pupil) => postJoin(url, pupil)));
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
    }
  });

  test('a forwarded address does not get round a limit unless the proxy is trusted', async () => {
    const { url } = await serving({ limits: { joinsPerMinute: 1 } });
    expect((await postJoin(url, {}, from('192.0.2.1'))).status).toBe(200);
    const refused = await postJoin(url, {}, from('192.0.2.2'));
    expect(refused).toMatchObject(refusal(429, 'tooFast', /1 joins a minute/));
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect((await send(url)).status).toBe(200);
  });

  test('behind a trusted proxy, one address past its limits leaves others alone', async () => {
    const { url } = await serving({ trustProxy: true, limits: { requestsPerMinute: 3, readsPerMinute: 1 } });
    const statuses = [];
    for (const path of ['/api/scores', '/api/scores', '/', '/', '/healthz']) {
      statuses.push((await send(url + path, from('192.0.2.1'))).status);
    }
    expect(statuses).toEqual([200, 429, 200, 429, 200]);
    expect((await send(`${url}/api/scores`, from('192.0.2.2'))).status).toBe(200);
  });

  test('halls are limited for each address and in all, and open ones can still be joined', async () => {
    const { url } = await serving({ trustProxy: true, maxHalls: 3, limits: { halls: 2 } });
    const open = (address) => postJoin(url, { hall: 'newPrivate' }, from(address));
    const first = await open('192.0.2.1');
    expect((await open('192.0.2.1')).status).toBe(200);
    expect(await open('192.0.2.1')).toMatchObject(refusal(429, 'tooFast', /2 halls/));
    expect((await open('192.0.2.1')).json.cause).toBe('addressHallLimit');
    expect((await open('192.0.2.2')).status).toBe(200);
    expect(await open('192.0.2.3')).toMatchObject(refusal(503, 'busy', /3 halls/));
    expect((await open('192.0.2.3')).json.cause).toBe('hallLimit');
    expect(await postJoin(url)).toMatchObject(refusal(503, 'busy'));
    expect((await postJoin(url, { hall: { code: first.json.room.roomId } }, from('192.0.2.1'))).status).toBe(
      200,
    );
  });

  test('sockets are limited for each address, and a closed one makes room', async () => {
    const { url } = await serving({ limits: { sockets: 1 } });
    const [first, second] = [await postJoin(url), await postJoin(url)];
    const { socket } = await upgrade(url, first.json);
    expect((await upgrade(url, second.json)).status).toBe(429);
    socket.destroy();
    await expect.poll(async () => (await upgrade(url, second.json)).status).toBe(101);
  });

  test.each([
    ['::ffff:192.0.2.7', undefined, '192.0.2.7'],
    ['127.0.0.1', '198.51.100.9, 192.0.2.1', '192.0.2.1'],
    ['127.0.0.1', 'nonsense', '127.0.0.1'],
    ['2001:db8:1:2:3:4:5:6', undefined, '2001:db8:1:2'],
    ['127.0.0.1', '2001:0DB8::6', '2001:db8:0:0'],
  ])('%s forwarding for %s counts as %s', (remoteAddress, forwarded, address) => {
    const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
    expect(new Callers(true, []).addressOf(request)).toBe(address);
  });
});

describe('origins', () => {
  const of = (origin, more = {}) => ({ headers: { origin, ...more } });

  test("the server's own page may join and open its socket; another site's may do neither", async () => {
    const { url } = await serving();
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1']) {
      const refused = await postJoin(url, {}, of(origin, { 'x-forwarded-host': 'other.example' }));
      expect(refused).toMatchObject(refusal(403, 'malformed', /--allow-origin/));
      expect(refused.headers['access-control-allow-origin']).toBeUndefined();
    }
    const { json } = await postJoin(url, {}, of(url));
    expect((await upgrade(url, json, of('https://other.example'))).status).toBe(403);
    expect((await upgrade(url, json, of(url))).status).toBe(101);
  });

  test('an allowed origin passes its preflight, reads scores and joins', async () => {
    const friend = 'https://friend.example';
    const { url } = await serving({ allowedOrigins: [friend] });
    const preflight = await send(`${url}/api/join`, { method: 'OPTIONS', ...of(friend) });
    expect(preflight.headers).toMatchObject({
      'access-control-allow-origin': friend,
      'access-control-allow-headers': 'Content-Type, Minohall-Secret',
    });
    expect((await send(`${url}/api/scores`, of(friend))).headers['access-control-allow-origin']).toBe(friend);
    expect((await upgrade(url, (await postJoin(url, {}, of(friend))).json, of(friend))).status).toBe(101);
  });

  test("behind a trusted proxy, the proxy's host is the server's own", async () => {
    const { url } = await serving({ trustProxy: true });
    expect(
      (await postJoin(url, {}, of('https://play.example', { 'x-forwarded-host': 'play.example' }))).status,
    ).toBe(200);
  });
});

test('a socket needs a reservation that has not been used', async () => {
  const { url } = await serving();
  const { json } = await postJoin(url);
  expect((await upgrade(url, { ...json, sessionId: '__proto__' })).status).toBe(404);
  expect((await upgrade(url, { ...json, room: { processId: 'x', roomId: 'constructor' } })).status).toBe(404);
  expect((await upgrade(url, json)).status).toBe(101);
  expect((await upgrade(url, json)).status).toBe(404);
});
