import { describe, expect, test } from 'vitest';
import { pointOn } from '../../../world/geometry/frame.ts';
import { bearing } from '../../../world/geometry/space.ts';
import { placeInHeadset } from '../../../world/ui/panel/places.ts';
import { isReadable, SIZES, usualSite } from '../../../world/xr/room/site.ts';
import { TRIGGER } from './booth.ts';
import { answers, enter, near, TABLE, useStorage } from './room-visit.ts';

useStorage();

describe('placing the cabinet', () => {
  test.each([1.1, 1.6, 1.9])('it starts readable, on the floor and on a table, for eyes at %f m', (y) => {
    const head = { x: 0, y, z: 0, yaw: 1 };
    expect(isReadable(usualSite('floor', head), head)).toBe(true);
    expect(isReadable(usualSite('table', head), head)).toBe(y < 1.8);
    expect(bearing(head, usualSite('floor', head))).toBeCloseTo(1);
  });

  test.each(['controller', 'hand', 'gaze'])(
    'a %s puts it on the floor where it points, facing the wearer',
    (kind) => {
      const seat = enter();
      const source = seat.add(kind, 'right', { inRoom: { x: 2, y: 0, z: 2 } });
      if (kind === 'controller') seat.click(source, TRIGGER);
      else seat.gesture(source);
      expect(seat.foot()).toEqual(near({ x: 2, y: 0, z: 2 }));
      expect(seat.room.site.yaw).toBeCloseTo(Math.PI / 4);
    },
  );

  test('a hit test finds a table, and makes it small; a wall is passed over', async () => {
    const hit = { x: 0.5, y: 0.8, z: 0.5, pitch: Math.PI / 2 };
    const seat = enter({ hit });
    const hand = seat.add('hand', 'right', { inRoom: { x: 2, y: 0, z: 1 } });
    await answers();
    seat.gesture(hand);
    expect(seat.foot()).toEqual(near({ x: 2, y: 0, z: 1 }));
    hit.pitch = 0;
    seat.set(hand, { inRoom: { x: -2, y: 0, z: 1 } });
    seat.gesture(hand);
    expect(seat.room.site).toMatchObject(near({ x: 0.5, y: 0.8, z: 0.5, size: 0.367 }));
    seat.state.isMoving = false;
    seat.frame();
    expect(seat.xr.tests.size).toBe(0);
  });

  test('it is never put round the wearer, and a ray at the ceiling leaves it', () => {
    const seat = enter();
    const hand = seat.add('hand', 'right', { inRoom: { x: 0.05, y: 0, z: 0 } });
    seat.gesture(hand);
    const { site } = seat.room;
    expect(Math.hypot(site.x, site.z)).toBeGreaterThan(0.6);
    seat.set(hand, { inRoom: { x: -3, y: 3, z: 0 } });
    seat.gesture(hand);
    expect(seat.room.site).toEqual(site);
  });

  test('a gaze carries it up off a table and along', () => {
    const seat = enter();
    seat.room.put(TABLE);
    seat.gesture(seat.add('gaze', 'right', { inRoom: { ...TABLE, y: 1.2 } }), { right: 0.1, up: 0.04 });
    expect(seat.foot()).toEqual(near({ x: 0.35, y: 0.85, z: 0.6 }));
  });

  test('the stick turns and resizes what the trigger holds, and leaves the menu alone', () => {
    const seat = enter();
    const { site } = seat.room;
    const controller = seat.add('controller', 'right', { inRoom: { ...site, y: 1.3 } });
    seat.set(controller, { values: [1, 0, 0, 0, 0, 0] });
    seat.flick(controller, 1, 0);
    expect(seat.room.site).toEqual(near({ ...site, yaw: -0.08 }, 1));
    expect(seat.room.site.yaw).toBeLessThan(-0.05);
    seat.set(controller, { stick: [0, 1] });
    seat.wait(5000);
    expect(seat.room.site).toMatchObject(near({ x: site.x, z: site.z, size: SIZES.min }));
    expect(seat.heard).toEqual([]);
  });

  test('two hands stretch and turn it, and losing one puts it down', () => {
    const seat = enter();
    seat.room.put(TABLE);
    const [left, right] = ['left', 'right'].map((side) =>
      seat.add('hand', side, { inRoom: { ...TABLE, y: 1.2 } }),
    );
    for (const hand of [left, right]) seat.set(hand, { pinching: true });
    seat.set(right, { at: { x: -0.2 + 0.6 * Math.cos(0.5), y: 1.3, z: 0.3 - 0.6 * Math.sin(0.5) } });
    seat.sources.delete(left);
    seat.move(right, { right: 0.3 });
    expect(seat.room.site).toEqual(near({ ...TABLE, size: 0.45, yaw: 0.7 }));
  });

  test('it is put down if its menu goes while it is held, which frees the sticks', () => {
    const seat = enter();
    const controller = seat.add('controller', 'right', { inRoom: { x: 2, y: 0, z: 2 } });
    seat.set(controller, { values: [1, 0, 0, 0, 0, 0] });
    seat.state.isMoving = false;
    seat.set(controller, { values: [0, 0, 0, 0, 0, 0] });
    expect(seat.room.isHolding).toBe(false);
    expect(seat.foot()).toEqual(near({ x: 2, y: 0, z: 2 }));
  });

  test('its menu stays under the ray as it moves', () => {
    const seat = enter();
    const hung = () => {
      const frame = placeInHeadset({ width: 600, height: 700 }, true, seat.room.viewpoint());
      return seat.rig.pointInRoom(pointOn(frame, frame.width / 2, frame.height / 2));
    };
    const before = hung();
    seat.room.put(TABLE);
    seat.headAt({ x: 0.05, y: 1.6, z: 0, yaw: 0.6 });
    seat.frame();
    expect(hung()).toEqual(near(before, 4));
    expect(seat.room.outlook.facingClearing.yaw).toBeCloseTo(0);
  });
});
