import { setTimeout as sleep } from 'node:timers/promises';
import { withLoad } from './server-load.ts';

const STEP = 5;
const MOST_HALLS = 100;
const MOST_DELAY = 20;
const WINDOW = 5000;

export default {
  name: 'Server: full halls in one process',
  run: () =>
    withLoad({}, async (load, { ask }) => {
      let held = { halls: 0, delay: 0, busy: 0 };
      while (held.halls < MOST_HALLS) {
        await load.growTo(held.halls + STEP);
        await sleep(1000);
        const before = performance.eventLoopUtilization();
        const delay = await ask('loopDelay', WINDOW);
        if (delay >= MOST_DELAY) break;
        held = {
          halls: load.halls.length,
          delay,
          busy: performance.eventLoopUtilization(before).utilization,
        };
      }
      return [
        {
          what: `Held with loop delay under ${MOST_DELAY} ms, in steps of ${STEP}`,
          value: held.halls,
          unit: 'halls',
        },
        { what: 'Event-loop delay there, p99', value: held.delay, unit: 'ms' },
        // Near 100, the load may have given out before the server did.
        { what: 'Load process there', value: 100 * held.busy, unit: '% busy' },
      ];
    }),
};
