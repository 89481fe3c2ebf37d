import { setTimeout as sleep } from 'node:timers/promises';
import { withLoad } from './server-load.ts';

const WARM_UP = 4000;
const WINDOW = 10_000;
const MB = 2 ** 20;

/** The server process's share of a core, in percent, and its memory, at each number of full halls. */
function measure(options, sizes) {
  return withLoad(options, async (load, { ask }) => {
    const samples = [];
    for (const halls of sizes) {
      await load.growTo(halls);
      await sleep(WARM_UP);
      const before = await ask('cpu');
      await sleep(WINDOW);
      const after = await ask('cpu');
      samples.push({
        cpu: (100 * (after.cpu - before.cpu)) / (after.wall - before.wall),
        ...(await ask('memory')),
      });
    }
    return samples;
  });
}

export default {
  name: 'Server: CPU and memory',
  async run() {
    const [one, five, ten] = await measure({}, [1, 5, 10]);
    const bare = (await measure({ bare: true }, [1, 5, 10])).at(-1);
    const perHall = (kind) => (ten[kind] - one[kind]) / 9 / MB;
    return [
      { what: 'CPU, 1 full hall', value: one.cpu, unit: '% of a core' },
      { what: 'CPU, 5 full halls', value: five.cpu, unit: '% of a core' },
      { what: 'CPU, 10 full halls', value: ten.cpu, unit: '% of a core' },
      { what: 'CPU, 10 bare rooms', value: bare.cpu, unit: '% of a core' },
      { what: 'CPU, 10 full halls to 10 bare rooms', value: ten.cpu / bare.cpu, unit: 'x', atMost: 1.5 },
      { what: 'CPU, 10 full halls to 1', value: ten.cpu / one.cpu, unit: 'x', atMost: 10 },
      {
        what: 'Heap and buffers, from 1 to 5 halls',
        value: (five.heap - one.heap) / 4 / MB,
        unit: 'MB a hall',
      },
      { what: 'Heap and buffers, from 1 to 10 halls', value: perHall('heap'), unit: 'MB a hall', atMost: 10 },
      { what: 'Resident memory, from 1 to 10 halls', value: perHall('rss'), unit: 'MB a hall', atMost: 10 },
    ];
  },
};
