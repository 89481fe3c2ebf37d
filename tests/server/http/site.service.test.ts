import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/folders.ts';
import { postJoin, send } from '../../support/join.ts';
import { writeStandInSite } from '../../support/server.ts';
import { refusal, serving } from './serving.ts';

const SCRIPT = Buffer.from('console.log(1);'.repeat(100));
const ENCODED = { br: brotliCompressSync(SCRIPT), gzip: gzipSync(SCRIPT), identity: SCRIPT };

async function servingSite() {
  const folder = temporaryFolder();
  const site = writeStandInSite(join(folder, 'site'));
  mkdirSync(join(site, 'static'));
  for (const [ending, bytes] of [
    ['', SCRIPT],
    ['.br', ENCODED.br],
    ['.gz', ENCODED.gzip],
  ]) {
    writeFileSync(join(site, `static/main.0123.js${ending}`), bytes);
  }
  writeFileSync(join(folder, 'private.txt'), 'private');
  return { ...(await serving({ site })), site };
}

test('assets come compressed as the browser likes, to be kept for ever', async () => {
  const { url } = await servingSite();
  for (const [accepted, encoding] of [
    ['gzip, deflate, br', 'br'],
    ['gzip, deflate', 'gzip'],
    ['', 'identity'],
  ]) {
    const { bytes, headers } = await send(`${url}/static/main.0123.js`, {
      headers: { 'accept-encoding': accepted },
    });
    expect(bytes).toEqual(ENCODED[encoding]);
    expect(headers['content-encoding'] ?? 'identity').toBe(encoding);
    expect(headers).toMatchObject({ 'content-type': 'text/javascript', vary: 'Accept-Encoding' });
    expect(headers['cache-control']).toContain('immutable');
  }
});

test('the page is checked at each visit, whatever its query', async () => {
  const { url } = await servingSite();
  const { text, headers } = await send(`${url}/?hall=GKTHG&from=/matchmake`);
  expect(text).toContain('minohall-build');
  expect(headers['cache-control']).toBe('no-cache');
  expect((await send(url, { headers: { 'if-none-match': headers.etag } })).status).toBe(304);
});

test('the policy keeps the page to its origin, and lets it work over plain HTTP', async () => {
  const { headers } = await send((await servingSite()).url);
  const policy = headers['content-security-policy'];
  expect(policy.split(';')).toEqual(
    expect.arrayContaining(["default-src 'self'", "connect-src 'self'", "frame-ancestors 'none'"]),
  );
  // That one allows WebAssembly, for Opus, and no script.
  expect(policy.match(/[\w-]*unsafe[\w-]*|upgrade-insecure/g)).toEqual(['wasm-unsafe-eval']);
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect(
    Object.keys(headers).filter((name) => /strict-transport|powered-by|opener-policy/.test(name)),
  ).toEqual([]);
});

test('odd requests get an answer and nothing outside the site', async () => {
  const { url } = await servingSite();
  for (const path of [
    '/missing',
    '/static/',
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/%00',
  ]) {
    expect(await send(url, { path }), path).toMatchObject(refusal(404, 'notFound'));
  }
  expect(await send(url, { path: '/%E0%A4%A' })).toMatchObject(refusal(400, 'malformed'));
  expect(await send(url, { method: 'DELETE' })).toMatchObject(refusal(404, 'notFound'));
  expect((await send(`${url}/static/main.0123.js`, { headers: { range: 'bytes=9-2' } })).bytes).toEqual(
    SCRIPT,
  );
});

test('a page from before a rebuild is told to reload, whatever else it sends', async () => {
  const { url, site } = await servingSite();
  writeFileSync(join(site, 'build.txt'), 'newer');
  expect(await postJoin(url, { pose: 'an older form' })).toMatchObject(refusal(409, 'outdated', /Reload/));
  expect((await postJoin(url, { build: 'newer' })).status).toBe(200);
});

test('/healthz answers, and /metrics counts halls and refusals', async () => {
  const { url } = await servingSite();
  expect(await send(`${url}/healthz`)).toMatchObject({ status: 200, json: { status: 'ok' } });
  await postJoin(url, { hall: 'newPrivate' });
  await postJoin(url, { hall: 'newPrivate' });
  await postJoin(url, { hall: { code: 'nonsense' } });
  const { text } = await send(`${url}/metrics`);
  expect(text).toMatch(/^minohall_halls 2$/m);
  expect(text).toMatch(/^minohall_refusals_total\{error="badCode"\} 1$/m);
  expect(text).toMatch(/^nodejs_eventloop_lag_p99_seconds /m);
});
