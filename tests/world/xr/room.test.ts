import { describe, expect, test } from 'vitest';
import { panelsOf } from '../../../world/cabinet/rivals/rivals.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { yawOf } from '../../../world/geometry/rotation.ts';
import { CAP_HEIGHT } from '../../../world/render/glyph-painter.ts';
import { SMALLEST_TEXT } from '../../../world/ui/panel/boxes.ts';
import { PANEL } from '../../../world/ui/panel/layout.ts';
import { glassFor, placeInHeadset } from '../../../world/ui/panel/places.ts';
import { SIZES } from '../../../world/xr/room/site.ts';
import { CABINET, column, LOWER, ONE_GAP, screen, TRIGGER } from './booth.ts';
import { enter, near, TABLE, useStorage } from './room-visit.ts';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

useStorage();

describe.each([TABLE, { ...TABLE, size: SIZES.min }, { x: -1, y: 0, z: 3.5, yaw: 0, size: SIZES.max }])(
  'at size $size',
  (site) => {
    test('the others see a person of the usual height at the cabinet', async () => {
      const { room, rig, placeAt, headAt } = enter();
      await placeAt(site);
      room.goTo({ kind: 'cabinet', cabinet: CABINET });
      headAt({ x: 0, y: 1.2, z: 0, yaw: Math.atan2(site.x, site.z) });
      const hand = rig.inHall({ ...rig.head, position: { x: 0, y: 0.8, z: 0.3 } });
      const { head, right } = room.standIn({ head: rig.inHall(rig.head), left: null, right: hand });
      const { x, z, yaw } = CABINET_LAYOUTS[CABINET].playerSpot;
      expect({ ...head.position, yaw: yawOf(head.rotation) }).toEqual(near({ x, y: 1.6, z, yaw }));
      expect(apart(head.position, right.position)).toBeCloseTo(0.5);
    });

    test('a menu has letters of 0.6°, and hangs before the glass', async () => {
      const { room, rig, placeAt } = enter();
      await placeAt(site);
      room.goTo({ kind: 'cabinet', cabinet: CABINET });
      const viewpoint = room.viewpoint();
      const size = { width: PANEL.width, height: PANEL.maxHeight };
      const frame = glassFor({ rows: [], tabs: [] }, viewpoint) ?? placeInHeadset(size, false, viewpoint);
      const letter = (SMALLEST_TEXT * CAP_HEIGHT * frame.width) / PANEL.width;
      const corner = pointOn(frame, frame.width / 2, -frame.height / 2);
      expect((letter / apart(corner, rig.eye)) * (180 / Math.PI)).toBeGreaterThanOrEqual(0.6);
      expect(apart(frame.centre, rig.eye)).toBeLessThan(apart(screen.centre, rig.eye));
    });

    test('a ray and a pinch each clear a line', async () => {
      for (const kind of ['controller', 'hand']) {
        const seat = enter({ options: ONE_GAP, context: 'playing', vr: { scheme: 'point' } });
        await seat.placeAt(site);
        const source = seat.add(kind, 'right');
        if (kind === 'hand') {
          seat.gesture(source);
          seat.gesture(source, { right: (1 - seat.left()) * 0.022 }, { up: -0.08 });
        } else {
          seat.click(source, LOWER);
          seat.set(source, { target: column(1) });
          seat.wait(200);
          seat.click(source, TRIGGER);
        }
        seat.wait(600);
        expect(seat.game.tally.lines, kind).toBe(1);
      }
    });
  },
);

test('menus come to a wearer who has turned their back, or stands behind it', async () => {
  const { room, placeAt, headAt } = enter();
  await placeAt(TABLE);
  const games = [{ yaw: 0 }, { yaw: 1.5 }, { yaw: 3 }, { yaw: 1.5 }, { yaw: 0 }, { z: 2, yaw: 3 }].map(
    (head) => {
      headAt({ x: 0, y: 1.6, z: 0, ...head });
      return room.viewpoint().game;
    },
  );
  expect(games).toEqual([screen, screen, null, null, screen, null]);
});

test("a match's scoreboard clears the well for somebody who stands over a table", async () => {
  const { room, rig, placeAt } = enter();
  await placeAt(TABLE);
  const rivalry = { own: CABINET, rivals: [5], knockedOut: false, isSeated: true, aspect: Infinity };
  const { frame } = panelsOf({ ...rivalry, eye: room.restingEye }).at(-1);
  const dip = (point) => (rig.eye.y - point.y) / Math.hypot(rig.eye.x - point.x, rig.eye.z - point.z);
  const edge = pointOn(frame, 0, (-frame.zoom * frame.height) / 2);
  expect(dip(edge)).toBeLessThan(dip(pointOn(screen, 0, screen.height / 2)));
});
