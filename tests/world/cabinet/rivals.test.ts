import { expect, it } from 'vitest';
import { areaOf, viewFitting } from '../../../world/body/view.ts';
import { SPARK_KINDS } from '../../../world/cabinet/effects/sparks.ts';
import { reachOfRivals, roomForRivals, tileWells } from '../../../world/cabinet/rivals/places.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { displayOf, gameOf, setUpCabinets } from './support.ts';

const RIVALRY = { own: 3, rivals: [0, 6], knockedOut: false, aspect: 16 / 9 };
const { screen, well } = CABINET_LAYOUTS[RIVALRY.own];

function setUpMatch() {
  const parts = setUpCabinets();
  const enter = (cabinet, name, changes = {}) => {
    const versus = { ready: false, place: 0, wins: 0 };
    const player = { name, device: 'keyboard' };
    parts.cabinets.show(cabinet, displayOf(gameOf({}, { mode: 'versus' }), { player, versus, ...changes }));
    parts.update(0);
  };
  ['left', 'me', 'right'].forEach((name, index) => enter(index * 3, name));
  return { ...parts, enter };
}

/** Where the edges of the rivals' room and of the screen are in a window, in its pixels. */
function seenFromSeat(size, free) {
  const rivalry = { ...RIVALRY, aspect: free.width / free.height };
  const eye = viewFitting(screen, size, free, reachOfRivals(rivalry));
  const [room, glass] = [roomForRivals(rivalry), screen].map((frame) => areaOf(frame, eye, size));
  return [
    free.left,
    room.left,
    room.left + room.width,
    glass.left + 0.017 * glass.width,
    glass.left + glass.width,
    free.left + free.width,
  ];
}

it.each([
  [1920, 1080, {}],
  [1024, 768, {}],
  [3440, 1440, {}],
  [960, 1000, {}],
  [320, 568, { height: 323 }],
  [390, 844, { height: 588 }],
  [640, 360, { left: 148, width: 344 }],
])('stands clear of the counters and the touch buttons in a window of %i by %i', (width, height, touch) => {
  const edges = seenFromSeat({ width, height }, { left: 0, top: 52, width, height: height - 52, ...touch });
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
});

it.each([1, 2, 3, 4, 5, 6, 7])('fits %i wells into the room, apart from each other', (count) => {
  const room = roomForRivals(RIVALRY);
  const wells = tileWells(count, room);
  expect(wells).toHaveLength(count);
  wells.forEach(({ x, y, width, height }, index) => {
    expect(Math.abs(x) + width / 2).toBeLessThan(room.width / 2);
    expect(Math.abs(y) + height / 2).toBeLessThan(room.height / 2);
    for (const other of wells.slice(0, index))
      expect(Math.abs(x - other.x) > width || Math.abs(y - other.y) > height).toBe(true);
  });
});

it('follows the rivals’ names and placings, in no new mesh, and goes with the match', () => {
  const { cabinets, update, scene, enter, instances } = setUpMatch();
  const boards = () => instances('flat-cells').filter((quad) => quad[6] === 10).length;
  const before = { meshes: scene.meshes.length, boards: boards() };
  cabinets.showRivals(RIVALRY);
  update(0);
  expect(cabinets.textOf('rivals')).toEqual(['left', 'right']);
  expect([scene.meshes.length, boards()]).toEqual([before.meshes, before.boards + 2]);
  enter(6, 'right', { phase: 'lost', versus: { ready: false, place: 3, wins: 0 } });
  expect(cabinets.textOf('rivals')).toEqual(['left', 'right', 'GAME OVER', '#3']);
  cabinets.showRivals(null);
  update(0);
  expect([cabinets.textOf('rivals'), boards()]).toEqual([[], before.boards]);
});

it.each([
  ['to', 3, 6],
  ['from', 6, 3],
])('flies an attack %s a rival’s copy', (_, from, to) => {
  const { cabinets, update, instances } = setUpMatch();
  cabinets.showRivals(RIVALRY);
  cabinets.attack(from, to, 2, 0);
  update(0);
  const [x, , z, , dx, , dz] = instances('sparks').find((spark) => spark[11] === SPARK_KINDS.dart);
  const ends = { [from]: [x, z], [to]: [x + dx, z + dz] };
  const distance = ([endX, endZ], { centre }) => Math.hypot(endX - centre.x, endZ - centre.z);
  expect(distance(ends[3], well)).toBeLessThan(0.3);
  expect(distance(ends[6], roomForRivals(RIVALRY))).toBeLessThan(0.3);
});
