import { useMeshPerCell } from './page-baseline.ts';
import { installMeter, meterDuring } from './page-meter.ts';
import { allocationDuring, processorTimesDuring, totalOf } from './page-profiler.ts';
import { withSite } from './page-site.ts';
import { FRAME_RATE, FRAMES, LEAD_IN, openWarmedUp, stepFrames, tapeFullHall } from './page-tape.ts';

/** The two pages take turns of this many frames, so that the machine's noise falls on both. */
const TURN = 36;
/** In frames. V8 compiles what runs once a frame only after some thousands of calls. */
const [SETTLING, SETTLED] = [2 * FRAMES, 3 * FRAMES];

const MEASURES = {
  mean: { of: (times) => times.reduce((sum, time) => sum + time) / times.length, atMost: 0.12 },
  p99: { of: (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)], atMost: 0.2 },
};

async function takeTurns(pages, frames) {
  const times = pages.map(() => []);
  for (let frame = 0; frame < frames; frame += TURN) {
    for (const [index, page] of pages.entries()) times[index].push(...(await stepFrames(page, TURN)));
  }
  return times;
}

/** The clock runs on while another thread has the page's core, and processor time does not. */
async function timeStretch(browser, pages, when, frames) {
  let clock;
  const processor = await processorTimesDuring(browser, async () => (clock = await takeTurns(pages, frames)));
  if (processor.length !== pages.length || processor.some(({ length }) => length !== frames))
    throw new Error('The trace lacks some frames.');
  return Object.entries({ 'by the clock': clock, 'processor time': processor }).flatMap(([how, times]) =>
    Object.entries(MEASURES).map(([measure, { of, atMost }]) => {
      const [ours, baseline] = times.map(of);
      const what = `Script time ${when}, ${how}, ${measure}: ${ours.toFixed(2)} to ${baseline.toFixed(1)} ms`;
      return { what, value: ours / baseline, unit: 'x', atMost };
    }),
  );
}

async function timeFrames(browser, open) {
  const pages = [await open(), await open({ change: useMeshPerCell })];
  const atFirst = await timeStretch(browser, pages, 'at first', FRAMES);
  await takeTurns(pages, SETTLING);
  const settled = await timeStretch(browser, pages, 'once settled', SETTLED);
  const baselineCalls = await pages[1].read(() => {
    const { drawCalls, engine } = window.minohall.graphics;
    return drawCalls + engine._drawCalls.current;
  });
  for (const page of pages) await page.close();
  return [...atFirst, ...settled, { what: "The baseline's draw calls", value: baselineCalls, unit: 'calls' }];
}

/** Each on a page of its own, since the meter allocates and both take time. */
async function countBytes(open) {
  const metered = await open({ scripts: [installMeter] });
  const { uploaded, uniforms, reserved } = await meterDuring(metered, () => stepFrames(metered, FRAMES));
  await metered.close();
  const profiled = await open();
  const allocated = totalOf(await allocationDuring(profiled, () => stepFrames(profiled, FRAMES)));
  const aFrame = (bytes) => ({ value: bytes / FRAMES / 1000, unit: 'KB' });
  return [
    { what: 'Uploaded to the GPU a frame, mean', ...aFrame(uploaded + uniforms), atMost: 64 },
    { what: 'Allocated on the GPU a frame, mean', ...aFrame(reserved) },
    { what: 'Allocated by script a frame, mean', ...aFrame(allocated), atMost: 10 },
  ];
}

async function measure(browser, { url }) {
  const tape = await tapeFullHall(LEAD_IN + (FRAMES + SETTLING + SETTLED) / FRAME_RATE);
  const pages = [];
  async function open(options) {
    const page = await openWarmedUp(browser, url, tape, options);
    pages.push(page);
    return page;
  }
  const figures = [...(await timeFrames(browser, open)), ...(await countBytes(open))];
  const [error] = pages.flatMap(({ errors }) => errors);
  if (error) throw new Error(error);
  return figures;
}

export default { name: `Page: a full hall's frames at ${FRAME_RATE} Hz`, run: () => withSite({}, measure) };
