import { join } from 'node:path';
import { Random } from '../../engine/random.ts';
import { gameOf, pressAll, steadyHands } from '../support/keyboard-play.ts';
import { PageVisitor } from '../support/page-visitor.ts';
import { planFor } from './cast.ts';

/** Keeps the counters within what a person could do. */
const PAUSE_FOR_THOUGHT = 200;

/** Runs in the page. Software drawing is too slow to catch a moment, so only the frame that is kept is drawn. */
function fitShutter() {
  const { graphics } = window.minohall;
  const [draw, request] = [graphics.draw.bind(graphics), window.requestAnimationFrame.bind(window)];
  const shutter = (window.shutter = { at: Infinity, held: null });
  graphics.draw = () => {
    if (performance.now() < shutter.at) return;
    Object.assign(shutter, { at: Infinity, held: [] });
    draw();
  };
  // An emulated headset wipes the canvas at each frame, so frames wait until the picture has been taken.
  window.requestAnimationFrame = (callback) =>
    request((time) => (shutter.held ? shutter.held.push(callback) : callback(time)));
}

/** A visitor who takes pictures. */
export async function openPhotographer(browser, url, folder, { settings, ...options }) {
  const visitor = await PageVisitor.open(browser, url, { resolution: 1, ...options });
  const { page } = visitor;
  await visitor.read(fitShutter);
  await visitor.read((patch) => window.minohall.settings.update(patch), settings);
  await steadyHands(visitor);
  await visitor.frames(10);
  const random = new Random(1);

  async function develop(name) {
    await visitor.until(() => window.shutter.held);
    await page.screenshot({ path: join(folder, `${name}.jpg`), quality: 84 });
    await visitor.read(() => {
      const { held } = window.shutter;
      window.shutter.held = null;
      held.forEach((callback) => requestAnimationFrame(callback));
    });
    if (visitor.errors.length > 0) throw new Error(visitor.errors.join('\n'));
    console.log(`${name}.jpg`);
  }

  return Object.assign(visitor, {
    /** `after` is in milliseconds. */
    async shoot(name, after = 0) {
      await visitor.settle();
      await visitor.read((wait) => void (window.shutter.at = performance.now() + wait), after);
      await develop(name);
    },

    standAt: ({ x, z }, to, y = 1.6) =>
      visitor.read((head) => void (window.minohall.body.walker.head = head), {
        ...{ x, y, z },
        yaw: Math.atan2(to.x - x, to.z - z),
        pitch: Math.atan2(y - to.y, Math.hypot(to.x - x, to.z - z)),
      }),

    /** Plays by keys, with a stack about `height` rows high, until `isDone` holds for the game. */
    async play(height, isDone) {
      for (let game = await gameOf(visitor); ; game = await gameOf(visitor)) {
        if (!game) throw new Error('The game ended before its picture was taken.');
        if (await isDone(game)) return;
        await pressAll(visitor, planFor(game, height, random));
        await page.waitForTimeout(PAUSE_FOR_THOUGHT);
      }
    },

    /** Shoots `after` milliseconds into the flight of the next attack of so many lines. */
    async shootAttack(name, { lines, after }) {
      await visitor.read(
        ([least, wait]) => {
          const stop = window.minohall.connection.events.on('attack', (attack) => {
            if (attack.lines < least) return;
            stop();
            window.shutter.at = performance.now() + wait;
          });
        },
        [lines, after],
      );
      await develop(name);
    },

    /** Shoots `after` milliseconds into that cabinet's next Tetris. With a `height`, it plays for it. */
    async shootTetris(name, { cabinet, after, height = 0 }) {
      await visitor.read(
        ([watched, wait]) => {
          const { boards } = window.minohall;
          const play = boards.play.bind(boards);
          boards.play = (cabinet, event, forAll) => {
            play(cabinet, event, forAll);
            if (cabinet === watched && event.clear?.lines === 4)
              window.shutter.at = Math.min(window.shutter.at, performance.now() + wait);
          };
        },
        [cabinet, after],
      );
      if (height)
        await visitor.play(height, () =>
          visitor.read(() => window.shutter.held || window.shutter.at < Infinity),
        );
      await develop(name);
    },
  });
}
