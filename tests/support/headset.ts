import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { COLUMNS } from '../../engine/row.ts';
import { CABINET_LAYOUTS, CELL_SIZE } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { METRES_PER_COLUMN } from '../../world/xr/pinch-play.ts';
import { emulateMultiview } from './headset-multiview.ts';
import { emulateHeadset } from './headset-page.ts';
import { DEVICES } from './input-profiles.ts';

const IWER = join(dirname(createRequire(import.meta.url).resolve('iwer')), '../build/iwer.min.js');

// tsx wraps named functions in a helper that the page does not have.
const inPage = (run, argument) =>
  `{ const __name = (named) => named; (${run})(${JSON.stringify(argument)}); }`;

/** A device of the registry, as the emulator describes one. */
function controllersOf(make) {
  const { profiles, layouts } = DEVICES[make];
  const sideOf = ({ gamepad, components }) => ({
    gamepad: {
      mapping: gamepad.mapping,
      buttons: gamepad.buttons.map(
        (id) => id && { id: id.startsWith('xr-standard') ? components[id].type : id, type: 'analog' },
      ),
      axes: gamepad.axes.map((axis) => axis && { id: components[axis.componentId].type, type: axis.axis }),
    },
    gripOffsetMatrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    numHapticActuators: 1,
  });
  const layout = { left: sideOf(layouts.left), right: sideOf(layouts.right) };
  return { profileId: make, fallbackProfileIds: profiles.slice(1), layout };
}

/** Where to aim so that a piece `width` cells wide has its left edge in column `left`. */
export function columnPoint(cabinet, left, width = 1) {
  return pointOn(CABINET_LAYOUTS[cabinet].well, (left + width / 2 - COLUMNS / 2) * CELL_SIZE, 0);
}

/** Movements for `moveHand` and `gazeDrag`. */
export const byColumns = (columns) => ({ right: columns * METRES_PER_COLUMN });
export const PULL_DOWN = { up: -0.08 };
export const LIFT_UP = { up: 0.08 };

/**
 * Gives a Playwright page an emulated Quest 3. Call it before `goto`, and open the page with `?probe`.
 * Sides are `left` and `right`; buttons are `trigger`, `squeeze`, `thumbstick` and `a-button` to `y-button`.
 * `make` swaps its controllers for others, by their id in the input profiles registry.
 * Points are in the hall's space. Each action resolves once the page has had the frames to act on it.
 * Without `drawing` the canvas stays blank, and frames come many times faster.
 */
export async function installHeadset(page, { stereo = true, drawing = true, make } = {}) {
  await page.addInitScript(
    `${readFileSync(IWER, 'utf8')}\n;${inPage(emulateHeadset, { stereo, drawing, controllerConfig: make && controllersOf(make) })}`,
  );

  const call = (name, ...args) =>
    page.evaluate(([name, args]) => window.emulatedHeadset[name](...args), [name, args]);
  const act = (name, ...args) =>
    page.evaluate(
      async ([name, args]) => {
        await window.emulatedHeadset[name](...args);
        if (window.emulatedHeadset.device.activeSession) await window.emulatedHeadset.settle();
      },
      [name, args],
    );

  const headset = {
    frames: (count) => call('frames', count),
    setDrawing: (on) => call('setDrawing', on),
    coloursAt: (points) => call('coloursAt', points),
    /** With alpha. */
    pixelsAt: (points) => call('coloursAt', points, 4),
    /** Before entering passthrough. Without it, hit tests are refused. */
    furnish: (table) => call('furnish', table),
    /** Before entering VR. Each eye is `size` pixels square. */
    useMultiview: (size) => page.evaluate(inPage(emulateMultiview, size)),
    lookAt: (point) => act('lookAt', point),
    /** In the room, as WebXR has it. The head starts at (0, 1.6, 0). */
    placeHead: (position) => act('placeHead', position),
    /** The controller or the hand, whichever is in use. */
    aim: (side, point) => act('aim', side, point),
    /** By `{ right, up }` metres. */
    moveHand: (side, movement) => act('moveHand', side, movement),
    connect: (side, connected) => act('connect', side, connected),

    press: (side, button) => act('button', side, button, 1),
    release: (side, button) => act('button', side, button, 0),
    async click(side, button) {
      await headset.press(side, button);
      await headset.release(side, button);
    },
    /** `y` runs down. */
    pushStick: (side, x, y) => act('pushStick', side, x, y),
    /** Where frames are slow, a flick outlasts the default `das`. */
    async flick(side, x, y) {
      await page.evaluate(
        async ([side, x, y]) => {
          window.emulatedHeadset.pushStick(side, x, y);
          await window.emulatedHeadset.frames(1);
          window.emulatedHeadset.pushStick(side, 0, 0);
          await window.emulatedHeadset.settle();
        },
        [side, x, y],
      );
    },

    /** Where frames are slow, a click outlasts the default `das`. */
    async clickPad(side, x, y) {
      await act('touchPad', side, x, y);
      await headset.click(side, 'touchpad');
      await act('touchPad', side, 0, 0);
    },

    /** As a Quest does when its wearer says no. */
    refuseHandTracking: () => call('refuseHandTracking'),
    /** Leaves the controllers only `vibrationActuator.playEffect`. */
    useRumble: () => call('useRumble'),
    useHands: () => act('use', 'hand'),
    useControllers: () => act('use', 'controller'),
    pinch: (side) => act('pinch', side, 1),
    unpinch: (side) => act('pinch', side, 0),
    /** Pinches, moves, lets go and brings the hand back. With no movements it is a tap. */
    async gesture(side, ...movements) {
      await headset.pinch(side);
      for (const movement of movements) await headset.moveHand(side, movement);
      await headset.unpinch(side);
      const total = (axis) => movements.reduce((sum, movement) => sum + (movement[axis] ?? 0), 0);
      if (movements.length > 0) await headset.moveHand(side, { right: -total('right'), up: -total('up') });
    },

    /** From here on there are no controllers or hands, and each pinch is a new source. */
    useGaze: () => act('useGaze'),
    gazePinch: (point) => act('gazePinch', point),
    gazeDrag: (movement) => act('gazeDrag', movement),
    gazeRelease: () => act('gazeRelease'),
    /** A whole pinch between two frames. */
    gazeTap: (point) => act('gazeTap', point),
    async gazeGesture(point, ...movements) {
      await headset.gazePinch(point);
      for (const movement of movements) await headset.gazeDrag(movement);
      await headset.gazeRelease();
    },

    openSystemMenu: () => act('visibility', 'visible-blurred'),
    /** The controllers come back as new objects. */
    async closeSystemMenu() {
      await call('replaceControllers');
      await act('visibility', 'visible');
    },
    lift: () => act('visibility', 'hidden'),
    putOn: () => act('visibility', 'visible'),
    /** As the headset's own button does. */
    recentre: () => act('recentre'),
    end: () => call('end'),
    stopWindowFrames: () => act('stopWindowFrames'),

    lastPulse: (side) => call('lastPulse', side),
    frameRate: () => call('frameRate'),
  };
  return headset;
}
