import { setTimeout as sleep } from 'node:timers/promises';
import { CROWD_FOR_ANY, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { withLoad } from './server-load.ts';

/** People are added so many at a time, and up to so many. */
const [STEP, MOST] = [2 * MAX_PEOPLE, 16 * MAX_PEOPLE];
const MOST_DELAY = 20;
/** Past either, the load sends late and in lumps, and the server's figures are not those of real people. */
const [LOAD_SPENT, FEWEST_SENT] = [0.9, 0.98];
const [WARM_UP, SETTLING, WINDOW] = [4000, 1000, 3000];

async function sample(load, { ask }) {
  const [before, loadBefore] = [await ask('cpu'), performance.eventLoopUtilization()];
  const [delay, keptUp] = await Promise.all([ask('loopDelay', WINDOW), load.keptUpOver(WINDOW)]);
  const after = await ask('cpu');
  const cpu = (after.cpu - before.cpu) / (after.wall - before.wall);
  const busy = performance.eventLoopUtilization(loadBefore).utilization;
  const isLoadSpent = busy >= LOAD_SPENT || keptUp < FEWEST_SENT;
  const limit = isLoadSpent ? 'the load gave out' : delay >= MOST_DELAY ? 'the server ran late' : null;
  return { halls: load.halls.length, delay, cpu, busy, limit };
}

const figuresOf = ({ delay, cpu, busy }) => [
  { what: '  Loop delay there, p99', value: delay, unit: 'ms' },
  { what: '  Server there', value: 100 * cpu, unit: '% of a core' },
  { what: '  Load process there', value: 100 * busy, unit: '% busy' },
];

const capacityFor = (size) =>
  withLoad({}, async (load, server) => {
    let held = null;
    let failed = null;
    for (let people = STEP; people <= MOST && !failed; people += STEP) {
      await load.growTo(people / size, size);
      await sleep(held ? SETTLING : WARM_UP);
      let step = await sample(load, server);
      // One bad window may be the last arrivals' garbage, or another program.
      if (step.limit) step = await sample(load, server);
      if (step.limit) failed = step;
      else held = step;
    }
    const what = `Halls of ${size} held with loop delay under ${MOST_DELAY} ms, in steps of ${STEP / size}`;
    return [
      { what: failed ? what : `${what}: all that were tried`, value: held?.halls ?? 0, unit: 'halls' },
      ...(held ? figuresOf(held) : []),
      ...(failed
        ? [
            { what: `Halls of ${size} at which ${failed.limit}`, value: failed.halls, unit: 'halls' },
            ...figuresOf(failed),
          ]
        : []),
    ];
  });

export default {
  name: 'Server: halls in one process',
  run: async () => [...(await capacityFor(MAX_PEOPLE)), ...(await capacityFor(CROWD_FOR_ANY))],
};
