import fc from 'fast-check';
import { HANDLING_RANGES } from '../../engine/handling.ts';
import { BUTTONS, type Input } from '../../engine/input.ts';
import { MODE_NAMES, MODES, offersRuleSets, type ModeName } from '../../engine/modes.ts';
import type { Replay } from '../../engine/replay.ts';
import { RULE_SET_NAMES } from '../../engine/rule-sets.ts';

export const SEEDED = { seed: 20_210_301, numRuns: 300 };

const between = (min: number, max: number) => fc.integer({ min, max });
export const seeds = between(0, 0xffff_ffff);

/** The ends of each range are where the special cases are. */
const handling = fc.record(
  Object.fromEntries(
    Object.entries(HANDLING_RANGES).map(([name, [min, max]]) => [
      name,
      fc.oneof(fc.constant(min), between(min, max)),
    ]),
  ),
  { requiredKeys: [] },
);

/** A trench under the spawn, so that random play clears lines. */
const rows = fc.array(fc.constantFrom('XXX____XXX', 'XXXX__XXXX', 'XXX___XXXX', 'XXXX_XXXXX'), {
  maxLength: 12,
});

function actionsIn(mode: ModeName) {
  return fc.oneof(
    { weight: 12, arbitrary: fc.tuple(fc.constantFrom(...BUTTONS), fc.constantFrom('down', 'up')) },
    { weight: MODES[mode].attacks ? 1 : 0, arbitrary: fc.tuple(fc.constant('garbage'), between(1, 9)) },
    { weight: MODES[mode].undo ? 1 : 0, arbitrary: fc.tuple(fc.constant('undo')) },
  );
}

export function replaysIn(mode: ModeName): fc.Arbitrary<Replay> {
  const waits = fc.oneof(fc.constant(0), between(0, 60), between(0, 700));
  return fc
    .record({
      seed: seeds,
      rules: fc.constantFrom(...(offersRuleSets(mode) ? RULE_SET_NAMES : ['classic'])),
      garbageMultiplier: fc.constantFrom(undefined, 0.75, 2),
      startLevel: between(1, 20),
      handling,
      setup: fc.record({ rows }),
      speedCap: fc.constantFrom(undefined, undefined, 1.5),
      gravity: fc.constantFrom(true, true, true, false),
      steps: fc.array(fc.tuple(waits, actionsIn(mode)), { maxLength: 400, size: 'max' }),
    })
    .map(({ steps, ...options }) => {
      let time = 0;
      const events = steps.map(([wait, action]) => [(time += wait), ...action] as Input);
      return { version: 2, mode, ...options, events, end: time + 1000 };
    });
}

/** Button mashing in any mode, with any handling. */
export const replays = fc.oneof(...MODE_NAMES.map(replaysIn));

/** `text` with a few characters dropped, added or changed. */
export function damaged(text: string, alphabet: string): fc.Arbitrary<string> {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(2),
    fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 2 }),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((sofar, [at, cut, added]) => sofar.slice(0, at) + added + sofar.slice(at + cut), text),
    );
}

/** The message of what `run` throws, or null. */
export function faultOf(run: () => unknown): string | null {
  try {
    run();
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}
