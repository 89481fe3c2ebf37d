import { describe, expect, test } from 'vitest';
import { CABINETS, MAX_CHAT_LENGTH } from '../../server/protocol/limits.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { chromiumPath } from '../support/chromium.ts';
import { joinHall } from '../support/hall-client.ts';
import { gameOf, topOut } from '../support/keyboard-play.ts';
import { useHall } from './hall.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const hallOf = (visitor) =>
  visitor.read(() => window.minohall.connection.online && window.minohall.connection.welcome);

describe.skipIf(!chromiumPath)('company', () => {
  const hall = useHall({ bots: 3 });
  const join = (options = {}) => joinHall(hall.server.url, { build: hall.server.build, ...options });

  test("a stranger's words stay text, and blocking them shuts them out", async () => {
    const me = await hall.visitor({ bare: true });
    const stranger = await join({ profile: { name: `\u202e${MARKUP}`, colour: 1, device: 'keyboard' } });
    const said = () => me.page.textContent('#chat');
    stranger.send('chat', { text: `${MARKUP} 👨‍👩‍👧 こんにちは\u202eabc` });
    await expect.poll(said).toContain(`${MARKUP} 👨‍👩‍👧 こんにちはabc`);
    expect(await me.page.locator('img').count()).toBe(0);

    const { keyboard } = me.page;
    const field = me.page.locator('[data-name="type"]');
    await keyboard.press('t');
    expect(await field.inputValue()).toBe('');
    expect(await me.page.locator('img').count()).toBe(0);
    await keyboard.insertText('あ'.repeat(10_000));
    await expect.poll(() => me.menuText()).toContain(`${MAX_CHAT_LENGTH} characters`);
    await field.fill('fine');
    await keyboard.press('Enter');
    await expect.poll(() => me.page.textContent('#prompt label')).toContain('What name');
    await keyboard.press('Escape');
    await stranger.until(() => stranger.last('chat').text === 'fine');

    // The log follows new lines from its end alone.
    const fromEnd = () =>
      me.page.$eval('.log', (log) => Math.round(log.scrollHeight - log.scrollTop - log.clientHeight));
    for (const word of ['one ', 'two ', 'three ']) stranger.send('chat', { text: word.repeat(30) });
    await expect.poll(() => me.menuText()).toContain('three');
    expect(await fromEnd()).toBe(0);
    await keyboard.press('PageUp');
    const top = await me.page.$eval('.log', (log) => log.scrollTop);
    stranger.send('chat', { text: 'four' });
    await me.page.waitForSelector('.newer');
    expect(await me.page.$eval('.log', (log) => log.scrollTop)).toBe(top);
    await me.page.click('.newer');
    await expect.poll(fromEnd).toBe(0);

    await me.page.click('#menu-button');
    await me.choose('wardrobe');
    await me.choose('rename');
    await me.answer('みのる');
    await stranger.until(() => stranger.entities('player').some(({ name }) => name === 'みのる'));
    await me.choose('back');
    await me.choose('people');
    await me.choose(`person.${stranger.netId}`);
    await me.choose('block');
    const friend = await join();
    stranger.send('chat', { text: 'unwanted' });
    await stranger.roundTrip();
    friend.send('chat', { phrase: 'goodGame' });
    await expect.poll(said).toContain('Good game!');
    expect(await said()).not.toContain('unwanted');
  });

  test("a lone visitor watches the bots, cheers, and takes a bot's cabinet", async () => {
    const me = await hall.visitor({ bare: true });
    const friend = await join();
    await friend.until(() => friend.entities('board').length === 3);
    const busy = friend
      .entities('board')
      .map(({ cabinet }) => cabinet)
      .sort();
    const watched = () => me.read(() => window.minohall.director.cabinet);
    await me.until((cabinet) => window.minohall.roster.boards[cabinet], busy[1]);
    await me.select(CABINET_LAYOUTS[busy[1]].overhead.centre);
    await expect.poll(watched).toBe(busy[1]);
    await me.page.keyboard.press('ArrowRight');
    expect(await watched()).toBe(busy[2]);
    await me.choose('next');
    expect(await watched()).toBe(busy[0]);

    const cheered = friend.until(() => friend.entities('cheer')[0], 90_000);
    await me.choose('star');
    expect(await cheered).toMatchObject({ kind: 'star', cabinet: busy[0] });

    await friend.play();
    await me.page.keyboard.press('l');
    await expect.poll(watched).toBe(friend.board.cabinet);
    await me.choose('previous');
    const taken = await watched();
    await me.choose('sit');
    await me.doing('choosing');
    expect(await me.read(() => window.minohall.seat.cabinet)).toBe(taken);
  });

  test('a private hall takes only those invited, and its owner can remove them', async () => {
    hall.expectErrors(/status of 404/);
    const owner = await hall.visitor({ bare: true, permissions: ['clipboard-read', 'clipboard-write'] });
    await owner.page.click('#hall-button');
    await owner.choose('newPrivate');
    await expect.poll(() => hallOf(owner)).toMatchObject({ private: true });
    const { hall: code } = await hallOf(owner);
    await owner.answer('Ada');
    await owner.page.click('#hall-button');
    await owner.choose('invite');
    await expect
      .poll(() => owner.read(() => navigator.clipboard.readText()))
      .toBe(`${hall.server.url}/?hall=${code}`);
    expect((await join()).hall.code).not.toBe(code);
    await owner.choose('code');
    await owner.answer('a slip');
    await expect.poll(() => owner.page.textContent('#prompt-fault')).toContain('not a hall code');
    await owner.page.click('#prompt-cancel');
    expect(await hallOf(owner)).toMatchObject({ hall: code });

    const guest = await hall.visitor({ bare: true, query: `hall=${code.toLowerCase()}`, locale: 'ja-JP' });
    expect(await guest.page.textContent('#play-now')).toBe('今すぐプレイ');
    const { hall: entered, player } = await hallOf(guest);
    expect(entered).toBe(code);
    await owner.page.click('#menu-button');
    await owner.choose('people');
    for (const name of [`person.${player}`, 'remove', 'confirm']) await owner.choose(name);
    await expect.poll(() => hallOf(guest)).toMatchObject({ private: false });
    await expect.poll(() => guest.page.textContent('#notices')).toContain('退場');
  });

  test('with every cabinet taken a visitor queues, is seated, and watches a match from there once knocked out', async () => {
    const players = await Promise.all(Array.from({ length: CABINETS }, () => join()));
    for (const player of players) await player.sit();
    const me = await hall.visitor({ bare: true });
    await me.page.click('#play-now');
    await expect.poll(() => me.page.textContent('#hint')).toContain('number 1 in the queue');
    const [leaver, ...rivals] = players.slice(0, 3);
    leaver.send('stand');
    await me.doing('choosing');

    await me.choose('versus');
    await me.choose('open');
    for (const name of ['terms', 'firstTo.less', 'firstTo.less']) await me.choose(name);
    const match = await leaver.until(() => leaver.entities('match').find(({ firstTo }) => firstTo === 1));
    for (const rival of rivals) {
      rival.send('joinMatch', { match: match.netId });
      rival.ready();
      await rival.roundTrip();
    }
    await me.choose('ready');
    await me.until(() => window.minohall.seat.local?.phase === 'playing');
    await topOut(me);
    await me.doing('knockedOut');
    await me.until(() => window.minohall.roster.myBoard.place === 3);
    rivals[0].send('quit');
    await me.doing('lobby');
    await expect.poll(() => me.menuText()).toContain('You placed #3');
  });

  test('?watch shows the games alone, and nobody sees an avatar for it', async () => {
    const screen = await hall.visitor({ bare: true, query: 'watch' });
    const player = await join();
    await player.play();
    player.placePiece();
    player.report();
    await expect.poll(async () => (await screen.display(player.board.cabinet))?.snapshot.pieces).toBe(1);
    expect(await screen.page.locator('button:visible').count()).toBe(0);
    const people = player.entities('player').filter(({ device }) => device !== 'bot');
    expect(people.map(({ away }) => away).sort()).toEqual([false, true]);
  });

  test('a tap in the hall presses nothing on the card that it opens', async () => {
    const me = await hall.visitor({
      bare: true,
      viewport: { width: 390, height: 780 },
      hasTouch: true,
      isMobile: true,
    });
    await me.read(() => {
      window.seen = [];
      for (const type of ['mousedown', 'click']) addEventListener(type, () => window.seen.push(type), true);
    });
    await me.page.touchscreen.tap(195, 250);
    await me.frames(2);
    expect(await me.read(() => window.seen)).toEqual([]);
    await me.page.tap('#menu-button');
    await expect.poll(() => me.read(() => window.seen)).toEqual(['mousedown', 'click']);
  });

  test('a phone plays by touch, and a finger that slides on End game ends nothing', async () => {
    const me = await hall.visitor({
      bare: true,
      viewport: { width: 390, height: 780 },
      hasTouch: true,
      permissions: ['clipboard-write'],
      isMobile: true,
    });
    await me.page.tap('#hall-button');
    await me.choose('invite');
    await expect.poll(() => me.page.textContent('#notices')).toContain('Copied');
    await me.choose('back');
    await me.page.tap('#play-now');
    await me.choose('start');
    await me.doing('playing');
    await me.page.getByLabel('Hold').tap();
    await me.page.getByLabel('Hard drop').tap();
    const game = await gameOf(me);
    expect([game.hold !== null, game.tally.pieces]).toEqual([true, 1]);

    await me.page.getByLabel('Pause').tap();
    await me.doing('paused');
    const { x, y, width, height } = await me.page.locator('[data-name="quit"]').boundingBox();
    const at = (slid) => [{ x: x + width / 2 + slid, y: y + height / 2 }];
    const screen = await me.page.context().newCDPSession(me.page);
    const slide = { touchStart: at(0), touchMove: at(14), touchEnd: [] };
    for (const [type, touchPoints] of Object.entries(slide))
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await me.choose('resume');
    await me.doing('playing');
    expect((await gameOf(me)).tally.pieces).toBe(1);
  });
});
