import { expect, test, vi } from 'vitest';
import { useWiredWorld } from '../../app/wired-page.ts';
import { Night, strip } from './night.ts';

const world = useWiredWorld();
const cuesOf = (page, name) => page.sound.audio.cue.mock.calls.filter(([cue]) => cue === name).length;
const isPlaying = (page) => page.seat.local?.phase === 'playing';

test('a newcomer is asked to sign up and to check in, each with one press, and may withdraw', async () => {
  const night = await Night.open(world);
  await night.plan({ title: 'Cup' });
  const page = (night.page = await world.reload(night.page));
  await vi.dynamicImportSettled();
  await night.pass(100);
  expect([page.notices, strip('entry')]).toEqual([
    expect.stringContaining('Sign-up is open for Cup'),
    expect.stringContaining('Play in Cup?Single elimination'),
  ]);
  page.click('#entry-yes');
  await night.pass(100);
  expect([page.notices, strip('entry')]).toEqual(['You are in Cup.', undefined]);
  page.setHidden(true);
  night.hostSends('openCheckIn');
  await night.pass(100);
  expect(document.title).toBe('▶ Check in now · Minohall');
  page.setHidden(false);
  page.click('#entry-yes');
  await night.pass(100);
  expect(night.bracket.competitors).toMatchObject([{ name: 'Ada', checkedIn: true }]);
  await night.choose('withdraw');
  expect([night.bracket.competitors, strip('entry')]).toEqual([[], undefined]);
});

test('a call reaches a hidden tab with no frame, counts down, sounds again near its end, and a miss is told', async () => {
  const before = ({ page }) => {
    page.setHidden(true);
    page.frame = () => {};
  };
  const night = await Night.started(world, { wait: 30 }, { before });
  const { page } = night;
  await night.pass(100);
  expect([document.title, page.notices, cuesOf(page, 'call')]).toEqual([
    '▶ You are called to play! · Minohall',
    expect.stringContaining('Your turn: Final against Bo, at cabinet 4.'),
    1,
  ]);
  await night.pass(20_000);
  expect([page.text, cuesOf(page, 'call')]).toEqual([expect.stringMatching(/You forfeit in 0:(09|10)/), 2]);
  await night.pass(11_000);
  expect([page.menu, page.notices]).toEqual(
    [null, 'Bo wins Game night! | You missed your call: Final.'].map(
      (words) => words && expect.stringContaining(words),
    ),
  );
});

test('Enter answers a walker, whose cards lead through waiting, a pause and the result to what is next', async () => {
  const before = ({ attendees }) => (attendees[2].comes = () => false);
  const night = await Night.started(world, { firstTo: [2, 2, 2, 2] }, { guests: 3, before });
  const { page } = night;
  page.strike('Enter');
  await night.pass(1000);
  expect(page.text).toMatch(/^Waiting for your opponent \| Semi-final \| vs Dee .* They forfeit in 1:2\d/);
  page.strike('Escape', 'Escape');
  night.attendees[2].comes = () => true;
  await night.pass(500);
  expect(page.text).toMatch(/^About to start/);
  await night.until(() => isPlaying(page));
  night.hostSends('pauseTournament', { paused: true });
  await night.until(() => page.activity === 'lobby');
  expect(page.text).toMatch(/^Paused \| Ada – Dee 1 – 0/);
  page.setHidden(true);
  expect(document.title).not.toContain('▶');
  page.setHidden(false);
  await night.press('stand');
  expect(page.activity).toBe('walking');
  night.hostSends('pauseTournament', { paused: false });
  await night.until(() => page.text.includes('Your turn'));
  await night.press('answerCall');
  await night.until(() => page.text.includes('Next: Final'));
  expect(page.text).toMatch(/^You win! \| Semi-final \| Ada – Dee 2 – 0 \| Next: Final against Bo/);
  expect(page.notices).not.toMatch(/kept|refused/);
});

test('the bar answers for somebody in a game of their own, which nothing covers, and a reload keeps the card', async () => {
  const before = async (night) => {
    night.attendees[0].comes = () => false;
    night.page.seat.sit(0);
    await night.pass(100);
    night.page.press('start');
    await night.until(() => isPlaying(night.page));
  };
  const night = await Night.started(world, {}, { before });
  await night.pass(100);
  expect([night.page.menu, strip('call')]).toEqual([
    null,
    expect.stringMatching(/^Final against Bo.*Play 1:\d\d$/),
  ]);
  night.page.click('#call-yes');
  await night.pass(200);
  expect([night.page.seat.cabinet, strip('call')]).toEqual([3, undefined]);
  const page = (night.page = await world.reload(night.page));
  expect(page.text).not.toContain('Ready');
  await vi.dynamicImportSettled();
  await night.pass(200);
  expect(page.text).toContain('Waiting for your opponent | Final | vs Bo');
  await night.press('stand', 'answerCall');
  expect(page.text).toContain('Waiting for your opponent | Final | vs Bo');
});

test('in a headset the call is in whichever menu is up, and a first-timer is taught before it is answered', async () => {
  const before = ({ page }) => {
    page.wearHeadset('stick');
    page.menus.open(page.menus.main.source);
    page.press('settings');
  };
  const night = await Night.started(world, {}, { before });
  const { page } = night;
  expect(page.text).toMatch(/^Settings.*Final against Bo\nCabinet 4 · Forfeit in 1:\d\d/s);
  page.menus.closeAll();
  await night.pass(100);
  expect([page.menu.place, page.activity]).toEqual(['aside', 'walking']);
  await night.press('answerCall');
  expect(page.seat.cabinet).toBeNull();
  await night.press('understood');
  await night.until(() => isPlaying(page));
  expect(page.menu).toBeNull();
});

