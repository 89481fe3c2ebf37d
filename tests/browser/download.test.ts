import { describe, expect, test } from 'vitest';
import { FONT_FAMILY } from '../../world/text/font.ts';
import { CATALOGUES } from '../../world/text/translate.ts';
import { bytesOf, download, DOWNLOADS } from '../bench/page-download.ts';
import { chromiumPath } from '../support/chromium.ts';
import { useHall } from './hall.ts';

/** Runs in the page. Those whose outline in the build's subsets is not the one in the typeface's own slices. */
async function drawnOtherwise({ letters, families }) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  // Too large to be hinted, which depends on a file's other letters.
  const fonts = families.map((family) => `700 1000px ${family}`);
  const boxOf = (letter, font) => {
    const size = Object.assign(context, { font }).measureText(letter);
    return ['Left', 'Right', 'Ascent', 'Descent'].map((side) => size[`actualBoundingBox${side}`]).join();
  };
  await Promise.all(fonts.map((font) => document.fonts.load(font, letters)));
  return [...letters].filter((letter) => boxOf(letter, fonts[0]) !== boxOf(letter, fonts[1]));
}

describe.skipIf(!chromiumPath)('the download', () => {
  const hall = useHall({ bots: 3 });

  test.each(DOWNLOADS)('before the first piece is within its target, in $language', async (target) => {
    const files = await download(hall.browser, hall.server.url, target.locale);
    expect(bytesOf(files)).toBeGreaterThan(100_000);
    expect(bytesOf(files)).toBeLessThanOrEqual(target.atMost);
    expect(files.filter(({ kind }) => kind === 'texts')).toHaveLength(1);
    expect(files.filter(({ path }) => path.includes('m-plus'))).toEqual([]);
  });

  test('leaves another language and other letters until they are needed, and outlives a failure', async () => {
    hall.expectErrors(/ERR_FAILED/);
    const visitor = await hall.visitor({ bare: true });
    const { page } = visitor;
    const isFetched = (pattern) => visitor.requests.some((address) => pattern.test(address));
    expect(isFetched(/slices|texts-ja|japanese/)).toBe(false);

    // No canvas draws it, so only the document can tell that it lacks these.
    await visitor.read(() => window.minohall.messages.notify('麒麟'));
    await expect.poll(() => isFetched(/m-plus.*woff2/)).toBe(true);

    await page.route('**/texts-ja.*', (route) => route.abort(), { times: 1 });
    await visitor.read(() => window.minohall.settings.update({ language: 'ja' }));
    await expect.poll(() => page.textContent('#notices')).toContain(CATALOGUES.en['refused.unreachable']);
    await visitor.read(() => window.minohall.settings.update({ language: 'en' }));
    await visitor.read(() => window.minohall.settings.update({ language: 'ja' }));
    await expect.poll(() => page.textContent('#play-now')).toBe(CATALOGUES.ja['page.playNow']);

    const letters = [...new Set(Object.values(CATALOGUES).flatMap(Object.values).join(''))].join('');
    const families = FONT_FAMILY.split(', ').slice(0, 2);
    expect(await visitor.read(drawnOtherwise, { letters: `${letters}麒`, families })).toEqual(['麒']);
  });
});
