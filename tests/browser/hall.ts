import { resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { PageVisitor } from '../support/page-visitor.ts';
import { startTestServer } from '../support/server.ts';

export const SITE = resolve(process.env.MINOHALL_SITE ?? 'dist/site');

/**
 * Gives each test of a suite a fresh server, and people to send in. After each test it checks that no page
 * logged an error or asked anything of another origin. `expectErrors` excuses the errors that a test provokes.
 */
export function useHall(serverSettings = {}, browserArguments = []) {
  let visitors;
  let excused;
  const hall = {
    browser: null,
    server: null,
    /** Takes `PageVisitor.open`'s options, and `url` for another way in, such as a proxy. */
    async visitor({ url = hall.server.url, ...options } = {}) {
      const visitor = await PageVisitor.open(hall.browser, url, options);
      visitors.push({ visitor, host: new URL(url).host });
      return visitor;
    },
    expectErrors: (pattern) => void (excused = pattern),
    async restart() {
      const { port } = hall.server;
      await hall.server.stop();
      hall.server = await startTestServer({ site: SITE, ...serverSettings, port });
    },
  };

  beforeAll(async () => void (hall.browser = await launchChromium(browserArguments)));
  afterAll(() => hall.browser.close());
  beforeEach(async () => {
    visitors = [];
    excused = null;
    hall.server = await startTestServer({ site: SITE, ...serverSettings });
  });
  afterEach(async () => {
    for (const context of hall.browser.contexts()) await context.close();
    await hall.server.stop();
    for (const { visitor, host } of visitors) {
      expect(visitor.errors.filter((error) => !excused?.test(error))).toEqual([]);
      const addresses = visitor.requests.filter((address) => !/^(data|blob):/.test(address));
      expect(addresses.filter((address) => new URL(address).host !== host)).toEqual([]);
    }
  });
  return hall;
}
