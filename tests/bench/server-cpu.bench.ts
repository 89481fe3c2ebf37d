import { setTimeout as sleep } from 'node:timers/promises';
import { CROWD_FOR_ANY, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { withLoad } from './server-load.ts';

const MB = 2 ** 20;
/** The first lets the compiler warm up too. */
const [FIRST, LATER] = [
  { warmUp: 10_000, window: 20_000 },
  { warmUp: 3000, window: 8000 },
];

/** The server process's share of a core, in percent, and its memory. */
async function sample(load, { ask }, { warmUp, window }) {
  await sleep(warmUp);
  const before = await ask('cpu');
  const keptUp = await load.keptUpOver(window);
  const after = await ask('cpu');
  return {
    keptUp,
    cpu: (100 * (after.cpu - before.cpu)) / (after.wall - before.wall),
    ...(await ask('memory')),
  };
}

/** The two servers run side by side, so that whatever else the machine does falls on both alike. */
const fullHalls = () =>
  withLoad({}, async (load, server) => {
    const [one, bare] = await withLoad({ bare: true }, async (bareLoad, bareServer) => {
      await Promise.all([load.addHall(), bareLoad.addHall()]);
      return Promise.all([sample(load, server, FIRST), sample(bareLoad, bareServer, FIRST)]);
    });
    await load.growTo(4);
    return { one, bare, four: await sample(load, server, LATER) };
  });

const smallHalls = () =>
  withLoad({}, async (load, server) => {
    await load.growTo(1, CROWD_FOR_ANY);
    const one = await sample(load, server, { ...LATER, warmUp: FIRST.warmUp });
    await load.growTo(10, CROWD_FOR_ANY);
    return { one, ten: await sample(load, server, LATER) };
  });

export default {
  name: 'Server: CPU and memory',
  async run() {
    const { one, bare, four } = await fullHalls();
    const small = await smallHalls();
    const cpu = (what, { cpu: value }) => ({ what: `CPU, ${what}`, value, unit: '% of a core' });
    const memory = (size, first, last, more) =>
      Object.entries({ 'Heap and buffers': 'heap', 'Resident memory': 'rss' }).map(([what, kind]) => ({
        what: `${what}, halls of ${size}, from 1 to ${1 + more}`,
        value: (last[kind] - first[kind]) / more / MB,
        unit: 'MB a hall',
        atMost: 10,
      }));
    return [
      cpu(`1 hall of ${MAX_PEOPLE}`, one),
      cpu(`1 bare room of ${MAX_PEOPLE}`, bare),
      { what: 'CPU, that hall to the bare room', value: one.cpu / bare.cpu, unit: 'x', atMost: 0.6 },
      cpu(`4 halls of ${MAX_PEOPLE}`, four),
      { what: `CPU, 4 halls of ${MAX_PEOPLE} to 1`, value: four.cpu / one.cpu, unit: 'x', atMost: 4 },
      ...memory(MAX_PEOPLE, one, four, 3),
      cpu(`1 hall of ${CROWD_FOR_ANY}`, small.one),
      cpu(`10 halls of ${CROWD_FOR_ANY}`, small.ten),
      ...memory(CROWD_FOR_ANY, small.one, small.ten, 9),
      // If the load could not keep up, the figures above are too low.
      {
        what: 'Poses that the load sent, at worst',
        value: 100 * Math.min(...[one, bare, four, small.one, small.ten].map(({ keptUp }) => keptUp)),
        unit: '%',
        atLeast: 98,
      },
    ];
  },
};
