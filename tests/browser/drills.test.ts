import { expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { useHall } from './hall.ts';

const hall = useHall();

test.skipIf(!chromiumPath)('a drill is fetched, outlasts a reload, and is solved by keys', async () => {
  const player = await hall.visitor({ bare: true });
  const { page } = player;
  await player.sit();
  for (const name of ['drills', 'continue']) await player.choose(name);
  await player.doing('playing');
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key);
  await player.until(() => {
    const { boards, roster } = window.minohall;
    return boards.syncedAt(roster.me.cabinet).snapshot.pieces === 1;
  });

  await page.reload();
  await player.arrived();
  await player.choose('resume');
  for (const key of ['ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await player.doing('results');
  await expect.poll(() => player.menuText()).toContain('Next: Hooks');
});
