import { beforeEach, expect, test } from 'vitest';
import { personFinder } from '../../../../world/features/avatars/person-finder.ts';
import { CABINET_LAYOUTS } from '../../../../world/floor-plan/layout.ts';
import { Targets } from '../../../../world/floor-plan/targets.ts';
import { pointOn } from '../../../../world/geometry/frame.ts';
import { dressedCrowd, poseAt, WALKER } from '../../avatar/support.ts';

const { screen } = CABINET_LAYOUTS[3];
const at = (right, y, out) => ({ ...pointOn(screen, right, 0, out), y });
const EYE = at(0, 1.6, 6);
let crowd, frame, avatars, targets;

beforeEach(async () => {
  ({ crowd, frame } = await dressedCrowd());
  [avatars, targets] = [new Map(), new Targets()];
  targets.add(personFinder(avatars));
});

const add = (player, spot, look = {}) => avatars.set(player, crowd.add({ ...WALKER, ...look }, poseAt(spot)));

function pickTowards({ x, y, z }, watched = []) {
  frame(0, EYE, watched);
  const way = [x - EYE.x, y - EYE.y, z - EYE.z];
  const [dx, dy, dz] = way.map((part) => part / Math.hypot(...way));
  const target = targets.along({ origin: EYE, direction: { x: dx, y: dy, z: dz } });
  return target?.player ?? target?.kind ?? null;
}

test('the nearest person is picked before those, and the cabinet, behind them', () => {
  add(1, at(0, 0, 2));
  add(2, at(0, 0, 4));
  add(3, at(0, 0, 7));
  expect([at(0, 1.5, 4), at(0, 0.2, 4), at(0, 2.3, 4), at(0.6, 0.5, 4)].map((to) => pickTowards(to))).toEqual(
    [2, 2, 'board', null],
  );
});

test('somebody behind a cabinet is not picked through it', () => {
  add(1, at(0, 0, -1.2));
  expect(pickTowards(at(0, 1.2, -1.2))).toBe('cabinet');
});

test.each([
  ['a bot', { device: 'bot' }, 3, []],
  ['somebody away or blocked', { hidden: true }, 3, []],
  ['somebody faded from your face', {}, 5.4, []],
  ['somebody faded from before the game that you watch', {}, 3, [screen]],
])('%s is passed over', (_, look, out, watched) => {
  add(1, at(0, 0, out), look);
  expect(pickTowards(screen.centre, watched)).toBe('cabinet');
});

test.each(['keyboard', 'headset'])(
  'a %s player leaves clicks on their screen to it, and is picked below it',
  (device) => {
    add(1, at(0, 0, 1.2), { device, cabinet: 3 });
    expect([pickTowards(screen.centre), pickTowards(at(0, 0.7, 1))]).toEqual(['cabinet', 1]);
  },
);
