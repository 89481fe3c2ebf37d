import { expect, test } from 'vitest';
import type { GameOptions } from '../../engine/replay.ts';
import { play, type Case } from './notation.ts';

/** One test a row. A row's own options go over `shared`. */
export function testCases(cases: Case[], shared: Partial<GameOptions> = {}): void {
  for (const [name, setup, script, expected, options] of cases) {
    test(name, () => expect(play(setup, script, { ...shared, ...options })).toMatchObject(expected));
  }
}

export const MARATHON = { mode: 'marathon' } as const;
export const atLevel = (startLevel: number) => ({ ...MARATHON, startLevel });
