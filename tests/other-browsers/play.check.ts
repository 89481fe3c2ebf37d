import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SITE } from '../browser/hall.ts';
import { temporaryFolder } from '../support/folders.ts';
import { clearALine, startGame } from '../support/keyboard-play.ts';
import { PageVisitor } from '../support/page-visitor.ts';
import { startTestServer } from '../support/server.ts';
import { xvfbPath } from './display.ts';
import { firefoxPath, openFirefox } from './firefox.ts';
import { openWebKit, webKitDriverPath } from './webkit.ts';

function keepFaults() {
  const faults = (window.faults = []);
  addEventListener(
    'error',
    (event) => faults.push(event.message ?? `${event.target.outerHTML} did not load`),
    true,
  );
  addEventListener('unhandledrejection', ({ reason }) => faults.push(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(`Blocked: ${blockedURI}`));
  console.error = (...parts) => faults.push(parts.join(' '));
}

/** The production page with one script in front, since classic WebDriver does not report a page's errors. */
function watchedSite() {
  const site = temporaryFolder();
  cpSync(SITE, site, { recursive: true, filter: (file) => !/\.html\.(br|gz)$/.test(file) });
  writeFileSync(join(site, 'faults.js'), `(${keepFaults})();`);
  const page = readFileSync(join(site, 'index.html'), 'utf8');
  writeFileSync(join(site, 'index.html'), page.replace('<title>', '<script src="/faults.js"></script>$&'));
  return site;
}

/** As much of Playwright's page as a visitor needs to play. A fault in the page ends any wait. */
function visitorIn({ evaluate, press, click }) {
  return new PageVisitor({
    setDefaultTimeout() {},
    on() {},
    evaluate,
    keyboard: { press },
    mouse: { click },
    async click(selector) {
      const find = (wanted) => {
        const button = document.querySelector(wanted);
        button?.scrollIntoView({ block: 'nearest' });
        return button?.getBoundingClientRect().toJSON() ?? null;
      };
      await expect.poll(() => evaluate(find, selector)).not.toBeNull();
      const { x, y, width, height } = await evaluate(find, selector);
      await click(x + width / 2, y + height / 2);
    },
    async waitForFunction(holds, argument) {
      const look = new Function('argument', `return faults.length > 0 || Boolean((${holds})(argument));`);
      await expect.poll(() => evaluate(look, argument), { message: String(holds) }).toBe(true);
      expect(await evaluate(() => window.faults)).toEqual([]);
    },
  });
}

describe.each([
  ['firefox', firefoxPath, openFirefox],
  ['webkit', webKitDriverPath, openWebKit],
])('%s', (name, path, open) => {
  test.skipIf(!path || !xvfbPath)('clears a line, which the server sees, and copies the board', async () => {
    const pictures = process.env.SCREENSHOTS;
    const server = await startTestServer({ site: watchedSite() });
    onTestFinished(() => server.stop());
    const browser = await open();
    const player = visitorIn(browser);
    async function photograph(scene) {
      if (!pictures) return;
      await player.settle();
      writeFileSync(join(pictures, `${name}-${scene}.png`), await browser.screenshot());
    }

    await browser.goto(`${server.url}/?probe&resolution=${pictures ? 1 : 0.25}`);
    await player.arrived();
    await photograph('entrance');
    const cabinet = await startGame(player, 'practice');
    await clearALine(player);
    await player.until((index) => window.minohall.boards.syncedAt(index).snapshot.lines > 0, cabinet);
    await photograph('game');

    await browser.press('Escape');
    await player.until(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('board-codes')),
    );
    await player.choose('fumen');
    await player.until(
      () =>
        document.querySelector('#prompt').open ||
        /Copied/.test(document.querySelector('#notices').textContent),
    );
    await photograph('menu');
    expect(await player.read(() => document.querySelector('#prompt').open)).toBe(false);
    expect(
      await player.read(async () => (await window.minohall.sound.audio.soundsLoaded).size),
    ).toBeGreaterThan(0);
    expect(await player.read(() => window.faults)).toEqual([]);
  });
});
