import { expect, test } from 'vitest';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { chromiumPath } from '../support/chromium.ts';
import { byColumns, PULL_DOWN } from '../support/headset.ts';
import { useHall } from './hall.ts';

const hall = useHall();

test.skipIf(!chromiumPath)('a hand that points at the lesson’s words still plays, and can skip', async () => {
  const player = await hall.visitor({ headset: { drawing: false }, viewport: { width: 640, height: 400 } });
  const { headset } = player;
  await player.enterVr();
  await headset.useHands();
  await player.select(CABINET_LAYOUTS[2].screen.centre);
  await player.choose('learn');
  const skip = await player.spotOf('skip');
  await headset.aim('right', { ...skip, y: skip.y + 0.06 });
  const isOnBanner = await player.read(() => {
    const { panel, wearer } = window.minohall.vr.worn;
    const { reading } = [...wearer.limbs.values()].find((limb) => wearer.isMain(limb));
    return panel.surface.hit(reading.ray) !== null;
  });
  expect(isOnBanner).toBe(true);

  for (const movements of [[byColumns(-3)], [], [], [PULL_DOWN]])
    await headset.gesture('right', ...movements);
  await expect.poll(() => player.menuText()).toContain('The aim: fill a row');
  await player.choose('skip');
  await player.doing('choosing');
});
