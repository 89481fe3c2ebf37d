import { describe, expect, it } from 'vitest';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { chromiumPath } from '../support/chromium.ts';
import { clearLine, gameOf } from '../support/headset-play.ts';
import { PULL_DOWN } from '../support/headset.ts';
import { useHall } from './hall.ts';

const hall = useHall();
const CABINET = 2;
const { screen } = CABINET_LAYOUTS[CABINET];
const UNDRAWN = { headset: { drawing: false }, viewport: { width: 640, height: 400 } };

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const eyeOf = (visitor) => visitor.read(() => window.minohall.body.eye);
const overhead = async (visitor) => ({ ...(await eyeOf(visitor)), y: 9 });

async function enter(make) {
  const visitor = await hall.visitor({ ...UNDRAWN, headset: { ...UNDRAWN.headset, make } });
  await visitor.enterVr();
  return visitor;
}

async function chooseAll(visitor, ...names) {
  for (const name of names) await visitor.choose(name);
}

/** A flick or a click lasts a frame or two, which on a slow machine would otherwise repeat. */
function slowRepeats(visitor) {
  return visitor.read(() => {
    const { settings } = window.minohall;
    settings.update({ handling: { ...settings.value.handling, das: 500, arr: 200 } });
  });
}

/** Sits down and starts a marathon, by way of the lesson for what the visitor holds. */
async function begin(visitor, lesson) {
  await visitor.select(screen.centre);
  await visitor.choose('start');
  await expect.poll(() => visitor.menuText()).toContain(lesson);
  await visitor.choose('understood');
  await visitor.doing('playing');
}

describe.skipIf(!chromiumPath)('from page load to a cleared line in the emulated headset', () => {
  it('by stick, while a second page sees the line, the head and the hands', async () => {
    const player = await enter();
    const { headset } = player;
    const watcher = await hall.visitor(UNDRAWN);
    const netId = await player.read(() => window.minohall.roster.me.netId);
    const seen = () => watcher.read((id) => window.minohall.roster.players.get(id).toJSON(), netId);
    const seenPose = () => watcher.read((id) => window.minohall.connection.poses.of(id), netId);
    async function expectPoseSeen() {
      const pose = await player.read(() => window.minohall.body.pose());
      const error = async () => {
        const other = await seenPose();
        const parts = ['head', 'left', 'right'];
        return Math.max(
          ...parts.map((part) => (other?.[part] ? apart(other[part].position, pose[part].position) : 1)),
        );
      };
      await expect.poll(error).toBeLessThan(0.02);
      return pose;
    }

    await slowRepeats(player);
    const entrance = await eyeOf(player);
    await headset.aim('right', { x: entrance.x, y: 1, z: entrance.z + 3 });
    await headset.pushStick('right', 0, -1);
    expect(await eyeOf(player)).toEqual(entrance);
    await headset.pushStick('right', 0, 0);
    expect((await eyeOf(player)).z).toBeGreaterThan(entrance.z + 1);

    await begin(player, 'Stick: move');
    const before = await expectPoseSeen();
    await headset.placeHead({ x: 0.2, y: 1.5, z: 0 });
    await headset.moveHand('left', { up: -0.3 });
    await headset.moveHand('right', { right: 0.2 });
    const after = await expectPoseSeen();
    for (const part of ['head', 'left', 'right'])
      expect(apart(before[part].position, after[part].position)).toBeGreaterThan(0.15);
    expect(await seen()).toMatchObject({ device: 'headset', cabinet: CABINET, away: false });

    const { mode, lines } = await clearLine(player, 'stick');
    expect(mode).toBe('marathon');
    expect((await headset.lastPulse('right')).value).toBeGreaterThan(0);
    await expect.poll(async () => (await watcher.display(CABINET)).snapshot.lines).toBe(lines);

    await headset.click('left', 'y-button');
    await player.choose('stand');
    await player.doing('walking');
    await player.select(await overhead(player));
    await player.choose('leaveVr');
    await player.until(() => !window.minohall.vr.isOn);
    await expect.poll(seen).toMatchObject({ device: 'keyboard', cabinet: -1 });
  });

  it("by one controller's ray, under a name typed on the hall's keyboard", async () => {
    const player = await enter();
    const { headset } = player;
    await headset.connect('left', false);
    await headset.click('right', 'b-button');
    await chooseAll(player, 'wardrobe', 'rename', 'ABC', 'key.M', 'abc', 'key.i', 'key.x', 'erase');
    await chooseAll(player, 'カナ', 'key.ト', 'key.゛', 'ok');
    await player.until(() => window.minohall.roster.me.name === 'Miド');
    await chooseAll(player, 'back', 'settings', 'headset', 'scheme.more', 'back', 'back');

    await begin(player, 'Point at a column');
    await clearLine(player, 'ray');
    await headset.click('right', 'thumbstick');
    await chooseAll(player, 'quit', 'more', 'scores');
    await expect.poll(() => player.menuText()).toContain('1 | Miド | VR');
  });

  it("by a Vive's wands, which rumble by vibrationActuator alone", async () => {
    const player = await enter('htc-vive');
    const { headset } = player;
    await headset.useRumble();
    await slowRepeats(player);
    await begin(player, 'Right pad ↑: turn right');
    await clearLine(player, 'touchpad');
    expect((await headset.lastPulse('right')).value).toBeGreaterThan(0);
    await headset.clickPad('right', 0, 0);
    await player.doing('paused');
    await headset.click('right', 'squeeze');
    await player.doing('playing');
  });

  it('by bare hands', async () => {
    const player = await enter();
    await player.headset.useHands();
    const floor = { x: 1, y: 0, z: 2 };
    await player.select(floor);
    expect(apart({ ...(await eyeOf(player)), y: 0 }, floor)).toBeLessThan(0.05);

    await begin(player, 'Pinch and drag');
    await clearLine(player, 'hands');
    await player.choose('pause');
    await player.doing('paused');
    await player.choose('stand');
    await player.doing('walking');
  });

  it('by gaze and pinch, where each pinch is a new source', async () => {
    const player = await enter();
    await player.headset.useGaze();
    await player.headset.gazeTap(await overhead(player));
    await chooseAll(player, 'settings', 'sound', 'master.track', 'master.more');
    expect(await player.read(() => window.minohall.settings.value.volume.master)).toBe(0.55);
    await chooseAll(player, 'back', 'back');

    await begin(player, 'Look at a column');
    await clearLine(player, 'gaze');
    await player.choose('pause');
    await player.doing('paused');
    await player.choose('resume');
    await expect.poll(async () => (await gameOf(player)).phase).toBe('playing');
  });
});

it.skipIf(!chromiumPath)('gives the pause button to a remote that has none to spare', async () => {
  const player = await enter('oculus-go');
  await player.headset.connect('left', false);
  await begin(player, 'Pad centre: hold');
  await player.choose('pause');
  await player.doing('paused');
});

it.skipIf(!chromiumPath)('drops a piece by a hand whose tracking was refused', async () => {
  const player = await enter();
  await player.headset.refuseHandTracking();
  await player.headset.useHands();
  await begin(player, 'Pinch and drag');
  await player.until(() => window.minohall.seat.local.phase === 'playing');
  await player.headset.gesture('right', PULL_DOWN);
  expect((await gameOf(player)).pieces).toBe(1);
});
