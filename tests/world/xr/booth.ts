import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { DEFAULT_SETTINGS } from '../../../world/storage/settings.ts';
import { Rig } from '../../../world/xr/rig.ts';
import { spanOf } from '../../../world/xr/steering.ts';
import { Targets } from '../../../world/floor-plan/targets.ts';
import { Wearer } from '../../../world/xr/wearer.ts';
import { columnPoint } from '../../support/headset.ts';
import { desk } from '../input/desk.ts';

export const CABINET = 1;
export const [TRIGGER, GRIP, LOWER] = [0, 1, 4, 5];
export const column = (left, width = 1) => columnPoint(CABINET, left, width);
export const { screen } = CABINET_LAYOUTS[CABINET];

/**
 * A wearer with a real game, and sources that a test moves about. In `playing` they sit at `CABINET`.
 * With `at`, the router, the game and the clock are a page's, and its `pass` runs a frame.
 * With `openRoom` they are in passthrough, and a source may aim at a point `inRoom`.
 */
export function booth({
  vr: changes = {},
  rate = 90,
  menu = () => null,
  at: page = null,
  openRoom,
  ...rest
} = {}) {
  const vr = { ...DEFAULT_SETTINGS.vr, ...changes };
  const table = page ?? desk({ ...rest, vr });
  const { router, equipment, game, heard } = table;
  const motion = { forward: 0, right: 0, turn: 0, lookDown: 0, run: false };
  const rig = new Rig();
  const room = openRoom?.(rig);
  const wearer = new Wearer(rig, {
    room,
    targets: new Targets(),
    router,
    equipment,
    motion,
    menus: { point: menu },
    vr: () => vr,
    game: () => game,
    pick: (target) => heard.push(`${target.kind} ${target.cabinet}`),
    tick() {},
  });
  router.use('headset');
  if (router.context === 'playing') wearer.stand.sitAt(CABINET);

  const sources = new Set();
  let [now, count] = [page?.now ?? 0, 0];

  function readingOf({ id, kind, side, at, inRoom, pinching, values, stick, tracked, ...source }) {
    const target = inRoom ? rig.pointInHall(inRoom) : source.target;
    const origin = rig.pointInHall(at);
    const way = ['x', 'y', 'z'].map((axis) => target[axis] - origin[axis]);
    const [x, y, z] = way.map((part) => part / Math.hypot(...way));
    const controller = { buttons: values.map((value) => ({ value })), axes: [0, 0, ...stick] };
    return {
      ...{ id, kind, side, pinching, profiles: [], grip: null, joints: [] },
      ray: tracked ? { origin, direction: { x, y, z } } : null,
      handle: tracked ? origin : null,
      controller: kind === 'controller' ? controller : null,
    };
  }

  function frame(edges = []) {
    now += 1000 / rate;
    room?.track(room.frame);
    wearer.update(edges.map(readingOf), [...sources].map(readingOf), now, 1 / rate);
    room?.update(wearer.limbs, 1 / rate, { add() {} });
    if (page) page.pass(1000 / rate);
    else game.advanceTo(Math.floor(now));
  }

  function wait(milliseconds) {
    for (const until = now + milliseconds; now < until;) frame();
  }

  function add(kind, side, state = {}) {
    const source = {
      ...{ id: `source${count++}`, kind, side, pinching: false, tracked: true, stick: [0, 0] },
      at: { x: side === 'left' ? -0.2 : 0.2, y: 1.3, z: 0.3 },
      target: column(3, 3),
      values: [0, 0, 0, 0, 0, 0],
      ...state,
    };
    sources.add(source);
    frame();
    return source;
  }

  /** Changes a source, and lets a moment pass. */
  function set(source, changes) {
    Object.assign(source, changes);
    wait(50);
  }

  function click(source, button) {
    for (const value of [1, 0]) set(source, { values: source.values.with(button, value) });
  }

  function flick(source, ...stick) {
    set(source, { stick });
    set(source, { stick: [0, 0] });
  }

  function move(source, { right = 0, up = 0 }, milliseconds = 150) {
    const frames = Math.ceil((milliseconds * rate) / 1000);
    for (let step = 0; step < frames; step++) {
      source.at = { ...source.at, x: source.at.x + right / frames, y: source.at.y + up / frames };
      frame();
    }
  }

  function gesture(source, ...movements) {
    set(source, { pinching: true });
    for (const movement of movements) move(source, movement);
    set(source, { pinching: false });
  }

  const left = () => spanOf(game.piece).left;
  return {
    ...table,
    vr,
    motion,
    rig,
    room,
    wearer,
    sources,
    frame,
    wait,
    add,
    set,
    click,
    flick,
    move,
    gesture,
    left,
  };
}

/** An upright I in column 1 clears it. */
export const ONE_GAP = { setup: { rows: ['X_XXXXXXXX'], queue: 'ITOS' } };
