import { setTimeout as sleep } from 'node:timers/promises';
import { CROWD_FOR_ANY, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { withLoad } from './server-load.ts';

const MB = 2 ** 20;
/** The first lets the compiler warm up too. */
const [FIRST, LATER] = [
  { warmUp: 30_000, window: 30_000 },
  { warmUp: 4000, window: 20_000 },
];
/** About as many people either way, and all that one process can drive for three servers at once. */
const [FULL_HALLS, SMALL_HALLS] = [3, 10];

/** The server process's share of a core, in percent. */
async function sample({ load, server: { ask } }, { warmUp, window }) {
  await sleep(warmUp);
  const before = await ask('cpu');
  const keptUp = await load.keptUpOver(window);
  const after = await ask('cpu');
  return { keptUp, cpu: (100 * (after.cpu - before.cpu)) / (after.wall - before.wall) };
}

const withLoads = ([options, ...more], use, started = []) =>
  options
    ? withLoad(options, (load, server) => withLoads(more, use, [...started, { load, server }]))
    : use(started);

/** The servers run side by side, so that whatever else the machine does falls on all alike. */
const compare = (kinds, size, halls) =>
  withLoads(kinds, async (sides) => {
    async function measure(count, times) {
      for (const { load } of sides) await load.growTo(count, size);
      const [hall, bare, floor] = await Promise.all(sides.map((side) => sample(side, times)));
      return { count, size, hall, bare, floor, memory: await sides[0].server.ask('memory') };
    }
    return [
      await measure(1, size === MAX_PEOPLE ? FIRST : { ...LATER, warmUp: 8000 }),
      await measure(halls, LATER),
    ];
  });

function cpuFigures({ count, size, hall, bare, floor }) {
  const share = (kind, { cpu }) => ({
    what: `CPU, ${count} × ${size}: ${kind}`,
    value: cpu,
    unit: '% of a core',
  });
  const ratio = (kind, { cpu }) => ({
    what: `  ${kind} to bare, ${count} × ${size}`,
    value: cpu / bare.cpu,
    unit: 'x',
  });
  const compared = [share('halls', hall), share('bare rooms', bare)];
  if (!floor) return [...compared, ratio('Halls', hall)];
  return [
    ...compared,
    share('the floor', floor),
    { ...ratio('Halls', hall), atMost: 0.6 },
    ratio('Floor', floor),
  ];
}

const memoryFigures = ([first, last]) =>
  Object.entries({ 'Heap and buffers': 'heap', 'Resident memory': 'rss' }).map(([what, kind]) => ({
    what: `${what}, halls of ${last.size}, from 1 to ${last.count}`,
    value: (last.memory[kind] - first.memory[kind]) / (last.count - 1) / MB,
    unit: 'MB a hall',
    atMost: 10,
  }));

export default {
  name: 'Server: CPU and memory',
  async run() {
    const full = await compare([{}, { bare: true }, { bare: 'floor' }], MAX_PEOPLE, FULL_HALLS);
    const small = await compare([{}, { bare: true }], CROWD_FOR_ANY, SMALL_HALLS);
    const samples = [...full, ...small].flatMap(({ hall, bare, floor }) => [hall, bare, floor ?? bare]);
    return [
      ...[full, small].flatMap((steps) => [...steps.flatMap(cpuFigures), ...memoryFigures(steps)]),
      // If the load could not keep up, the figures above are too low.
      {
        what: 'Poses that the load sent, at worst',
        value: 100 * Math.min(...samples.map(({ keptUp }) => keptUp)),
        unit: '%',
        atLeast: 98,
      },
    ];
  },
};
