import { describe, expect, it } from 'vitest';
import { FAR_PLANE } from '../../world/geometry/clip-planes.ts';
import { CABINET_LAYOUTS, MIRROR } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { chromiumPath } from '../support/chromium.ts';
import { useHall } from './hall.ts';

const hall = useHall();
const SIZE = 200;
const { well } = CABINET_LAYOUTS[4];
/** Babylon turns uniform buffers off for this one. */
const MOBILE_AGENT =
  'Mozilla/5.0 (Linux; Android 12; Quest 3) AppleWebKit/537.36 (KHTML, like Gecko) OculusBrowser/33.0 Chrome/126.0.6478.122 Mobile VR Safari/537.36';

async function visit(options = {}) {
  const player = await hall.visitor({
    headset: { drawing: false },
    viewport: { width: 800, height: 400 },
    reducedMotion: 'reduce',
    ...options,
  });
  await player.headset.useMultiview(SIZE);
  return player;
}

const setCompositor = (player, fields) =>
  player.read((fields) => void Object.assign(window.emulatedHeadset.compositor, fields), fields);
const nextFrame = (player) => player.read(() => window.emulatedHeadset.compositor.nextFrame());

/** With `layers` granted, both eyes are drawn in one pass; otherwise in one each. */
async function enter(player, layers) {
  await setCompositor(player, { layers });
  if (await player.page.isVisible('#enter-vr')) await player.page.click('#enter-vr');
  else for (const name of ['more', 'enterVr']) await player.choose(name);
  await player.until(() => window.minohall.vr.isOn);
  await player.read(() => Promise.all([window.minohall.visuals.ready(), window.minohall.vr.entering]));
  await player.headset.frames(3);
  const onePass = await player.read(() => window.minohall.graphics.scene.activeCamera._renderingMultiview);
  expect(onePass).toBe(layers === 'granted');
}

async function leave(player) {
  await player.headset.end();
  await player.until(() => !window.minohall.vr.isOn);
  await player.frames(2);
}

async function inEachKindOfSession(player, check) {
  for (const layers of ['granted', 'refused']) {
    await enter(player, layers);
    await check(layers);
    await leave(player);
  }
}

/** The share of one picture's pixels that are more than `slack` from the same place in another, of any size. */
function difference(picture, other, slack = 6) {
  const inOther = (at) => Math.floor(((at + 0.5) * other.size) / picture.size);
  let differing = 0;
  for (let pixel = 0; pixel < picture.size ** 2; pixel++) {
    const same = inOther(Math.floor(pixel / picture.size)) * other.size + inOther(pixel % picture.size);
    const apart = (channel) =>
      Math.abs(picture.colours[4 * pixel + channel] - other.colours[4 * same + channel]);
    if ([0, 1, 2, 3].some((channel) => apart(channel) > slack)) differing++;
  }
  return differing / picture.size ** 2;
}

function expectAlike(eyes, others, mostShare, slack) {
  for (const eye of [0, 1])
    expect(difference(eyes[eye], others[eye], slack), `eye ${eye}`).toBeLessThan(mostShare);
}

