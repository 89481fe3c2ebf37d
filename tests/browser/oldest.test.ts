import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { describe, expect, test } from 'vitest';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { withoutNewerFeatures } from '../compat/newer-features.ts';
import { OLDEST } from '../compat/oldest-browsers.js';
import { chromiumPath } from '../support/chromium.ts';
import { clearALine, startGame } from '../support/keyboard-play.ts';
import { SITE, useHall } from './hall.ts';

const OLDEST_CHROMIUM = OLDEST.filter(({ name }) => name === 'chrome');

/** A worker has built-ins of its own, so its script gets the same beginning, and tells what that has left. */
const asOldAs = (browsers) => async (page) => {
  const script = withoutNewerFeatures(browsers);
  await page.addInitScript(script);
  await page.route('**/static/*.js', (route) => {
    const file = readFileSync(join(SITE, new URL(route.request().url()).pathname), 'utf8');
    const inWorker = `if (typeof document === 'undefined') {
      ${script};
      new BroadcastChannel('leftOver').postMessage((${leftOver})());
    }`;
    return route.fulfill({ contentType: 'text/javascript', body: inWorker + file });
  });
};

const leftOver = () =>
  [[].toReversed, Object.groupBy, [].values().map, URL.canParse, new Uint8Array().with].filter(Boolean)
    .length;

describe.skipIf(!chromiumPath)('with only what the oldest browsers have', () => {
  const hall = useHall();

  test('a line is cleared, and the sounds are synthesised', async () => {
    const player = await hall.visitor({
      bare: true,
      sound: true,
      async prepare(page) {
        await asOldAs(OLDEST)(page);
        await page.addInitScript(() => {
          window.channel = new BroadcastChannel('leftOver');
          window.channel.onmessage = ({ data }) => (window.inWorker = data);
        });
      },
    });
    expect(await player.read(leftOver)).toBe(0);
    await startGame(player);
    await clearALine(player);
    await player.until(() => window.minohall.sound.audio);
    expect(
      await player.read(async () => (await window.minohall.sound.audio.soundsLoaded).size),
    ).toBeGreaterThan(0);
    await expect.poll(() => player.read(() => window.inWorker)).toBe(0);
  });

  test('a piece is dropped in a headset', async () => {
    const player = await hall.visitor({ headset: { drawing: false }, prepare: asOldAs(OLDEST_CHROMIUM) });
    expect(await player.read(leftOver)).toBe(0);
    await player.enterVr();
    await player.select(CABINET_LAYOUTS[2].screen.centre);
    await player.choose('start');
    await player.choose('understood');
    await player.until(() => window.minohall.seat.local?.phase === 'playing');
    await player.headset.click('right', 'trigger');
    await player.until(() => window.minohall.boards.syncedAt(2).snapshot.pieces > 0);
  });
});

describe.skipIf(!chromiumPath)('an older browser', () => {
  const hall = useHall();

  async function open(locale, prepare) {
    const page = await (await hall.browser.newContext({ locale })).newPage();
    await page.addInitScript(() => (CSS.supports = () => false));
    await prepare?.(page);
    await page.goto(`${hall.server.url}/?probe&resolution=0.25`);
    return page;
  }

  test('that cannot parse the bundle is told what it needs, in its language', async () => {
    const page = await open('ja-JP', (page) =>
      page.route('**/static/main.*.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: '?' }),
      ),
    );
    const said = await page.innerText('#cover');
    expect(said).toContain('このブラウザは古い');
    for (const { version } of OLDEST) expect(said).toContain(version);
    const script = readFileSync(join(SITE, await page.getAttribute('script', 'src')), 'utf8');
    expect(
      new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } }),
    ).toEqual([]);
  });

  test('may try anyway', async () => {
    const page = await open('de');
    expect(await page.innerText('#cover-text')).toContain('too old');
    await page.click('text=Try anyway');
    await page.waitForFunction(() => window.minohall?.loop.frames > 0);
  });
});
