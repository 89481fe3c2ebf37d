import { describe, expect, test } from 'vitest';
import { namerAmong } from '../../world/text/names.ts';
import { chromiumPath } from '../support/chromium.ts';
import { joinHall } from '../support/hall-client.ts';
import { useHall } from './hall.ts';

/** Of a screenshot as OBS would have it, at points given as shares of the window. */
async function alphasAt({ page }, points) {
  const picture = (await page.screenshot({ omitBackground: true })).toString('base64');
  return page.evaluate(
    async ([base64, wanted]) => {
      const bitmap = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      return wanted.map(([x, y]) => context.getImageData(x * bitmap.width, y * bitmap.height, 1, 1).data[3]);
    },
    [picture, points],
  );
}

describe.skipIf(!chromiumPath)('a broadcast', () => {
  const hall = useHall({ bots: 0 });

  test('is clear round a solid well, follows a name with its mark, and keeps its hall through a reload without showing the code', async () => {
    const join = (options) =>
      joinHall(hall.server.url, {
        build: hall.server.build,
        profile: { name: 'Ada', colour: 1, device: 'pad' },
        ...options,
      });
    const namesake = await join({ hall: 'newPrivate' });
    const ada = await join({ hall: namesake.hall });
    for (const player of [namesake, ada]) await player.sit();
    const { code } = ada.hall;
    const name = namerAmong([namesake.player, ada.player])(ada.player);
    const query = `watch=player&transparent&player=${name}&hall=${code}`;
    const screen = await hall.visitor({ query, viewport: { width: 480, height: 270 }, resolution: 1 });
    const signs = () =>
      screen.read(() => [...window.minohall.visuals.signage.text.registry.labels].map(({ text }) => text));

    await screen.page.reload();
    await screen.arrived();
    await screen.until(
      (cabinet) => window.minohall.sound.audio?.listener.shown?.[0] === cabinet,
      ada.board.cabinet,
    );
    await screen.frames(2);
    await expect
      .poll(() =>
        alphasAt(screen, [
          [0.05, 0.5],
          [0.95, 0.5],
          [0.355, 0.7],
        ]),
      )
      .toEqual([0, 0, 255]);
    const shown = [screen.page.url(), await screen.page.content(), ...(await signs())];
    expect(shown.filter((text) => text.toUpperCase().includes(code))).toEqual([]);
  });
});
