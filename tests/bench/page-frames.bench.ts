import { useMeshPerCell } from './page-baseline.ts';
import { installMeter, meterDuring } from './page-meter.ts';
import { allocationDuring, totalOf } from './page-profiler.ts';
import { withSite } from './page-site.ts';
import { FRAME_RATE, FRAMES, openWarmedUp, stepFrames, tapeFullHall } from './page-tape.ts';

/** The two pages take turns of this many frames, so that the machine's noise falls on both. */
const TURN = 36;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const p99 = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];

async function timeFrames(open) {
  const pages = [await open(), await open({ change: useMeshPerCell })];
  const times = [[], []];
  for (let frame = 0; frame < FRAMES; frame += TURN) {
    for (const [index, page] of pages.entries()) times[index].push(...(await stepFrames(page, TURN)));
  }
  const baselineCalls = await pages[1].read(() => {
    const { drawCalls, engine } = window.minohall.graphics;
    return drawCalls + engine._drawCalls.current;
  });
  for (const page of pages) await page.close();
  const [ours, baseline] = times;
  return [
    { what: 'Script time a frame, mean', value: sum(ours) / FRAMES, unit: 'ms' },
    { what: 'Script time a frame, p99', value: p99(ours), unit: 'ms' },
    { what: `Baseline (${baselineCalls} draw calls), mean`, value: sum(baseline) / FRAMES, unit: 'ms' },
    { what: 'Baseline, p99', value: p99(baseline), unit: 'ms' },
    { what: 'Script time to the baseline, mean', value: sum(ours) / sum(baseline), unit: 'x', atMost: 0.12 },
    { what: 'Script time to the baseline, p99', value: p99(ours) / p99(baseline), unit: 'x', atMost: 0.2 },
  ];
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
  const tape = await tapeFullHall();
  const pages = [];
  async function open(options) {
    const page = await openWarmedUp(browser, url, tape, options);
    pages.push(page);
    return page;
  }
  const figures = [...(await timeFrames(open)), ...(await countBytes(open))];
  const [error] = pages.flatMap(({ errors }) => errors);
  if (error) throw new Error(error);
  return figures;
}

export default { name: `Page: a full hall's frames at ${FRAME_RATE} Hz`, run: () => withSite({}, measure) };