test("a contest's try cannot be retried, and its card has the mark, the place and the next call", async () => {
  const night = await Night.started(world, { format: 'ultra', tries: 2 });
  const { page } = night;
  await night.press('answerCall');
  await night.until(() => isPlaying(page));
  await night.pass(500);
  page.strike('Space', 'KeyR', 'Escape');
  expect(page.text).not.toContain('Retry');
  await night.press('quit');
  await night.pass(2000);
  page.strike('KeyR', 'Enter');
  await night.pass(100);
  const [{ mark }] = night.bracket.tries;
  expect(page.text).toContain(
    `Ultra contest · Try 1 | Try 1 ${mark} | Best ${mark} | Place 1 / 2 | Next: try 2 of 2`,
  );
  await night.until(() => page.text.includes('Forfeit in'));
  await night.press('answerCall');
  await night.until(() => isPlaying(page));
  page.seat.own.quit();
  await night.until(() => page.text.includes('Play on by yourself'));
  await night.press('ownGames');
  expect(page.activity).toBe('choosing');
  expect(page.messages.notices.shown).not.toContainEqual({
    text: 'That cabinet is kept for the tournament.',
  });
});

test('a kept cabinet is shown so, and a spectator goes from the calls to a set', async () => {
  const night = await Night.open(world, { guests: 2 });
  const { page } = night;
  await night.plan();
  for (const guest of night.guests) guest.send('signUp');
  night.attendees[1].comes = () => false;
  night.hostSends('startTournament');
  await night.until(() => page.programme.calls.size > 0);
  await night.pass(100);
  expect(page.drawn.cabinets.setKept.mock.calls.slice(-8).filter(([, isKept]) => isKept)).toEqual([
    [3, true],
    [4, true],
  ]);
  await night.choose();
  expect(page.text).toContain('Bo – Cy Final · Cabinets 4–5 · Forfeit in 1:');
  await night.press('fixture.1');
  expect(page.text).toContain('Waiting for Cy');
  await night.press('watch');
  expect([page.activity, page.director.cabinet]).toEqual(['watching', 3]);
});

test.each([
  ['picking their cabinet', (page, cabinet) => page.pick('cabinet', cabinet)],
  ['Play now', (page) => page.click('#play-now')],
])('%s answers a call', async (_, answer) => {
  const night = await Night.started(
    world,
    {},
    { before: ({ attendees }) => (attendees[0].comes = () => false) },
  );
  const { page } = night;
  page.strike('Escape');
  const [{ sides }] = page.programme.calls;
  answer(page, sides[0].cabinet);
  await night.pass(200);
  expect([page.seat.cabinet, page.menu.title]).toEqual([sides[0].cabinet, 'Waiting for your opponent']);
});

test('somebody who picks a cabinet that is kept for others is told, and walks on', async () => {
  const before = ({ attendees }) => attendees.forEach((attendee) => (attendee.comes = () => false));
  const night = await Night.started(world, {}, { guests: 2, before });
  const { page } = night;
  page.pick('cabinet', [...page.programme.calls][0].sides[0].cabinet);
  await night.pass(200);
  expect([page.activity, page.notices]).toEqual([
    'walking',
    expect.stringContaining('kept for the tournament'),
  ]);
});

test('after a restart in mid-round no game plays on: the set is called again, at its score', async () => {
  const night = await Night.started(world, { firstTo: [3, 3, 3, 3] });
  const { page } = night;
  await night.press('answerCall');
  await night.until(() => night.bracket.fixtures[0].wins[0] === 1);
  await night.until(() => page.roster.sets.values().next().value.round === 2 && isPlaying(page));
  await night.kill();
  await night.until(() => page.text.includes('Your turn'));
  expect([page.seat.local, page.seat.cabinet]).toEqual([null, null]);
  expect(page.notices).toContain('kept every round');
  expect(page.notices).not.toMatch(/no longer|kept for|plays on/);
  await night.press('answerCall');
  expect(page.text).toContain('You go on from 1–0');
  await night.until(() => isPlaying(page));
  expect(page.roster.myBoard.wins).toBe(1);
});

test('somebody whose rival is disqualified in mid-set is told why it ended', async () => {
  const night = await Night.started(world, { firstTo: [3, 3, 3, 3] });
  await night.press('answerCall');
  await night.until(() => isPlaying(night.page));
  night.hostSends('disqualify', { competitor: 2, out: true });
  await night.pass(200);
  expect(night.page.notices).toMatch(/Final: you win, as Bo/);
});

test('standing up in a try asks first', async () => {
  const night = await Night.started(world, { format: 'sprint', tries: 2 });
  const { page } = night;
  await night.press('answerCall');
  await night.until(() => isPlaying(page));
  page.strike('Escape');
  await night.press('stand');
  expect([page.text, isPlaying(page)]).toEqual([expect.stringContaining('this try is used up'), true]);
  await night.press('confirm');
  expect(night.bracket.tries).toMatchObject([{ competitor: 1, mark: null }]);
});
