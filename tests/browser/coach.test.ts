import { expect, test } from 'vitest';
import { cellPoint } from '../../world/cabinet/cells/well.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { chromiumPath } from '../support/chromium.ts';
import { joinHall } from '../support/hall-client.ts';
import { useHall } from './hall.ts';

const hall = useHall();

test.skipIf(!chromiumPath)(
  'a board that is dragged into being is hinted at, reviewed, and opened by its link',
  async () => {
    const visitor = await hall.visitor({
      bare: true,
      viewport: { width: 1000, height: 800 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const { page } = visitor;
    await visitor.sit();
    for (const name of ['practice', 'gravity', 'edit']) await visitor.choose(name);
    await page.waitForSelector('.grid');
    await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
    const { x, y, width, height } = await page.locator('.grid').boundingBox();
    const cell = Math.min(width / 10, height / 12);
    for (let row = 0; row < 4; row++) {
      const level = y + height / 2 + (5.5 - row) * cell;
      await page.mouse.move(x + width / 2 - 4.5 * cell, level);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + 4.5 * cell, level);
      await page.mouse.up();
    }
    for (const name of ['queue', 'add.I', 'link']) await visitor.choose(name);
    const link = await visitor.read(() => navigator.clipboard.readText());
    await visitor.choose('start');
    await visitor.doing('playing');
    await page.keyboard.press('KeyH');
    await visitor.until(() => window.minohall.seat.display.marker?.rows.length === 4);
    for (const key of ['Space', 'Escape']) await page.keyboard.press(key);
    for (const name of ['quit', 'review', 'mistake.0']) await visitor.choose(name);
    await expect.poll(() => visitor.menuText()).toContain('It misses a Tetris.');

    await page.goto(`${link}&probe&resolution=0.25`);
    await visitor.until(() => window.minohall?.seat.local?.phase === 'playing');
    expect(
      await visitor.read(() => [
        window.minohall.seat.local.game.options.setup,
        location.search.includes('board'),
      ]),
    ).toEqual([{ rows: Array(4).fill('XXXXXXXXX_'), queue: 'I' }, false]);
  },
);

test.skipIf(!chromiumPath)(
  "in a headset, a ray points at a friend's well and its trigger leaves an outline",
  async () => {
    const visitor = await hall.visitor({
      headset: { drawing: false },
      viewport: { width: 320, height: 200 },
    });
    await visitor.enterVr();
    const friend = await joinHall(hall.server.url, { build: hall.server.build });
    await friend.sit();
    await friend.play({ mode: 'practice', gravity: false, setup: { queue: 'O' } });
    friend.send('allowFriend', { player: await visitor.read(() => window.minohall.roster.me.netId) });
    const { well } = CABINET_LAYOUTS[friend.player.cabinet];
    await visitor.until(() => window.minohall.messages.notices.shown.length > 0);
    await visitor.select(well.centre);
    await visitor.doing('helping');
    await visitor.settle();
    await visitor.select(cellPoint(well, 7, 5));
    await friend.until(() => friend.entities('shoulder').some(({ spot, outline }) => spot === 57 && outline));
    expect((await visitor.display(friend.player.cabinet)).snapshot.piece.type).toBe('O');
    await visitor.until(
      () => window.minohall.boards.shownAt(window.minohall.director.cabinet).outlines?.[0].x === 7,
    );
    await friend.leave();
  },
);
