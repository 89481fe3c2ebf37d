import { mkdtemp, readFile, rm, copyFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REALMS } from '../../world/storage/settings.ts';
import { holdMood, travelTo } from '../support/realms.ts';
import { openPhotographer } from './photographer.ts';

const WINDOWS = {
  flat: { viewport: { width: 1280, height: 720 } },
  eyes: { viewport: { width: 880, height: 440 }, headset: true },
  phone: { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true },
};
const NAMES = { flat: 'stackattack', eyes: 'blockfox42', phone: 'Sora' };
/** A sheet's rows, each of a flat screen, both eyes and a phone. */
const MOODS = ['calm', 'height'];
const ROW_HEIGHT = 440;
const COVER = 'clouds-flat-height';

/** Drawing in software is slow enough without the tunes being made as well. */
const prepare = (page) => page.route('**/static/audio.*.js', () => {});

async function shootIn(browser, server, folder, kind, settings) {
  const visitor = await openPhotographer(browser, server.url, folder, {
    ...WINDOWS[kind],
    settings,
    prepare,
  });
  if (kind === 'eyes') await visitor.enterVr();
  await visitor.read(() => window.minohall.seat.sit(null));
  await visitor.doing('choosing');
  await visitor.read(() => {
    const { seat, settings, play } = window.minohall;
    seat.choose({ ...settings.value.choice, mode: 'relaxed' });
    play.start();
  });
  await visitor.until(() => window.minohall.seat.local?.phase === 'playing');
  await visitor.play(9, (game) => game.tally.pieces >= 12);
  if (kind === 'phone') await visitor.page.touchscreen.tap(195, 200);
  for (const realm of REALMS) {
    await travelTo(visitor, realm);
    await visitor.read(() => window.minohall.messages.notices.remove('realm'));
    for (const mood of MOODS) {
      await holdMood(visitor, mood);
      await visitor.shoot(`${realm}-${kind}-${mood}`);
    }
  }
  await visitor.read(() => window.minohall.connection.hangUp(true));
  await visitor.close();
}

/** One sheet for each place, and `journey.jpg`. The moods are held, since no game could be timed to reach them. */
export async function photographJourney(browser, server, folder, settings) {
  const shots = await mkdtemp(join(tmpdir(), 'journey-'));
  await Promise.all(
    Object.keys(WINDOWS).map((kind) =>
      shootIn(browser, server, shots, kind, { ...settings, name: NAMES[kind] }),
    ),
  );
  const page = await browser.newPage();
  for (const realm of REALMS) {
    const names = MOODS.flatMap((mood) => Object.keys(WINDOWS).map((kind) => `${realm}-${kind}-${mood}.jpg`));
    const files = await Promise.all(names.map((name) => readFile(join(shots, name), 'base64')));
    const images = files.map((file) => `<img height=${ROW_HEIGHT} src="data:image/jpeg;base64,${file}">`);
    await page.setContent(
      `<main style="display: inline-grid; grid: auto-flow / auto auto auto; gap: 6px; background: #000">${images.join('')}`,
    );
    await page.locator('main').screenshot({ path: join(folder, `journey-${realm}.jpg`), quality: 80 });
  }
  await page.close();
  await copyFile(join(shots, `${COVER}.jpg`), join(folder, 'journey.jpg'));
  await rm(shots, { recursive: true });
}
