import { expect, test } from 'vitest';
import { PLAIN_OUTFIT } from '../../../server/protocol/outfit.ts';
import { Crowd } from '../../../world/avatar/crowd.ts';
import { BESIDE_CABINET, Guests } from '../../../world/avatar/guests.ts';
import { placingOf } from '../../../world/features/voice/signal/placing.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { viewingSpot } from '../../../world/floor-plan/places.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { facing } from '../../../world/geometry/rotation.ts';
import { bearing } from '../../../world/geometry/space.ts';
import { Signage } from '../../../world/render/signage.ts';
import { boxPainter, headlessScene } from '../render/headless.ts';

const CABINET = 2;
const { screen } = CABINET_LAYOUTS[CABINET];
const WATCHED = [screen];
const poseAt = ({ x, z, yaw }) => ({
  head: { position: { x, y: 1.6, z }, rotation: facing(yaw, 0) },
  left: null,
  right: null,
});

/** `out` is the wearer's distance in the hall: greater at a table. */
function gathering(out) {
  const { scene } = headlessScene();
  const crowd = new Crowd(scene, new Signage(scene, boxPainter).text);
  const guests = (crowd.gathering = new Guests(BESIDE_CABINET, (cabinet) =>
    [CABINET, 5].includes(cabinet) ? 7 : undefined,
  ));
  const eye = pointOn(screen, 0, 0.1, out);
  let now = 0;
  return {
    crowd,
    guests,
    add: (spot, cabinet = -1) =>
      crowd.add(
        { name: 'a', colour: 0, outfit: PLAIN_OUTFIT, device: 'keyboard', cabinet, hidden: false },
        spot && poseAt(spot),
      ),
    pass(isLeftTaken = false) {
      for (const until = now + 1000; now < until; now += 50) {
        if (crowd.gathering) guests.gatherAt(CABINET, WATCHED, isLeftTaken, null);
        crowd.update(now, eye, WATCHED);
      }
    },
    degreesTo: ({ head }) => ((bearing(eye, head) - screen.yaw) * 180) / Math.PI,
    sideOf: ({ head }) => placingOf(head, eye, screen.yaw, 1).side,
  };
}

test.each([1.2, 1.7, 2.5])(
  'from %f m, watchers are seen and heard beside the cabinet, and nobody else is',
  (out) => {
    const { add, pass, degreesTo, sideOf } = gathering(out);
    const friends = [-1, -0.6, -0.2, 0.2, 0.6, 1].map((across) => add(viewingSpot(screen, [across, across])));
    const others = [
      add(null, 3),
      add(viewingSpot(CABINET_LAYOUTS[4].screen, [0, 0])),
      add({ x: 0, z: 0, yaw: 0 }),
    ];
    pass();
    expect([...friends, ...others].map(({ figure }) => figure.alpha)).toEqual([1, 1, 1, 1, 1, 1, 0, 0, 0]);
    for (const friend of friends) {
      expect(Math.abs(degreesTo(friend))).toBeGreaterThan(25);
      expect(Math.abs(degreesTo(friend))).toBeLessThan(90);
      expect(sideOf(friend)).toBeCloseTo(Math.sin((degreesTo(friend) * Math.PI) / 180));
    }
    expect(Math.abs(degreesTo(friends[0]))).toBeLessThan(46);
  },
);

test("in a match they leave the left to the rival's board and voice", () => {
  const { add, pass, degreesTo, sideOf } = gathering(1.35);
  const friends = [-1, 1].map((across) => add(viewingSpot(screen, [across, 0])));
  const rival = add(null, 5);
  pass();
  pass(true);
  expect(friends.map((friend) => [degreesTo(friend) > 0, friend.figure.alpha])).toEqual([
    [true, 1],
    [true, 1],
  ]);
  expect([rival.figure.alpha, sideOf(rival) < -0.4]).toEqual([0, true]);
});

test('one who walks off gives up their spot, the focus view keeps voices, and the hall has everybody back', () => {
  const { crowd, guests, add, pass } = gathering(1.35);
  const spot = viewingSpot(screen, [1, 0]);
  const [first, , third] = [add(spot), add(spot), add(spot)];
  pass();
  const best = { ...first.head };
  first.setPose(poseAt({ x: 0, z: 0, yaw: 0 }), 1000);
  pass();
  expect([first.figure.alpha, third.head]).toEqual([0, best]);
  guests.isHidden = true;
  pass();
  expect([third.figure.alpha, third.head]).toEqual([0, best]);
  crowd.gathering = null;
  pass();
  expect([first.figure.alpha, third.head.x]).toEqual([1, expect.closeTo(spot.x)]);
});
