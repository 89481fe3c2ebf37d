import { mkdir } from 'node:fs/promises';
import { KNEE } from '../../world/audio/mixer.ts';
import { Conductor } from '../../world/features/music/conductor.ts';
import { DEFAULT_SETTINGS, REALMS } from '../../world/storage/settings.ts';
import { BotGame } from '../support/bot-games.ts';
import { CALM, HEIGHT, openStudio } from '../world/audio/studio.ts';
import type { Bench, Figure } from './run.ts';

const SECONDS = 80;
const FRAME = 1000 / 72;
const CABINET = 3;
const FOLDER = process.env.SPECTROGRAMS ?? 'dist/spectrograms';
const TUNES = ['hall', ...REALMS];

/** A bot's marathon, as the calls that the page would make. From `givesUpAt` it only drops its pieces, and so loses. */
function marathon(tune, { rung, startLevel, givesUpAt = Infinity }) {
  const bot = new BotGame(rung, { mode: 'marathon', seed: 7, startLevel }, 0.2);
  const conductor = new Conductor();
  const calls = [];
  const said = {};
  let time = 0;
  const note =
    (method) =>
    (...args) => {
      if (said[method] !== (said[method] = JSON.stringify(args))) calls.push([time / 1000, method, ...args]);
    };
  const audio = { setMusic: note('setMusic'), setDynamics: note('setDynamics') };
  for (let frame = 0; (time = Math.round(frame * FRAME)) < (SECONDS - 0.1) * 1000; frame++) {
    const { game } = bot;
    if (time < givesUpAt * 1000) bot.playUntil(time);
    else if (frame % 80 === 0 && !bot.isLost)
      for (const edge of ['down', 'up']) game.apply([time, 'hardDrop', edge]);
    else game.advanceTo(time);
    for (const event of bot.events.splice(0)) calls.push([time / 1000, 'game', CABINET, event]);
    const display = {
      source: 'own',
      phase: game.status,
      choice: { mode: 'marathon' },
      snapshot: game.snapshot(),
    };
    conductor.conduct(audio, display, tune === 'hall' ? null : tune, null);
  }
  return calls;
}

const alone = (tune, dynamics) => [
  [0, 'setDynamics', dynamics],
  [0, 'setMusic', tune],
];
const atHeight = (calls) =>
  calls.map(([time, method, ...args]) => [time, method, ...(method === 'setDynamics' ? [HEIGHT] : args)]);

const TAKES = {
  'tune, calm': (tune) => alone(tune, CALM),
  'tune, at its height': (tune) => alone(tune, HEIGHT),
  'slow game from level 1, lost at the end': (tune) =>
    marathon(tune, { rung: 4, startLevel: 1, givesUpAt: 62 }),
  'fast game under every layer': (tune) => atHeight(marathon(tune, { rung: 8, startLevel: 9 })),
};

const spread = (values) => Math.max(...values) - Math.min(...values);
const decibels = (level) => 20 * Math.log10(level);

async function savePicture(page, name, takes) {
  const titles = TUNES.flatMap((tune) => takes.map((take) => `${tune}: ${take}`));
  await page.evaluate(
    (titles) => window.drawSpectrograms(titles.map((title) => [title, window.kept.get(title)])),
    titles,
  );
  await page
    .locator('canvas')
    .last()
    .screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 80 });
}

async function measure({ render, page }): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [take, callsIn] of Object.entries(TAKES)) {
    const loudness = [];
    for (const tune of TUNES) {
      const what = `${tune}: ${take}`;
      const heard = await render(callsIn(tune), {
        seconds: SECONDS,
        mix: DEFAULT_SETTINGS.volume,
        keptAs: what,
        isMetered: true,
      });
      loudness.push(heard.loudness);
      figures.push({ what, value: heard.loudness, unit: 'LUFS' });
    }
    figures.push(
      { what: 'Between the places', value: spread(loudness.slice(1)), unit: 'LU', atMost: 2 },
      { what: 'Between the places and the hall', value: spread(loudness), unit: 'LU', atMost: 2 },
    );
  }
  for (const tune of TUNES) {
    const { left, right } = await render(Object.values(TAKES).at(-1)(tune), {
      seconds: SECONDS,
      mix: { music: 1 },
    });
    const value = decibels(Math.max(left.peak, right.peak));
    figures.push({
      what: `${tune}: peak of the fast game at full volume`,
      value,
      unit: 'dBFS',
      atMost: decibels(KNEE),
    });
  }
  await mkdir(FOLDER, { recursive: true });
  await savePicture(page, 'tunes', Object.keys(TAKES).slice(0, 2));
  await savePicture(page, 'games', Object.keys(TAKES).slice(2));
  return figures;
}

export default {
  name: `Sound: ${SECONDS} s of each place at the default volumes, with spectrograms in ${FOLDER}`,
  async run() {
    const studio = await openStudio();
    return measure(studio).finally(studio.close);
  },
} satisfies Bench;
