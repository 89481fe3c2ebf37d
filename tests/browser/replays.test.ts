import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { clearALine, startGame, topOut } from '../support/keyboard-play.ts';
import { useHall } from './hall.ts';

const resultOf = async (visitor) => {
  await visitor.until(() => window.minohall.seat.result);
  return visitor.read(() => window.minohall.seat.result);
};

describe.skipIf(!chromiumPath)('replays', () => {
  const hall = useHall();

  test('a ranked game is watched again, from its link and from its file', async () => {
    const player = await hall.visitor({ bare: true, permissions: ['clipboard-read', 'clipboard-write'] });
    const cabinet = await startGame(player);
    await clearALine(player);
    await topOut(player);
    const result = await resultOf(player);
    await player.choose('replay');
    await player.choose('link');
    await expect
      .poll(() => player.read(() => navigator.clipboard.readText()))
      .toBe(`${hall.server.url}/?replay=${result.replayId}`);
    const downloading = player.page.waitForEvent('download');
    await player.choose('download');
    const file = readFileSync(await (await downloading).path());
    const { snapshot: final } = await player.read((index) => {
      const { snapshot } = window.minohall.boards.syncedAt(index);
      return { snapshot: { score: snapshot.score, rows: [...snapshot.rows] } };
    }, cabinet);
    await player.close();

    const friend = await hall.visitor({ bare: true, query: `replay=${result.replayId}` });
    const shown = async () =>
      (await friend.display(await friend.read(() => window.minohall.replays.viewer.cabinet))).snapshot;
    const playToTheEnd = async () => {
      for (let step = 0; step < 3; step++) await friend.choose('speed.more');
      await friend.until(() => window.minohall.replays.viewer.isAtEnd);
      expect(await shown()).toMatchObject(final);
    };
    await friend.doing('replay');
    expect(await friend.page.title()).toMatch(/^Guest \d+ · Marathon · Replay/);
    expect(friend.page.url()).toContain(`replay=${result.replayId}`);
    await playToTheEnd();
    const isRunning = () =>
      friend.read(() => !window.minohall.replays.viewer.paused && !window.minohall.replays.viewer.isAtEnd);
    for (let step = 0; step < 5; step++) await friend.choose('speed.less');
    for (const runs of [true, false]) {
      await friend.page.keyboard.press('Space');
      expect(await isRunning()).toBe(runs);
    }
    await friend.choose('seek.track');
    await friend.choose('back');
    expect([await friend.page.title(), friend.page.url().includes('replay=')]).toEqual(['Minohall', false]);

    const openFile = async (buffer) => {
      const choosing = friend.page.waitForEvent('filechooser');
      await friend.choose('file');
      await (await choosing).setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    };
    await friend.page.click('#menu-button');
    await friend.choose('scores');
    await expect.poll(() => friend.menuText()).toContain(result.score.toLocaleString('en'));
    await openFile(Buffer.from('{"version": 1, "mode": "zen"}'));
    await expect.poll(() => friend.page.textContent('#notices')).toMatch(/could not be opened.*mode/);
    await openFile(file);
    await friend.doing('replay');
    await playToTheEnd();
  });
});
