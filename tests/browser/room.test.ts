import { describe, expect, it } from 'vitest';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { chromiumPath } from '../support/chromium.ts';
import { clearLine } from '../support/headset-play.ts';
import { enterRoom, inHall, siteOf } from '../support/headset-room.ts';
import { useHall } from './hall.ts';

const hall = useHall();
const TABLE = { y: 0.75, far: -1 };

async function expectOnlyCabinet({ headset }, cabinet) {
  const { well, screen, marquee } = CABINET_LAYOUTS[cabinet];
  await headset.lookAt(well.centre);
  for (const side of ['left', 'right']) await headset.connect(side, false);
  const solid = [-0.4, 0, 0.4].flatMap((up) => [-0.2, 0, 0.2].map((right) => pointOn(well, right, up)));
  solid.push(marquee.centre, pointOn(screen, 0.4, 0.5), pointOn(screen, 0, -1, 0.2));
  const clear = [-1.05, 1.05].flatMap((right) => [-0.9, 0.1].map((up) => pointOn(screen, right, up)));
  for (const eye of await headset.pixelsAt([...solid, ...clear])) {
    expect(eye.slice(0, solid.length).map((pixel) => pixel[3])).toEqual(solid.map(() => 255));
    expect(eye.slice(solid.length)).toEqual(clear.map(() => [0, 0, 0, 0]));
  }
}

describe.skipIf(!chromiumPath)('passthrough in the emulated headset', () => {
  it('puts the cabinet on a table, clears a line there, and leaves the rest of the view clear', async () => {
    const player = await hall.visitor({ headset: { drawing: false }, viewport: { width: 640, height: 400 } });
    const { headset } = player;
    await player.read(() => {
      const { settings, hints } = window.minohall;
      settings.update({ vr: { ...settings.value.vr, scheme: 'point' } });
      hints.markSeen('teach.ray');
    });
    await headset.furnish(TABLE);
    await enterRoom(player);
    await expect.poll(() => player.menuText()).toContain('Place your cabinet');
    await player.select(await inHall(player, { x: -0.1, y: TABLE.y, z: 0.6 }));
    await player.choose('done');
    const site = await siteOf(player);
    expect(site).toMatchObject({
      x: expect.closeTo(-0.1),
      y: expect.closeTo(TABLE.y),
      z: expect.closeTo(0.6),
    });
    expect(site.size).toBeLessThan(0.5);

    await player.read(() =>
      window.minohall.play.practise(
        { rows: ['XXXXXX____'], queue: 'ITOS' },
        window.minohall.settings.value.choice.rules,
      ),
    );
    await player.doing('playing');
    const links = await player.read(
      () => Object.keys(window.minohall.graphics.engine._compiledEffects).length,
    );
    const { cabinet } = await clearLine(player, 'ray');
    const { screen } = CABINET_LAYOUTS[cabinet];
    await expectOnlyCabinet(player, cabinet);
    expect(
      await player.read(() => Object.keys(window.minohall.graphics.engine._compiledEffects).length),
    ).toBe(links);

    // Its anchor alone has the spot, and plain VR has the hall again.
    await headset.end();
    await player.read(() => {
      const stored = JSON.parse(localStorage.getItem('minohall.room'));
      localStorage.setItem('minohall.room', JSON.stringify({ ...stored, site: { ...stored.site, x: 2 } }));
    });
    await player.choose('more');
    await player.choose('enterRoom');
    await expect
      .poll(() => siteOf(player))
      .toMatchObject({ x: expect.closeTo(-0.1), yaw: expect.closeTo(site.yaw) });
    await headset.end();
    await player.choose('more');
    await player.choose('enterVr');
    await player.until(() => window.minohall.vr.isOn);
    await headset.placeHead({ x: 0, y: 1.6, z: 0 });
    await headset.lookAt(pointOn(screen, 1.2, 0.9));
    for (const [pixel] of await headset.pixelsAt([pointOn(screen, 1.2, 0.9)])) expect(pixel[3]).toBe(255);
  });

  it('is as clear and as solid on the floor, with both eyes drawn in one pass', async () => {
    const player = await hall.visitor({ headset: { drawing: false }, viewport: { width: 640, height: 400 } });
    await player.headset.useMultiview(200);
    await enterRoom(player);
    await player.choose('done');
    await player.read(() => window.minohall.visuals.ready());
    await player.headset.placeHead({ x: 0, y: 1.6, z: 0.3 });
    await expectOnlyCabinet(player, await player.read(() => window.minohall.seat.cabinet));
    expect(await player.read(() => window.minohall.graphics.scene.activeCamera._renderingMultiview)).toBe(
      true,
    );
  });
});
