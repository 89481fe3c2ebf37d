import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GUARD_LIGHT } from '../../../world/render/well-guard.ts';

// A desktop's GPU forgives these, so no picture in a test would show them.

test('no smoothstep has its edges the wrong way round, which GLSL leaves undefined', () => {
  const files = readdirSync('world', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const calls = files.flatMap((file) =>
    [...readFileSync(`world/${file}`, 'utf8').matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)].map(
      ([call, from, to]) => ({ file, call, isRising: Number(from) < Number(to) }),
    ),
  );
  expect(calls.length).toBeGreaterThan(20);
  expect(calls.filter(({ isRising }) => !isRising)).toEqual([]);
});

test("a fragment keeps its set of wells in more than the 16 bits of a phone's plain int", () => {
  expect(GUARD_LIGHT.fragment).toMatch(/highp int bits/);
});
