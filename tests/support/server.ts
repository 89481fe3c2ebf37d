import { mkdtempSync, readFileSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { ADDRESS_LIMITS } from '../../server/http/limits.ts';
import { MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { startServer } from '../../server/startup/start-server.ts';
import { TEST_BUILD } from './join.ts';

/** A page that is only its build id, for tests that need no browser. */
export function writeStandInSite(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'build.txt'), `${TEST_BUILD}\n`);
  writeFileSync(join(folder, 'index.html'), `<meta name="minohall-build" content="${TEST_BUILD}">`);
  return folder;
}

let running = false;

/**
 * The real server in this process, on loopback, with a temporary data folder and no log. `overrides` are
 * `ServerSettings`, such as `port`, `data`, `bots` (0 unless given), `site`, `services` and some of `limits`.
 */
export async function startTestServer(overrides = {}) {
  if (running) throw new Error("Stop the other test server first: Colyseus's matchmaker is global.");
  const folder = mkdtempSync(join(tmpdir(), 'minohall-test-'));
  const settings = {
    host: '127.0.0.1',
    port: 0,
    data: join(folder, 'data'),
    site: writeStandInSite(join(folder, 'site')),
    bots: 0,
    voice: 'all',
    hallSize: MAX_PEOPLE,
    maxHalls: 1000,
    trustProxy: false,
    allowedOrigins: [],
    log: pino({ level: process.env.TEST_LOG ?? 'silent' }),
    ...overrides,
    limits: { ...ADDRESS_LIMITS, ...overrides.limits },
  };
  const server = await startServer(settings);
  running = true;
  const [url] = server.urls;
  let stopped;
  return {
    url,
    port: Number(new URL(url).port),
    data: settings.data,
    build: readFileSync(join(settings.site, 'build.txt'), 'utf8').trim(),
    stop: () =>
      (stopped ??= server.stop().finally(() => {
        running = false;
        rmSync(folder, { recursive: true, force: true });
      })),
  };
}
