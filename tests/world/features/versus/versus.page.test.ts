import { describe, expect, test, vi } from 'vitest';
import { CABINETS } from '../../../../server/protocol/limits.ts';
import { noticeOf } from '../../../../world/cabinet/words/notice.ts';
import { layOut, PANEL } from '../../../../world/ui/panel/layout.ts';
import { useWiredWorld } from '../../app/wired-page.ts';
import { measure } from '../../ui/panel.ts';

const world = useWiredWorld();

describe('a match', () => {
  /** The bot wins, the page comes second, and a rival at the first cabinet third. */
  async function played() {
    const [page, rival] = [await world.seated(), world.fake.join({ name: 'Bo' })];
    page.connection.send('openMatch', { firstTo: 1 });
    page.connection.send('addBot', { strength: 'easy' });
    await world.pass(50);
    rival.send('sit', { cabinet: 0 });
    rival.send('joinMatch', { match: page.roster.myBoard.match });
    rival.ready();
    page.press('ready');
    await world.pass(4000);
    rival.send('quit');
    await world.pass(100);
    page.seat.own.quit();
    await world.passUntil(() => page.activity === 'lobby');
    return { page, rival };
  }

  test("shows every place on its cabinet, a bot's and a ready player's too, and in order in the lobby", async () => {
    const { page, rival } = await played();
    rival.ready();
    await world.pass(50);
    const notices = page.roster.boards
      .filter(Boolean)
      .map(({ cabinet }) => noticeOf(page.boards.shownAt(cabinet), 0));
    expect(notices.map(({ title, detail }) => `${title} ${detail}`)).toEqual([
      'GAME OVER #3 · READY',
      'GAME OVER #2',
      'WINNER #1',
    ]);
    expect(page.text).toMatch(/#1 \w+ .* APM .*★1.*#2 Ada.*#3 Bo.*Everybody else is ready/);
  });

  test('is left by Esc only after a question, which a second Esc answers with no', async () => {
    const { page } = await played();
    for (const title of ['Leave the match?', 'You placed #2', 'Leave the match?']) {
      page.strike('Escape');
      await world.pass(100);
      expect([page.menu.title, page.activity]).toEqual([title, 'lobby']);
    }
    page.press('reallyLeave');
    await world.pass(100);
    expect([page.activity, page.seat.display.phase]).toEqual(['choosing', 'choosing']);
  });

  test('says that its buttons need the link while that is down', async () => {
    const { page } = await played();
    const offline = vi.fn();
    page.seat.events.on('offline', offline);
    page.unplug();
    page.press('players');
    for (const id of ['rated', 'ready', 'leave']) page.press(id);
    expect(offline).toHaveBeenCalledTimes(3);
    expect(page.notices).toContain('That needs the server');
  });

  test('cuts a long name, not what follows it', async () => {
    const { page, rival } = await played();
    rival.send('profile', { name: 'あ'.repeat(16), colour: 0, device: 'pad' });
    await world.pass(50);
    expect(page.text).toContain('#3 ああああああ… 0.');
  });

  test('lets go of a bot from its own page', async () => {
    const { page } = await played();
    page.press('players', 'entrant.4', 'remove');
    await world.pass(100);
    expect(page.roster.boards.filter((board) => board?.match)).toHaveLength(2);
  });

  test('is listed even when every other cabinet has opened one', async () => {
    const page = await world.seated();
    for (let other = 1; other < CABINETS; other++) world.fake.seated().send('openMatch', { firstTo: 1 });
    page.seat.choose({ ...page.settings.value.choice, mode: 'versus' });
    await world.pass(50);
    const { hotspots, height } = layOut(page.menu, { measure });
    expect(hotspots.filter(({ name }) => name.startsWith('join.'))).toHaveLength(CABINETS - 1);
    expect(height).toBeLessThanOrEqual(PANEL.maxHeight);
  });
});

describe('a round of three', () => {
  /** The page joins two others, from the cabinet's menu. */
  async function begun() {
    const rivals = ['Bo', 'Cy'].map((name) => world.fake.seated({ name }));
    rivals[0].send('openMatch', { firstTo: 1 });
    rivals[1].send('joinMatch', { match: rivals[0].board.match });
    const page = await world.seated();
    page.press('versus');
    expect(page.text).toContain('Join Bo (2)');
    page.press('join.0');
    for (const rival of rivals) rival.ready();
    await world.pass(100);
    page.strike('Enter');
    await world.pass(4000);
    return { page, rivals };
  }

  test('shows the rivals beside the game, and R does not leave it', async () => {
    const { page, rivals } = await begun();
    const { local, cabinet } = page.seat;
    page.strike('KeyR');
    await world.pass(100);
    expect(page.seat.local).toBe(local);
    const cabinets = rivals.map(({ board }) => board.cabinet).sort();
    expect(page.drawn.cabinets.showRivals).toHaveBeenLastCalledWith(
      expect.objectContaining({ own: cabinet, rivals: cabinets, knockedOut: false }),
    );
    expect(page.captions.isLeftTaken).toBe(true);
  });

  test('goes on after the person gives up, and a menu that they open outlasts it', async () => {
    const { page, rivals } = await begun();
    page.strike('Escape');
    expect(page.text).toMatch(/Give up.*Resume/);
    page.press('quit');
    await world.passUntil(() => page.activity === 'knockedOut' && page.roster.myBoard.place > 0);
    expect(page.text).toBe('Knocked out | You placed #3 | The round goes on. | Menu | Leave match');
    page.strike('Escape');
    rivals[0].send('quit');
    await world.passUntil(() => page.activity === 'lobby');
    expect(page.menu.title).toBe('MINOHALL');
  });

  test('is followed by a lobby whose focus is on Rematch, wherever it was before', async () => {
    const { page, rivals } = await begun();
    for (const rival of rivals) rival.send('quit');
    await world.passUntil(() => page.activity === 'lobby');
    page.press('ready');
    page.strike('ArrowDown', 'ArrowDown');
    expect(page.menus.driver.focus).not.toBe('ready');
    for (const rival of rivals) rival.ready();
    await world.passUntil(() => page.seat.local?.phase === 'playing');
    page.seat.own.quit();
    await world.passUntil(() => page.menu?.title === 'Knocked out');
    page.strike('Escape');
    rivals[0].send('quit');
    await world.passUntil(() => page.activity === 'lobby');
    page.strike('Escape');
    expect(page.menus.driver.focus).toBe('ready');
  });

  test('asks before standing up forfeits a set', async () => {
    const { page, rivals } = await begun();
    for (const rival of rivals) rival.send('quit');
    await world.passUntil(() => page.activity === 'lobby');
    expect(page.menu.title).toBe('You win!');
    for (const rival of rivals) rival.ready();
    page.press('ready');
    await world.pass(4000);
    page.strike('Escape');
    page.press('stand');
    expect(page.text).toMatch(/^Leave the match\? \| Leaving forfeits the set/);
    page.press('reallyLeave');
    expect(page.activity).toBe('walking');
  });
});

test("a hidden tab's title says that a rival is waiting, and then that the round is on", async () => {
  const rival = world.fake.seated();
  rival.send('openMatch', { firstTo: 1 });
  const page = await world.seated();
  page.press('versus', 'join.0');
  await world.pass(100);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  rival.ready();
  await world.pass(100);
  expect(document.title).toBe('▶ Your match is waiting · Minohall');
  page.press('ready');
  await world.pass(200);
  expect(document.title).toBe('▶ The round is on · Minohall');
});
