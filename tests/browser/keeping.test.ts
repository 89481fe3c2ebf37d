import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runReplay } from '../../engine/index.ts';
import { CABINETS } from '../../server/protocol/limits.ts';
import { chromiumPath } from '../support/chromium.ts';
import { startServerProcess } from '../support/cli.ts';
import { startDelayingProxy } from '../support/delaying-proxy.ts';
import { joinHall } from '../support/hall-client.ts';
import { gameOf, placePiece, startGame, topOut } from '../support/keyboard-play.ts';
import { SITE, useHall } from './hall.ts';

const LINK_ERRORS = /Failed to load resource|WebSocket connection/;
const notices = (visitor) => visitor.page.textContent('#notices');
/** Playwright keeps every page visible, so the page is told what a browser would tell it. */
const setHidden = (visitor, hidden) =>
  visitor.read((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

describe.skipIf(!chromiumPath)('nothing is lost', () => {
  const hall = useHall({ maxHalls: 1 });
  const join = (options = {}) => joinHall(hall.server.url, { build: hall.server.build, ...options });

  test('a game outlives a killed server, ends offline, and its replay is downloaded', async () => {
    hall.expectErrors(LINK_ERRORS);
    const server = await startServerProcess({ site: SITE });
    const player = await hall.visitor({ bare: true, url: server.url });
    await startGame(player);
    await placePiece(player);
    await server.kill();
    await placePiece(player);
    const again = await startServerProcess({ site: SITE, port: server.port, data: server.data });
    await expect
      .poll(() => notices(player))
      .toContain('The server was restarted. Your game plays on, but is not ranked');
    await placePiece(player);

    await again.kill();
    await player.page.keyboard.press('Escape');
    await expect.poll(() => player.menuText()).toContain('Not ranked: the server was restarted');
    await player.choose('quit');
    await player.doing('results');
    const downloading = player.page.waitForEvent('download');
    await player.choose('download');
    const replay = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
    const played = await player.read(() => window.minohall.seat.local.game.field.format());
    expect(runReplay(replay)).toMatchObject({ rows: played, status: 'playing' });
    expect(runReplay(replay).pieces).toBeGreaterThanOrEqual(3);
  });

  test('Enter starts before the seat has come and after a click on a mode, and practice forgives a top-out', async () => {
    const proxy = await startDelayingProxy(hall.server.url);
    const player = await hall.visitor({ bare: true, url: proxy.url });
    const { keyboard } = player.page;
    proxy.stall(1500);
    await player.page.click('#play-now');
    await keyboard.press('Enter');
    await player.doing('playing');

    await keyboard.press('Escape');
    for (const name of ['quit', 'change', 'practice']) await player.choose(name);
    await keyboard.press('Enter');
    await player.until(() => window.minohall.seat.local?.game.options.mode === 'practice');
    await topOut(player);
    await player.doing('results');
    await keyboard.press('Backspace');
    await player.doing('playing');
    await keyboard.press('p');
    await player.doing('paused');
    await player.frames(2);
    const floor = await player.read(() => {
      const { visuals, seat } = window.minohall;
      return visuals.cabinets.cellLook(seat.cabinet, 4, 0);
    });
    expect(floor).not.toBe(0);
    await player.close();
    await proxy.stop();
  });

  test('a hall that refuses names the cause, and the seat and the game stay', async () => {
    hall.expectErrors(/status of (404|503)/);
    // Wide enough for the hall's button beside a notice.
    const viewport = { width: 900, height: 520 };
    const player = await hall.visitor({ bare: true, query: 'hall=GKT', viewport });
    await expect.poll(() => notices(player)).toContain('invite link is cut off');
    await startGame(player);
    await placePiece(player);
    const { field } = await gameOf(player);
    await player.page.click('#hall-button');
    await player.choose('newPrivate');
    await expect.poll(() => notices(player)).toContain('as many halls open as it allows');
    await player.choose('code');
    await player.answer(player.page.url());
    await expect.poll(() => player.page.textContent('#prompt-fault')).toContain('in that hall already');
    await player.page.click('#prompt-cancel');
    await player.choose('back');
    await player.choose('resume');
    expect((await gameOf(player)).field.format()).toEqual(field.format());
  });

  test("a hidden tab's title calls its turn, and the notice is there when it is looked at", async () => {
    const players = await Promise.all(Array.from({ length: CABINETS }, () => join()));
    for (const player of players) await player.sit();
    const me = await hall.visitor({ bare: true });
    await me.page.click('#play-now');
    await me.until(() => window.minohall.roster.me.queuePlace);
    await setHidden(me, true);
    await me.until(() => window.minohall.roster.me.away);
    players[0].send('stand');
    await expect.poll(() => me.page.title()).toBe('▶ Your turn! · Minohall');
    await setHidden(me, false);
    expect(await me.page.title()).toBe('Minohall');
    await expect.poll(() => notices(me)).toContain('It is your turn');
  });
});
