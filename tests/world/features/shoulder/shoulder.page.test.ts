import { expect, test, vi } from 'vitest';
import { Field } from '../../../../engine/field.ts';
import { cellPoint } from '../../../../world/cabinet/cells/well.ts';
import { cellAlong } from '../../../../world/features/shoulder/pointer.ts';
import { Targets } from '../../../../world/floor-plan/targets.ts';
import { pointOn } from '../../../../world/geometry/frame.ts';
import { placeNear } from '../../../../world/features/shoulder/place-near.ts';
import { CABINET_LAYOUTS } from '../../../../world/floor-plan/layout.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const SLOT = ['XX________', 'X___XXXXXX', 'XX_XXXXXXX'];

test.each([
  ['in a slot under its roof', 2, [2, 1], { x: 2, y: 1 }],
  ['under a cell in the air', 0, [6, 15], { x: 6, y: 2 }],
  ['inside the wall', 0, [9, 15], { x: 8, y: 2 }],
])('an outline comes to rest %s', (_, rotation, cell, place) => {
  expect(placeNear(Field.parse(SLOT).save(), { type: 'T', rotation }, cell)).toMatchObject(place);
});

test.each([-1.5, -0.9, 0, 0.9, 1.5])(
  'a ray from %d m to the side picks the cell, and not the cabinet',
  (side) => {
    const { well, screen } = CABINET_LAYOUTS[3];
    const targets = new Targets();
    targets.add((ray) => cellAlong(ray, 3));
    for (const cell of [
      [0, 0],
      [7, 5],
      [9, 19],
    ]) {
      const [origin, to] = [pointOn(screen, side, 0, 1.5), cellPoint(well, ...cell)];
      const way = [to.x - origin.x, to.y - origin.y, to.z - origin.z];
      const [x, y, z] = way.map((part) => part / Math.hypot(...way));
      expect(targets.along({ origin, direction: { x, y, z } })).toMatchObject({ kind: 'cell', cell });
    }
  },
);

test('a friend is allowed from the pause, and their marks show until they are blocked', async () => {
  const bo = world.fake.join();
  const page = await world.playing('practice', { gravity: false });
  page.strike('Escape');
  page.press('friend', `allow.${bo.netId}`, 'back', 'resume');
  await world.pass(50);
  const [player, piece] = [page.roster.me.netId, { type: 'I', rotation: 0, x: 4, y: 0 }];
  bo.send('pointAt', { player, cell: { x: 9, y: 19 } });
  bo.send('leaveOutline', { player, piece });
  await world.pass(50);
  expect(page.seat.display).toMatchObject({ spot: [9, 19], outlines: [piece] });
  page.settings.update({ blocked: [bo.player.tag] });
  await world.pass(200);
  expect([page.seat.display.spot, page.seat.display.outlines, bo.entities('shoulder')]).toEqual([
    null,
    null,
    [],
  ]);
});

test('the friend is told, points by aiming, leaves an outline by a press, and goes back to watching after', async () => {
  const bo = world.fake.playing({ mode: 'practice', gravity: false, setup: { rows: SLOT, queue: 'T' } });
  const page = await world.open();
  const { cabinet } = bo.board;
  const { well, playerSpot } = CABINET_LAYOUTS[cabinet];
  const [origin, to] = [{ ...playerSpot, y: 1.5 }, cellPoint(well, 2, 1)];
  const aimed = () =>
    page.body.targets.along({
      origin,
      direction: { x: to.x - origin.x, y: to.y - origin.y, z: to.z - origin.z },
    });
  bo.send('allowFriend', { player: page.roster.me.netId });
  await world.pass(50);
  expect([page.notices, aimed().kind]).toEqual([expect.stringMatching(/lets you point/), 'cabinet']);
  page.strike('Escape');
  page.press(`help.${bo.netId}`);
  expect([page.activity, page.notices]).toEqual(['helping', '']);

  vi.spyOn(page.body.screen, 'targetAlong').mockImplementation(aimed);
  page.press('turn', 'turn');
  page.body.events.emit('pick', aimed());
  await world.pass(200);
  expect(page.boards.shownAt(cabinet)).toMatchObject({
    spot: [2, 1],
    outlines: [{ type: 'T', rotation: 2, x: 2, y: 1 }],
  });
  page.press('erase');
  await world.pass(10_000);
  expect([page.boards.shownAt(cabinet), page.notices]).toMatchObject([{ spot: [2, 1], outlines: null }, '']);
  bo.send('allowFriend', { player: null });
  await world.pass(50);
  expect([page.activity, page.boards.shownAt(cabinet).spot]).toEqual(['watching', undefined]);
});
