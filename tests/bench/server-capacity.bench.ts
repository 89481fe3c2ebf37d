import { setTimeout as sleep } from 'node:timers/promises';
import { CROWD_FOR_ANY, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { withLoad } from './server-load.ts';

/** People are added so many at a time, and up to so many. */
const [STEP, MOST] = [2 * MAX_PEOPLE, 16 * MAX_PEOPLE];
const MOST_DELAY = 20;
/** Past this, the load sends late and in lumps, and the server has an easier time than it should. */
const LOAD_SPENT = 0.9;
const WINDOW = 4000;

const capacityFor = (size) =>
  withLoad({}, async (load, { ask }) => {
    let held = { halls: 0, delay: 0, cpu: 0, busy: 0 };
    while (held.halls * size < MOST && held.busy < LOAD_SPENT) {
      await load.growTo(held.halls + STEP / size, size);
      await sleep(1000);
      const [before, loadBefore] = [await ask('cpu'), performance.eventLoopUtilization()];
      const delay = await ask('loopDelay', WINDOW);
      const after = await ask('cpu');
      if (delay >= MOST_DELAY) break;
      const cpu = (after.cpu - before.cpu) / (after.wall - before.wall);
      held = {
        halls: load.halls.length,
        delay,
        cpu,
        busy: performance.eventLoopUtilization(loadBefore).utilization,
      };
    }
    return [
      {
        what: `Halls of ${size} held with loop delay under ${MOST_DELAY} ms, in steps of ${STEP / size}`,
        value: held.halls,
        unit: 'halls',
      },
      { what: 'Event-loop delay there, p99', value: held.delay, unit: 'ms' },
      { what: 'Server there', value: 100 * held.cpu, unit: '% of a core' },
      // Near 100, the load gave out before the server did.
      { what: 'Load process there', value: 100 * held.busy, unit: '% busy' },
    ];
  });

export default {
  name: 'Server: halls in one process',
  run: async () => [...(await capacityFor(MAX_PEOPLE)), ...(await capacityFor(CROWD_FOR_ANY))],
};
