// V8's two sampling profilers, which each give a tree of calls, `{ callFrame, self, children }`; and Chromium's trace.

/** In microseconds, and in bytes. */
const [TIME_INTERVAL, HEAP_INTERVAL] = [100, 512];

export const totalOf = ({ self, children }) => children.reduce((sum, child) => sum + totalOf(child), self);

/** `self` is in microseconds. Samples are counted, so a thread that waits for a core is charged nothing. */
export async function timeDuring({ page }, action) {
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: TIME_INTERVAL });
  await session.send('Profiler.start');
  await action();
  const { nodes, timeDeltas } = (await session.send('Profiler.stop')).profile;
  const interval = timeDeltas.toSorted((a, b) => a - b)[timeDeltas.length >> 1];
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const treeOf = ({ callFrame, hitCount = 0, children = [] }) => ({
    callFrame,
    self: hitCount * interval,
    children: children.map((id) => treeOf(byId.get(id))),
  });
  return treeOf(nodes[0]);
}

/** `self` is in bytes, what has been collected again included. */
export async function allocationDuring({ page }, action) {
  const session = await page.context().newCDPSession(page);
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send('HeapProfiler.startSampling', { samplingInterval: HEAP_INTERVAL, ...collected });
  await action();
  const treeOf = ({ callFrame, selfSize, children }) => ({
    callFrame,
    self: selfSize,
    children: children.map(treeOf),
  });
  return treeOf((await session.send('HeapProfiler.stopSampling')).profile.head);
}

/** The milliseconds for which a page's thread ran between each pair of its stamps. The page that stamps first comes first. */
export async function processorTimesDuring(browser, action) {
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const stamps = traceEvents.filter(({ name }) => name === 'TimeStamp').sort((a, b) => a.ts - b.ts);
  return [...new Set(stamps.map(({ pid }) => pid))].map((page) => {
    const times = stamps.filter(({ pid }) => pid === page).map(({ tts }) => tts / 1000);
    return Array.from({ length: times.length / 2 }, (_, pair) => times[2 * pair + 1] - times[2 * pair]);
  });
}
