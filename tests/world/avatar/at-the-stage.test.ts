import { expect, test } from 'vitest';
import { STATUE_SLOT } from '../../../world/avatar/skeleton.ts';
import { SIGHT_OF_WELLS } from '../../../world/floor-plan/audience.ts';
import { STAGE_WELLS } from '../../../world/floor-plan/stage.ts';
import { drawn, dressedCrowd, poseAt, WALKER } from './support.ts';

const FOOT_OF_WELL = STAGE_WELLS[0].centre.y - STAGE_WELLS[0].height / 2;

test.each([1.1, 1.6, 1.9])(
  'eyes at %f m see the wells’ floor over whoever is ahead, and the others stand',
  async (y) => {
    const { scene, crowd, frame } = await dressedCrowd();
    for (const spot of [
      { x: 0, z: 0 },
      { x: 4, z: 0 },
      { x: 0, z: 3 },
    ])
      crowd.add(WALKER, poseAt(spot));
    const eye = { x: 0, y, z: 1.5 };
    frame(0, eye, [SIGHT_OF_WELLS]);
    const [ahead, ...others] = drawn(scene, 'people', 'head');
    const slope = (ahead.y + 0.3 - y) / eye.z;
    expect([ahead.w, y + slope * (eye.z - STAGE_WELLS[0].centre.z) < FOOT_OF_WELL]).toEqual([1, true]);
    expect(others.map((head) => head.y)).toEqual(Array(2).fill(expect.closeTo(1.6)));
    frame(2000, eye, []);
    expect(drawn(scene, 'people', 'head')[0].y).toBeCloseTo(1.6);
  },
);

test('somebody who cannot duck far enough fades', async () => {
  const { scene, crowd, frame } = await dressedCrowd();
  crowd.add({ ...WALKER, outfit: { ...WALKER.outfit, hat: 4 } }, poseAt({ x: 0, z: 0 }));
  frame(0, { x: 0, y: 0.9, z: 1 }, [SIGHT_OF_WELLS]);
  expect(drawn(scene, 'people', 'head')).toEqual([]);
});

test('the statue is one more of the people, or of the robots, until its plinth is cleared', async () => {
  const { scene, crowd, frame } = await dressedCrowd();
  const slotsFor = (likeness) => {
    crowd.showStatue(likeness);
    frame(0);
    return ['people', 'robots'].map((mesh) => drawn(scene, mesh, 'who').map(({ w }) => w));
  };
  expect(slotsFor({ ...WALKER, isBot: false })).toEqual([[STATUE_SLOT], []]);
  expect(slotsFor({ ...WALKER, isBot: true })).toEqual([[], [STATUE_SLOT]]);
  expect(slotsFor(null)).toEqual([[], []]);
});
