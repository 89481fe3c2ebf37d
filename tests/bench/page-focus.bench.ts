import { countFrame } from './page-counts.ts';
import { installMeter } from './page-meter.ts';
import { withSite } from './page-site.ts';
import { FRAME_RATE, openTape, stepFrames, takeOverFrames, tapeFullHall } from './page-tape.ts';

/** In seconds of the tape. */
const [SKIPPED, WARM_UP, MEASURED] = [6, 2, 5];
const VIEWS = { 'hall in view': false, 'focus view': true };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Runs in the page. A tape gives nobody a seat, so the page is put at the cabinet of a recorded game. */
function sitDown(focusView) {
  const { director, settings } = window.minohall;
  const activity = { name: 'playing', context: 'playing', cabinet: () => 3, isSeated: () => true };
  director.add(() => activity);
  settings.update({ focusView });
}

/** The mean of what `time` gives for a frame, in each view. The two take turns, so that noise falls on both. */
async function timeViews(open, options, { turns, frames }, time) {
  const pages = [];
  for (const focusView of Object.values(VIEWS)) {
    const page = await open(focusView, options);
    await takeOverFrames(page);
    await stepFrames(page, Math.min(4 * frames, WARM_UP * FRAME_RATE));
    pages.push(page);
  }
  const totals = pages.map(() => 0);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, page] of pages.entries()) totals[index] += await time(page, frames);
  }
  for (const page of pages) await page.close();
  return totals.map((total) => total / turns / frames);
}

async function measure(browser, { url }) {
  const tape = await tapeFullHall(SKIPPED + WARM_UP + MEASURED + 2);
  const opened = [];
  async function open(focusView, options) {
    const page = await openTape(browser, url, tape, { from: SKIPPED, ...options });
    await page.read(sitDown, focusView);
    await page.frames(2);
    // The tape's clock stands still, and the camera has to land.
    await page.read(() => window.deck.advance(1000));
    await page.settle();
    opened.push(page);
    return page;
  }

  const figures = [];
  for (const [view, focusView] of Object.entries(VIEWS)) {
    const page = await open(focusView, { scripts: [installMeter] });
    const { drawCalls, triangles } = await countFrame(page);
    figures.push({ what: `Draw calls, ${view}`, value: drawCalls, unit: 'calls' });
    figures.push({ what: `Triangles, ${view}`, value: triangles, unit: 'triangles' });
    await page.close();
  }
  const script = await timeViews(
    open,
    { resolution: 0.1 },
    { turns: 2 * MEASURED, frames: FRAME_RATE / 2 },
    async (page, frames) => sum(await stepFrames(page, frames)),
  );
  const drawn = { drawn: true, resolution: 1, viewport: { width: 1280, height: 720 } };
  const whole = await timeViews(open, drawn, { turns: 8, frames: 5 }, async (page, frames) => {
    const start = performance.now();
    await stepFrames(page, frames);
    return performance.now() - start;
  });
  for (const [what, times] of Object.entries({ 'Script time': script, 'Frame drawn in software': whole })) {
    figures.push(
      ...Object.keys(VIEWS).map((view, index) => ({
        what: `${what}, ${view}`,
        value: times[index],
        unit: 'ms',
      })),
      { what: `${what}, focus view to hall`, value: times[1] / times[0], unit: 'x' },
    );
  }
  const [error] = opened.flatMap(({ errors }) => errors);
  if (error) throw new Error(error);
  return figures;
}

export default {
  name: 'Page: the focus view, at a cabinet in a full hall',
  run: () => withSite({}, measure),
};