describe.skipIf(!chromiumPath)("what the stand-in for a headset's compositor gets", () => {
  it.each([
    ['on', null],
    ['off', MOBILE_AGENT],
  ])('is the same from one pass as from two, with uniform buffers %s', async (buffers, agent) => {
    const prepare = (page) =>
      agent && page.addInitScript((value) => Object.defineProperty(navigator, 'userAgent', { value }), agent);
    const player = await visit({ prepare });
    expect(await player.read(() => window.minohall.graphics.engine.supportsUniformBuffers)).toBe(
      buffers === 'on',
    );
    const pictures = {};
    await inEachKindOfSession(player, async (layers) => {
      await player.headset.placeHead({ x: 0.3, y: 1.3, z: -1 });
      // Hints come and go by the clock.
      await player.read(() => {
        const { plate } = window.minohall.vr.headset;
        plate.show = plate.hide;
      });
      pictures[layers] = await nextFrame(player);
      await player.headset.placeHead({ x: 0, y: 1.6, z: 0 });
    });
    expect(difference(...pictures.refused)).toBeGreaterThan(0.1);
    expectAlike(pictures.granted, pictures.refused, 0.01);
  });

  it('has the same reflection in the mirror from one pass as from two', async () => {
    const player = await visit();
    const pictures = {};
    await inEachKindOfSession(player, async (layers) => {
      await player.read(
        (spot) => {
          const { plate, wearer } = window.minohall.vr.headset;
          plate.show = plate.hide;
          wearer.stand.moveTo(spot);
        },
        { ...pointOn(MIRROR, 0, 0, 0.6), yaw: MIRROR.yaw },
      );
      await player.headset.frames(2);
      pictures[layers] = await nextFrame(player);
      await player.read(() => window.minohall.graphics.scene.getMeshByName('reflections').setEnabled(false));
      expect(difference((await nextFrame(player))[0], pictures[layers][0])).toBeGreaterThan(0.05);
      await player.read(() => window.minohall.graphics.scene.getMeshByName('reflections').setEnabled(true));
    });
    expectAlike(pictures.granted, pictures.refused, 0.01);
  });

  it('is whole in the frame in which a menu changes, with the depth of the hall, the menu and a hand', async () => {
    const player = await visit();
    await inEachKindOfSession(player, async (layers) => {
      if (layers === 'granted') await player.select(well.centre);
      const button = await player.spotOf('stand');
      await player.headset.lookAt(button);
      for (const side of ['left', 'right']) await player.headset.aim(side, { ...button, y: 9 });
      const toButton = await player.read(({ x, y, z }) => {
        const { eye, rig } = window.minohall.vr.worn.viewpoint;
        return Math.hypot(x - eye.x, y - eye.y, z - eye.z) / rig.scale;
      }, button);
      const before = await nextFrame(player);
      const [moved, after] = await player.read(async () => {
        const { driver } = window.minohall.menus;
        const { focus } = driver;
        for (const type of ['keydown', 'keyup'])
          document.body.dispatchEvent(new KeyboardEvent(type, { code: 'ArrowDown', bubbles: true }));
        return [driver.focus !== focus, await window.emulatedHeadset.compositor.nextFrame({ depth: true })];
      });
      expect(moved).toBe(true);
      expectAlike(after, before, 0.1);
      for (const { distances } of after) {
        expect(distances.filter((metres) => metres > FAR_PLANE / 2).length / SIZE ** 2).toBeLessThan(0.001);
        expect(distances[(SIZE / 2) * SIZE + SIZE / 2] / toButton).toBeCloseTo(1, 1);
        expect(distances.some((metres) => metres < 0.6)).toBe(true);
      }
    });
  });

  it('is the whole view in fewer pixels after late frames', async () => {
    const player = await visit();
    await inEachKindOfSession(player, async () => {
      const full = await nextFrame(player);
      await player.read(() => {
        const { display } = window.minohall.vr.headset;
        display.manager.runInXRFrame(() => {
          for (let late = 0; late < 3000; late++) {
            display.manager.currentTimestamp += 100;
            display.onFrame(display.manager.currentFrame);
          }
        });
      });
      await player.headset.frames(2);
      const scaled = await nextFrame(player);
      expect(scaled.map(({ size }) => size / SIZE)).toEqual([0.7, 0.7]);
      expectAlike(scaled, full, 0.2, 40);
      expect(await player.read(() => window.emulatedHeadset.compositor.layer.fixedFoveation)).toBe(1);
      expect(await player.headset.frameRate()).toBe(72);
    });
  });

  it('is not drawn over while the head is not tracked', async () => {
    const player = await visit();
    await inEachKindOfSession(player, async () => {
      const before = await nextFrame(player);
      await setCompositor(player, { tracking: false, drawCalls: 0 });
      await player.frames(3);
      expect(await player.read(() => window.emulatedHeadset.compositor.drawCalls)).toBe(0);
      await setCompositor(player, { tracking: true });
      expectAlike(await nextFrame(player), before, 0.1);
    });
  });

  it('is dark all round the edge of a wide view under the vignette, and clear in the middle', async () => {
    const player = await visit();
    await enter(player, 'granted');
    await player.read(() => {
      const { vignette } = window.minohall.vr.headset;
      const show = vignette.show.bind(vignette);
      vignette.show = (head) => show(head, 0.8);
      window.emulatedHeadset.device.fovy = (120 * Math.PI) / 180;
    });
    for (const { colours } of await nextFrame(player)) {
      const brightest = { middle: 0, edge: 0 };
      for (let pixel = 0; pixel < SIZE ** 2; pixel++) {
        const out = Math.hypot((pixel % SIZE) - SIZE / 2, Math.floor(pixel / SIZE) - SIZE / 2);
        const part = out > 0.38 * SIZE ? 'edge' : 'middle';
        brightest[part] = Math.max(brightest[part], ...colours.subarray(4 * pixel, 4 * pixel + 3));
      }
      expect(brightest.edge).toBeLessThan(20);
      expect(brightest.middle).toBeGreaterThan(200);
    }
  });

  it('is right after a session of any kind, which leaves nothing behind', async () => {
    const player = await visit();
    const objects = () => player.read(() => window.emulatedHeadset.compositor.pageObjects.size);
    await enter(player, 'granted');
    const first = await nextFrame(player);
    await leave(player);
    const kept = await objects();
    for (const layers of ['granted', 'refused', 'unlisted', 'granted']) {
      await enter(player, layers);
      expectAlike(await nextFrame(player), first, 0.1);
      await leave(player);
      expect(await objects(), layers).toBe(kept);
    }
  });
});
