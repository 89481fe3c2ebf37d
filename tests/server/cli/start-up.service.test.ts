import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PASSWORD } from '../../support/backends.ts';
import { freePort } from '../../support/ports.ts';
import { MINOHALL, PROJECT, runCli, startServerProcess } from '../../support/cli.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { joinHall } from '../../support/hall-client.ts';
import { newSecret, postJoin, send } from '../../support/join.ts';
import { writeStandInSite } from '../../support/server.ts';
import { serving } from '../http/serving.ts';

/** Runs `minohall` with no command, expects it to fail without a stack trace, and gives what it said. */
async function failure(args, env = {}) {
  const places = { MINOHALL_DATA: temporaryFolder(), MINOHALL_SITE: writeStandInSite(temporaryFolder()) };
  const { code, stdout, stderr } = await runCli(args, { PORT: '0', ...places, ...env });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

test('--help and the manual name the same flags and variables', async () => {
  const { code, stdout } = await runCli(['--help']);
  const namesIn = (text) =>
    new Set(text.match(/(?<![\w-])--[a-z][a-z-]+|MINOHALL_\w+|\b(REDIS|DATABASE)_URL|\bPORT\b/g));
  const manual = readFileSync(join(PROJECT, 'docs/hosting.md'), 'utf8');
  expect(code).toBe(0);
  expect(namesIn(stdout)).toEqual(namesIn(/^## Flags[^]*?^## /m.exec(manual)[0]));
});

test('it prints its address, and logs JSON that holds no secret', async () => {
  const server = await startServerProcess({
    env: { REDIS_URL: '', MINOHALL_MAX_HALLS: '', MINOHALL_LAN: 'false', MINOHALL_HALL_SIZE: '1' },
  });
  const secrets = { key: newSecret(), secret: newSecret() };
  const { json } = await postJoin(server.url, { ...secrets, hall: 'newPrivate' });
  const { hall } = await joinHall(server.url);
  expect((await postJoin(server.url, { hall })).json.message).toBe('This hall is full: it holds 1 person.');
  const { code, stdout, stderr } = await server.kill('SIGINT');

  expect(code).toBe(0);
  expect(stdout).toContain(`Minohall is open at http://127.0.0.1:${server.port}`);
  const messages = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(messages).toEqual(expect.arrayContaining(['listening', 'hall opened', 'shutting down']));
  for (const secret of [secrets.key, secrets.secret, json.room.roomId, json.sessionId])
    expect(stderr).not.toContain(secret);
});

test('a token guards /metrics and nothing else, and is never logged', async () => {
  const token = newSecret();
  const env = { MINOHALL_METRICS_TOKEN: `${token}\n`, MINOHALL_LOG_LEVEL: 'debug' };
  const { url, kill } = await startServerProcess({ env });
  const read = (authorization) => send(`${url}/metrics`, { headers: { authorization } });

  for (const right of [`Bearer ${token}`, `bearer  ${token}`])
    expect((await read(right)).text).toMatch(/^minohall_halls 0$/m);
  const wrongTokens = ['', token.slice(0, -1), `${token}0`, `${token} 0`, newSecret(), 'é'.repeat(32)];
  for (const wrong of [token, `Basic ${token}`, ...wrongTokens.map((text) => `Bearer ${text}`)])
    expect(await read(wrong)).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
  for (const path of ['/metrics', '/METRICS/', `/metrics?access_token=${token}`])
    expect(await send(url + path)).toMatchObject({ status: 401, json: { error: 'malformed' } });
  for (const path of ['/', '/healthz', '/api/scores']) expect((await send(url + path)).status).toBe(200);

  expect(JSON.stringify(await kill('SIGTERM'))).not.toContain(token.slice(0, -1));
});

test.runIf(existsSync('/dev/full'))(
  'it serves and stops cleanly when its log cannot be written',
  async () => {
    const command = ['sh', '-c', 'exec "$@" 2>/dev/full', 'sh', ...MINOHALL];
    const { url, kill } = await startServerProcess({ command });
    expect((await postJoin(url)).status).toBe(200);
    expect((await kill('SIGTERM')).code).toBe(0);
  },
);

describe('it says what to do about', () => {
  test('a taken port', async () => {
    const { port } = await serving();
    expect(await failure(['--port', `${port}`])).toMatch(
      RegExp(`Port ${port} is already in use.*--port \\d+`),
    );
  });

  test('a bad flag or variable', async () => {
    expect(await failure(['--bots', '9'])).toMatch(/--bots.*from 0 to 8/);
    expect(await failure([], { PORT: 'http' })).toMatch(/PORT.*from 0 to 65535/);
    expect(await failure(['--prot', '1'])).toContain('Did you mean --port?');
  });

  test('a hall size that cannot be', async () => {
    const said = await Promise.all([
      failure(['--hall-size', '0']),
      failure(['--hall-size', 'many']),
      failure([], { MINOHALL_HALL_SIZE: '129' }),
    ]);
    for (const words of said) expect(words).toMatch(/--hall-size.*from 1 to 128/);
  });

  test('a token that no header can carry, without showing it', async () => {
    const said = await failure(['--metrics-token', `${PASSWORD} too`]);
    expect(said).toMatch(/--metrics-token.*must be ASCII/);
    expect(said).not.toContain(PASSWORD);
  });

  test('socket hosts without Redis', async () => {
    expect(await failure([], { MINOHALL_SOCKET_HOST: 'a.example' })).toMatch(
      /--socket-host.*needs REDIS_URL/,
    );
  });

  test('a page that has not been built', async () => {
    expect(await failure(['--site', temporaryFolder()])).toContain('npm run build');
  });

  test.each([
    ['REDIS_URL', 'redis'],
    ['DATABASE_URL', 'postgres'],
  ])('a %s where nothing listens, without showing its password', async (name, scheme) => {
    const said = await failure([], { [name]: `${scheme}://user:${PASSWORD}@127.0.0.1:${await freePort()}` });
    expect(said).toMatch(RegExp(`ECONNREFUSED.*Check ${name}`));
    expect(said).not.toContain(PASSWORD);
  });
});
