import { afterEach, beforeEach, expect, vi } from 'vitest';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { facing } from '../../../world/geometry/rotation.ts';
import { Room } from '../../../world/xr/room/room.ts';
import { booth, CABINET } from './booth.ts';
import { passthroughSession } from './real-room.ts';

export const TABLE = { x: 0.1, y: 0.75, z: 0.6, yaw: 0.2, size: 0.3 };
export const near = (values, digits = 2) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, digits)]));
export const answers = () => new Promise((resolve) => setImmediate(resolve));

/** Gives each test of the calling file an empty `localStorage`, which is this map. */
export function useStorage() {
  const stored = new Map();
  beforeEach(() => {
    stored.clear();
    vi.stubGlobal('localStorage', {
      getItem: (key) => stored.get(key),
      setItem: (...item) => stored.set(...item),
    });
  });
  afterEach(() => vi.unstubAllGlobals());
  return stored;
}

export function enter({ anchors, hit, isMoving = true, context = 'menu', ...options } = {}) {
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
