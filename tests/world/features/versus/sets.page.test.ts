import { describe, expect, test } from 'vitest';
import { BREATHER } from '../../../../server/protocol/limits.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const rivalryOf = (page) => page.drawn.cabinets.showRivals.mock.lastCall[0];

/** The page owns a match, which Bo has joined. */
async function opened() {
  const page = await world.seated();
  page.press('versus', 'open');
  await world.pass(100);
  const bo = world.fake.seated({ name: 'Bo' });
  bo.send('joinMatch', { match: page.roster.myBoard.match });
  await world.pass(100);
  return { page, bo };
}

async function begun() {
  const { page, bo } = await opened();
  bo.ready();
  page.press('ready');
  await world.pass(4000);
  return { page, bo };
}

async function winRound(page, bo) {
  await world.passUntil(() => page.seat.local?.phase === 'playing' && page.activity === 'playing');
  await world.pass(500);
  bo.send('quit');
  await world.passUntil(() => ['breather', 'lobby'].includes(page.activity));
}

describe('the owner', () => {
  test('sets the terms, which the next match that they open has too', async () => {
    const { page, bo } = await opened();
    page.press('terms');
    page.press('rules.more', 'firstTo.more', 'byTwo', 'cap.more', 'joining.more');
    await world.pass(100);
    const terms = { rules: 'classic', firstTo: 4, byTwo: true, speedCap: 0.5 };
    expect(bo.entities('match')).toMatchObject([{ ...terms, open: false }]);
    page.press('leave');
    await world.pass(100);
    expect(page.text).not.toContain('Join');
    page.press('open');
    await world.pass(100);
    expect(bo.entities('match')[1]).toMatchObject({ ...terms, open: true });
  });

  test('sees a dial step at each press while the server has yet to answer, and fall back if it never does', async () => {
    const { page } = await opened();
    page.press('terms');
    page.unplug();
    page.press('firstTo.more', 'firstTo.more');
    expect(page.text).toContain('First to 5');
    await world.pass(2000);
    expect(page.text).toContain('First to 3');
  });

  test('gives a handicap, which the list and the cabinet show', async () => {
    const { page, bo } = await opened();
    page.press(`entrant.${bo.player.cabinet}`, 'multiplier.less', 'ownCap.less', 'back');
    await world.pass(100);
    expect(page.text).toContain('Bo Waiting ×0.75 3/s');
    expect(page.boards.shownAt(bo.player.cabinet).versus).toMatchObject({ multiplier: 0.75, speedCap: 3 });
  });

  test('may start without somebody once there is a rival who is ready', async () => {
    const { page } = await opened();
    page.press('ready');
    await world.pass(100);
    expect(page.text).toMatch(/Waiting for Bo\. \| Not ready after all \| Menu/);
    page.connection.send('addBot', { level: 1 });
    await world.pass(100);
    page.press('startWithout');
    await world.pass(100);
    expect([page.activity, rivalryOf(page).rivals.length]).toEqual(['playing', 1]);
  });

  test('may start without somebody who got ready and then went away', async () => {
    const { page, bo } = await opened();
    bo.ready();
    bo.send('away', true);
    page.connection.send('addBot', { level: 1 });
    page.press('ready');
    await world.pass(100);
    page.press('startWithout');
    await world.pass(100);
    expect([page.activity, bo.board.phase]).toEqual(['playing', 'choosing']);
  });

  test('is the only one with dials, and is followed by the next person', async () => {
    const bo = world.fake.seated({ name: 'Bo' });
    bo.send('openMatch', {});
    const page = await world.seated();
    page.press('versus', 'join.0');
    await world.pass(100);
    page.press('terms');
    const dials = () => page.items.filter(({ kind }) => kind === 'dial').length;
    expect([dials(), page.text]).toEqual([0, expect.stringMatching(/First to \| 3.*Bo owns the match/)]);
    bo.send('stand');
    await world.pass(100);
    expect(dials()).toBe(6);
  });
});

