import { describe, expect, test, vi } from 'vitest';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { TRIGGER } from './booth.ts';
import { answers, enter, near, TABLE, useStorage } from './room-visit.ts';

const stored = useStorage();

async function waitAndAnswer(seat, seconds) {
  for (let step = 0; step < seconds * 4; step++) {
    seat.wait(250);
    await answers();
  }
}

describe('it stays there', () => {
  test('through a change of cabinet, sticks, keys, the posture and recentring by the hall', async () => {
    const seat = enter({ context: 'walking', vr: { posture: 'seated', locomotion: 'smooth' } });
    await seat.placeAt(TABLE);
    const controller = seat.add('controller', 'right', { inRoom: { x: 3, y: 0.75, z: 0 } });
    seat.motion.forward = 1;
    seat.flick(controller, 1, -1);
    seat.click(controller, TRIGGER);
    seat.state.cabinet = 6;
    seat.frame();
    seat.wearer.stand.sitAt(6);
    seat.wearer.stand.recentre();
    expect([seat.room.cabinet, seat.wearer.locomotion.vignette]).toEqual([6, 0]);
    expect(seat.foot()).toEqual(near({ x: 0.1, y: 0.75, z: 0.6 }));
    expect(CABINET_LAYOUTS[6].screen.yaw - seat.rig.place.yaw).toBeCloseTo(TABLE.yaw);
  });

  test.each([true, false])("through the headset's recentring (it tells how: %s)", async (tells) => {
    const seat = enter();
    const head = { x: 1.1, y: 1.6, z: 0.6, yaw: -Math.PI / 2 };
    seat.headAt(head);
    await seat.placeAt(TABLE);
    seat.xr.reset(tells ? { ...head, y: 0 } : null);
    seat.headAt({ x: 0, y: 1.6, z: 0 });
    seat.frame();
    const there = near({ ...TABLE, x: 0, z: 1, yaw: TABLE.yaw + Math.PI / 2 });
    expect(seat.room.site).toEqual(there);
    expect(enter().room.site).toEqual(there);
  });

  test('into a session with other axes, by its one anchor', async () => {
    const anchors = new Map();
    const first = enter({ anchors });
    await first.placeAt({ ...TABLE, x: 0.3 });
    await first.placeAt(TABLE);
    first.wait(300);
    expect([first.room.site, anchors.size]).toEqual([TABLE, 1]);
    const moved = { x: -2, y: 0.75, z: -1, yaw: 2 };
    [...anchors.values()][0].anchorSpace = first.xr.poseAt(moved).transform;
    const second = enter({ anchors, isMoving: false });
    await answers();
    second.wait(300);
    expect([second.room.site, second.room.isUnplaced]).toEqual([near({ ...moved, size: 0.3 }), false]);
  });

  test.each(['its anchor', 'what is stored'])('unless %s is in another room', async (kind) => {
    const anchors = kind === 'its anchor' ? new Map() : null;
    await enter({ anchors }).placeAt({ ...TABLE, x: 12 });
    const seat = enter({ anchors, isMoving: false });
    await answers();
    seat.wait(300);
    expect(seat.room.site).toEqual(near({ ...TABLE, x: 0, z: 0.51, yaw: 0 }));
    expect(seat.state.broughtBack).toHaveBeenCalledOnce();
  });

  test.each([TABLE, { ...TABLE, y: 0, z: 1.5 }])('or a storey up from $y m', async (site) => {
    const anchors = new Map();
    const first = enter({ anchors });
    await first.placeAt(site);
    [...anchors.values()][0].anchorSpace = first.xr.poseAt({ ...site, y: site.y - 2.6 }).transform;
    first.wait(300);
    expect(first.room.site).toMatchObject(near({ x: 0, y: site.y }));
    expect(first.state.broughtBack).toHaveBeenCalledOnce();
  });

  test('by an anchor that the headset gives back only after a moment', async () => {
    const anchors = new Map();
    await enter({ anchors }).placeAt({ ...TABLE, x: 12 });
    const [[name, anchor]] = anchors;
    anchors.clear();
    const seat = enter({ anchors, isMoving: false });
    await waitAndAnswer(seat, 1);
    anchors.set(name, { ...anchor, anchorSpace: seat.xr.poseAt(TABLE).transform });
    await waitAndAnswer(seat, 8);
    expect(seat.room.site).toEqual(near(TABLE));
    expect(seat.state.broughtBack).not.toHaveBeenCalled();
  });

  test('and if it never does, the wearer is told why the cabinet has moved', async () => {
    const anchors = new Map();
    await enter({ anchors }).placeAt({ ...TABLE, x: 12 });
    anchors.clear();
    const seat = enter({ anchors, isMoving: false });
    const restore = vi.spyOn(seat.xr.session, 'restorePersistentAnchor');
    await waitAndAnswer(seat, 8);
    restore.mockClear();
    await waitAndAnswer(seat, 2);
    expect(seat.state.broughtBack).toHaveBeenCalledOnce();
    expect(restore).not.toHaveBeenCalled();
  });

  test('a session that ends over its menu leaves the anchoring to the next', async () => {
    const anchors = new Map();
    const first = enter({ anchors });
    await first.placeAt(TABLE);
    first.room.put({ ...TABLE, x: 0.3 });
    await waitAndAnswer(enter({ anchors, isMoving: false }), 1);
    expect([...anchors.values()].map(({ anchorSpace }) => anchorSpace.position.x)).toEqual([0.3]);
  });

  test('anchors whose names were lost are given back', async () => {
    const anchors = new Map();
    await enter({ anchors }).placeAt(TABLE);
    stored.clear();
    await enter({ anchors }).placeAt(TABLE);
    expect(anchors.size).toBe(1);
  });

  test('it is not left round a wearer who recentred with the headset off', async () => {
    const seat = enter();
    await seat.placeAt(TABLE);
    Object.assign(seat.xr.session, { visibilityState: 'hidden' }).dispatchEvent(
      new Event('visibilitychange'),
    );
    seat.xr.reset(null);
    seat.headAt({ ...TABLE, y: 1.6, yaw: 0 });
    seat.wait(300);
    expect(seat.room.site.z).toBeCloseTo(TABLE.z + 0.51);
    expect(seat.state.broughtBack).toHaveBeenCalledOnce();
  });

  test.each([
    '{',
    ...[{ size: 0 }, { y: 50 }, { y: -1 }].map((damage) =>
      JSON.stringify({ site: { ...TABLE, ...damage }, anchor: null }),
    ),
  ])('%s is asked again', (text) => {
    stored.set('minohall.room', text);
    expect(enter().room.isUnplaced).toBe(true);
  });
});
