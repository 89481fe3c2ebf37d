import { expect, test } from 'vitest';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { chromiumPath } from '../support/chromium.ts';
import { byColumns, LIFT_UP, PULL_DOWN } from '../support/headset.ts';
import { useHall } from './hall.ts';

const hall = useHall();
const GESTURES = {
  left: [byColumns(-1)],
  right: [byColumns(1)],
  turn: [],
  drop: [PULL_DOWN],
  hold: [LIFT_UP],
};

test.skipIf(!chromiumPath)('bare hands finish the lesson, though they point at its words', async () => {
  const player = await hall.visitor({ headset: { drawing: false }, viewport: { width: 640, height: 400 } });
  const { headset } = player;
  await player.enterVr();
  await headset.useHands();
  await player.select(CABINET_LAYOUTS[2].screen.centre);
  await player.choose('learn');
  const skip = await player.spotOf('skip');
  await headset.aim('right', { ...skip, y: skip.y + 0.06 });

  const need = () => player.read(() => window.minohall.lesson.lesson.need);
  for (let left = 30; left > 0 && (await need()); left--)
    await headset.gesture('right', ...GESTURES[await need()]);
  expect(await player.read(() => window.minohall.seat.local.game.tally.lines)).toBe(5);
  await player.choose('start');
  await player.until(() => window.minohall.seat.local.game.options.mode === 'marathon');
});
