import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { panelsOf } from '../../../world/cabinet/rivals/rivals.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { facing, yawOf } from '../../../world/geometry/rotation.ts';
import { bearing } from '../../../world/geometry/space.ts';
import { CAP_HEIGHT } from '../../../world/render/glyph-painter.ts';
import { SMALLEST_TEXT } from '../../../world/ui/panel/boxes.ts';
import { PANEL } from '../../../world/ui/panel/layout.ts';
import { glassFor, placeInHeadset } from '../../../world/ui/panel/places.ts';
import { Room } from '../../../world/xr/room/room.ts';
import { isReadable, SIZES, usualSite } from '../../../world/xr/room/site.ts';
import { booth, CABINET, column, LOWER, ONE_GAP, screen, TRIGGER } from './booth.ts';
import { passthroughSession } from './real-room.ts';

const TABLE = { x: 0.1, y: 0.75, z: 0.6, yaw: 0.2, size: 0.3 };
const near = (values, digits = 2) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, digits)]));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const answers = () => new Promise((resolve) => setImmediate(resolve));

async function waitAndAnswer(seat, seconds) {
  for (let step = 0; step < seconds * 4; step++) {
    seat.wait(250);
    await answers();
  }
}

let stored;
beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (...item) => stored.set(...item),
  });
});
afterEach(() => vi.unstubAllGlobals());

function enter({ anchors, hit, isMoving = true, context = 'menu', ...options } = {}) {
  const xr = passthroughSession({ anchors, hit });
  const state = { cabinet: CABINET, isMoving, broughtBack: vi.fn() };
  const host = { cabinet: () => state.cabinet, subject: () => null, isMoving: () => state.isMoving };
  const openRoom = (rig) =>
    Object.assign(
      new Room({ ...xr, rig, idOf: () => 'source0' }, { ...host, broughtBack: state.broughtBack }),
      {
        frame: xr.frame,
      },
    );
  const seat = booth({ openRoom, context, ...options });
  const { rig, room } = seat;
  return Object.assign(seat, {
    xr,
    state,
    /** Where the shown cabinet is really seen. */
    foot: () => rig.pointInRoom({ ...CABINET_LAYOUTS[room.cabinet].screen.centre, y: 0 }),
    headAt: ({ x, y, z, yaw = 0 }) => void (rig.head = { position: { x, y, z }, rotation: facing(yaw, 0) }),
    async placeAt(site) {
      room.put(site);
      room.settle();
      state.isMoving = false;
      seat.frame();
      await answers();
    },
  });
}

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