describe('a set', () => {
  test('has a card after each round, announces set point, and ends on a card of its own', async () => {
    const { page, bo } = await begun();
    await winRound(page, bo);
    expect(page.text).toMatch(/^Round 1 won.*1 – 0.*#1 Ada .* PPS .* APM .* VS ★1.*#2 Bo .*Round 2 in \d s/);
    expect(page.text).not.toContain('Set point');
    await winRound(page, bo);
    expect(page.text).toContain('Set point: Ada');
    await winRound(page, bo);
    expect(page.text).toMatch(/^You win!.*3 – 0.*Replay \| Review \| Copy link \| Download \| Rematch/);
    page.press('rounds', 'round.more');
    expect(page.text).toMatch(/Round 2 · 0:0\d.*#1 Ada .*★2/);
  });

  test("offers one's own boards for review, also beside a namesake's", async () => {
    const namesake = world.fake.seated({ name: 'Ada' });
    namesake.send('openMatch', { firstTo: 1 });
    const page = await world.seated();
    page.connection.send('joinMatch', { match: namesake.board.match });
    await world.pass(100);
    namesake.ready();
    page.press('ready');
    await world.pass(6000, [page]);
    await winRound(page, namesake);
    await world.pass(100);
    page.replays.setDeeds.push((_, player) => ({ kind: 'text', text: `player ${player}` }));
    const own = namesake
      .entities('set')[0]
      .contenders.findIndex(({ player }) => player === page.roster.me.netId);
    expect([own, page.text]).toEqual([1, expect.stringContaining('player 1')]);
  });

  test("takes no press of the game's keys for a press on its card, and keeps a held direction", async () => {
    const { page, bo } = await begun();
    await winRound(page, bo);
    page.strike('Space', 'ArrowRight', 'Space', 'KeyR', 'Enter');
    page.keyEvent('keydown', 'ArrowLeft');
    expect(page.menu.title).toBe('Round 1 won');
    await world.passUntil(() => page.seat.local?.phase === 'playing' && page.activity === 'playing');
    await world.pass(100);
    expect(page.seat.local.game.piece.x).toBeLessThan(3);
  });

  test('opens the menu at Esc in a breather, and takes the handling that is set there', async () => {
    const { page, bo } = await begun();
    await winRound(page, bo);
    page.strike('Escape');
    expect(page.menu.title).toBe('MINOHALL');
    page.settings.update({ handling: { ...page.settings.value.handling, das: 71 } });
    await world.pass(BREATHER);
    expect([page.activity, page.menu, page.seat.local.game.options.handling.das]).toEqual([
      'playing',
      null,
      71,
    ]);
  });

  test.each(['in a round', 'in a breather'])(
    'is kept through a reload %s, as are the rules for practice',
    async (when) => {
      const { page: before, bo } = await begun();
      await winRound(before, bo);
      if (when === 'in a round') await world.pass(BREATHER + 4000);
      const page = await world.reload(before);
      await world.pass(200);
      expect(page.activity).toBe(when === 'in a round' ? 'playing' : 'breather');
      await winRound(page, bo);
      expect([page.menu.title, page.settings.value.choice.rules]).toEqual(['Round 2 won', 'classic']);
    },
  );

  test('can be watched again after leaving it, from the menu', async () => {
    const { page, bo } = await begun();
    await winRound(page, bo);
    page.press('leave', 'reallyLeave');
    await world.pass(100);
    world.api['/api/replays/m1'] = world.fake.matches[0];
    world.api['/api/replays/m1/player'] = null;
    page.press('more', 'lastMatch');
    await world.pass(100);
    expect([page.activity, document.title]).toEqual(['replay', 'Ada – Bo · Versus · Replay · Minohall']);
    const { own, rivals } = rivalryOf(page);
    const shown = [own, ...rivals].map((cabinet) => page.boards.shownAt(cabinet));
    expect(shown).toMatchObject(['Ada', 'Bo'].map((name) => ({ source: 'replay', player: { name } })));
    page.press('back');
  });
});

test('a spectator who picks either cabinet sees both', async () => {
  const players = ['Bo', 'Cy'].map((name) => world.fake.seated({ name }));
  players[0].send('openMatch', {});
  players[1].send('joinMatch', { match: players[0].board.match });
  for (const player of players) player.ready();
  const page = await world.open();
  const cabinets = players.map(({ player }) => player.cabinet);
  for (const [own, rival] of [cabinets, cabinets.toReversed()]) {
    page.pick('cabinet', own);
    await world.pass(100);
    expect([page.activity, rivalryOf(page)]).toMatchObject(['watching', { own, rivals: [rival] }]);
  }
});
