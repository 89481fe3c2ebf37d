import { expect, test } from 'vitest';
import { freeMark, MARKS } from '../../../world/floor-plan/audience.ts';
import { STAGE } from '../../../world/floor-plan/stage.ts';

const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

test('128 people each get a mark of their own, and one more shares', () => {
  const taken = [];
  while (taken.length < MARKS.length) taken.push(freeMark(taken, taken.length % 3 ? 'flat' : 'headset', 0.9));
  expect(new Set(taken).size).toBe(MARKS.length);
  expect(MARKS.length).toBeGreaterThanOrEqual(128);
  expect(MARKS).toContain(freeMark(taken, 'flat', 0));
});

test('every mark faces the stage, out of its neighbours’ personal space', () => {
  for (const mark of MARKS) {
    const bearing = Math.atan2(STAGE.centre.x - mark.x, STAGE.centre.z - mark.z);
    expect(Math.cos(bearing - mark.yaw)).toBeCloseTo(1);
    expect(Math.min(...MARKS.map((other) => (other === mark ? 9 : apart(mark, other))))).toBeGreaterThan(
      0.75,
    );
  }
});

test('flat screens leave a headset the rows from which it sees the whole stage', () => {
  const from = (device) => apart(freeMark([], device, 0.5), STAGE.centre);
  expect([from('flat') < 4, from('headset') > 6]).toEqual([true, true]);
});
