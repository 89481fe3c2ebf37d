import { expect, test } from 'vitest';
import { OCCASION, SIDE_COLOURS } from '../../../world/floor-plan/stage.ts';
import { StageLights } from '../../../world/hall/stage-lights.ts';
import { rgbOf } from '../../../world/render/colour.ts';
import { INK } from '../../../world/render/inks.ts';

function litFor(cue, { danger = [0, 0], isCalm = false } = {}) {
  const lights = new StageLights();
  Object.assign(lights.cue, cue);
  Object.assign(lights.danger, danger);
  lights.update(1000, isCalm ? 'calm' : 'full');
  return lights;
}
const coloursOf = ({ sides }) => sides.map((side) => side.asArray());
const near = (...inks) => inks.map((ink) => rgbOf(ink).map((channel) => expect.closeTo(channel)));

test('each side has its colour, until it is in danger or the other has won', () => {
  expect(coloursOf(litFor({}))).toEqual(near(...SIDE_COLOURS));
  expect(coloursOf(litFor({}, { danger: [0, 1] }))).toEqual(near(SIDE_COLOURS[0], INK.danger));
  expect(coloursOf(litFor({ winner: 1 }))).toEqual(near(SIDE_COLOURS[1], SIDE_COLOURS[1]));
});

test('the hall darkens with the occasion, and only a final is gold', () => {
  const lit = Object.values(OCCASION).map((occasion) => litFor({ occasion }));
  expect(lit.every(({ house }, index) => house.x > (lit[index - 1]?.house.x ?? -1))).toBe(true);
  expect(lit.map(({ rig }) => rig.z)).toEqual([0, 0, 0, 1]);
});

test('with reduced motion nothing sweeps, flares or falls', () => {
  const [lively, calm] = [false, true].map((isCalm) => {
    const lights = litFor({ isCrowning: true }, { isCalm });
    lights.surge(0, 1, 1000);
    lights.update(1100, isCalm ? 'calm' : 'full');
    return [lights.rig.x > 0, lights.sides[0].x > lights.sides[1].x, lights.rig.w > 0];
  });
  expect([lively, calm]).toEqual([Array(3).fill(true), Array(3).fill(false)]);
});
