// V8's two sampling profilers. Each gives a tree of calls: `{ callFrame, self, children }`.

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
