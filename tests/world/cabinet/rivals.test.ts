import { describe, expect, it } from 'vitest';
import { areaOf, viewFitting } from '../../../world/body/view.ts';
import { SPARK_KINDS } from '../../../world/cabinet/effects/spark-shader.ts';
import { within } from '../../../world/cabinet/frames.ts';
import { panelsOf, reachOfRivals } from '../../../world/cabinet/rivals/rivals.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { asDrawn } from './as-drawn.ts';
import { displayOf, gameOf, setUpCabinets, versusWith } from './support.ts';

const RIVALRY = { own: 3, rivals: [0, 6], knockedOut: false, isSeated: true, aspect: 16 / 9, eye: null };
const { screen, well } = CABINET_LAYOUTS[RIVALRY.own];

function setUpMatch() {
  const parts = setUpCabinets();
  const enter = (cabinet, name, versus = {}, changes = {}) => {
    const game = gameOf({}, { mode: 'versus', rules: 'league' });
    const player = { name, device: 'keyboard' };
    parts.cabinets.show(cabinet, displayOf(game, { player, versus: versusWith(versus), ...changes }));
    parts.update(0);
  };
  ['left', 'me', 'right'].forEach((name, index) => enter(index * 3, name));
  return { ...parts, enter };
}

describe.each([
  [1920, 1080, {}],
  [1024, 768, {}],
  [3440, 1440, {}],
  [960, 1000, {}],
  [320, 568, { height: 323 }],
  [390, 844, { height: 588 }],
  [640, 360, { left: 148, width: 344 }],
])('in a window of %i by %i', (width, height, touch) => {
  const [size, free] = [
    { width, height },
    { left: 0, top: 52, width, height: height - 52, ...touch },
  ];

  /** In the window's pixels. */
  function seenWith(rivals) {
    const rivalry = { ...RIVALRY, rivals, aspect: free.width / free.height };
    const eye = viewFitting(screen, size, free, reachOfRivals(rivalry));
    const panels = panelsOf({ ...rivalry, eye });
    const seen = (frame) => areaOf(frame, eye, size);
    return {
      own: seen(well),
      wells: panels.flatMap(({ frame, wells }) => wells.map(({ box }) => seen(within(frame, box)))),
      all: [screen, ...panels.map(({ frame }) => asDrawn(frame))].map(seen),
    };
  }

  it("a duel's two wells are level and of one size", () => {
    const { own, wells } = seenWith([0]);
    for (const edge of ['top', 'width', 'height']) expect(wells[0][edge]).toBeCloseTo(own[edge], 1);
  });

  it.each([[[0]], [[0, 6]]])(
    'the rivals %j stand clear of the well, the bar and the touch buttons',
    (rivals) => {
      const { own, all } = seenWith(rivals);
      for (const { left, top, width, height } of all) {
        const margins = [
          left - free.left,
          top - free.top,
          free.left + free.width - left - width,
          free.top + free.height - top - height,
        ];
        expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
      }
      const covers = ({ left, top, width, height }) =>
        left < own.left + own.width &&
        left + width > own.left &&
        top < own.top + own.height &&
        top + height > own.top;
      expect(all.slice(1).filter(covers)).toEqual([]);
    },
  );
});

it("in a headset the rival's well is as large to the eye as one's own, and within 47° of it", () => {
  const eye = pointOn(screen, 0, 0, 1.2);
  const [{ frame, wells }] = panelsOf({ ...RIVALRY, rivals: [0], aspect: Infinity });
  const theirs = within(frame, wells[0].box);
  const sizeOf = ({ centre, height }) => height / Math.hypot(centre.x - eye.x, centre.z - eye.z);
  const farEdge = pointOn(theirs, -theirs.width / 2, 0);
  expect(sizeOf(theirs)).toBeCloseTo(sizeOf(well), 2);
  expect(screen.yaw - Math.atan2(farEdge.x - eye.x, farEdge.z - eye.z)).toBeLessThan((47 * Math.PI) / 180);
});

it.each([2, 3, 4, 5, 6, 7])('fits %i wells into the room, apart from each other', (count) => {
  const [{ frame: room, wells }] = panelsOf({ ...RIVALRY, rivals: [...Array(count).keys()] });
  expect(wells).toHaveLength(count);
  wells.forEach(({ box: { x, y, width, height } }, index) => {
    expect(Math.abs(x) + width / 2).toBeLessThan(room.width / 2);
    expect(Math.abs(y) + height / 2).toBeLessThan(room.height / 2);
    for (const { box: other } of wells.slice(0, index))
      expect(Math.abs(x - other.x) > width || Math.abs(y - other.y) > height).toBe(true);
  });
});

it.each([16 / 9, 0.6, Infinity])(
  "shows a rival's name, handicap and live figures at an aspect of %d",
  (aspect) => {
    const { cabinets, enter } = setUpMatch();
    cabinets.showRivals({ ...RIVALRY, rivals: [6], aspect });
    const counts = { pieces: 50, attack: 30, dug: 10, backToBacks: 6, surge: 6, ren: 2 };
    const snapshot = { ...gameOf().snapshot(), ...counts };
    enter(6, 'right', { multiplier: 0.5 }, { snapshot, clock: () => 20_000 });
    const shown = cabinets.textOf('rivals').join(' ');
    for (const words of ['right', '×0.5', '2.50', '90.0', '200.0', 'B2B ×6', 'SURGE +6', 'REN ×2'])
      expect(shown).toContain(words);
  },
);

it('follows the rivals’ placings and targets, in no new mesh, and goes with the match', () => {
  const { cabinets, update, scene, enter, instances } = setUpMatch();
  const boards = () => instances('flat-cells').filter((quad) => quad[6] > 5).length;
  const before = { meshes: scene.meshes.length, boards: boards() };
  cabinets.showRivals(RIVALRY);
  enter(3, 'me', { target: 0 });
  enter(6, 'right', { target: 3, wins: 2 });
  expect(cabinets.textOf('rivals')).toEqual(['left', '★0', 'TARGET', 'right', '★2', 'ON YOU']);
  expect([scene.meshes.length, boards()]).toEqual([before.meshes, before.boards + 2]);
  enter(6, 'right', { place: 3 }, { phase: 'lost' });
  expect(cabinets.textOf('rivals').slice(3)).toEqual(['right', 'GAME OVER', '#3', '★0']);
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
  expect(distance(ends[6], panelsOf(RIVALRY)[0].frame)).toBeLessThan(0.3);
});
