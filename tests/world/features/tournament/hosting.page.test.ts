import { expect, test } from 'vitest';
import { useWiredWorld } from '../../app/wired-page.ts';
import { Night } from './night.ts';

const world = useWiredWorld();
const namesIn = ({ competitors }) => competitors.map(({ name }) => name);

test('a public hall says that a private one is needed, and a guest is offered nothing to run', async () => {
  const night = Object.assign(new Night(), { world, page: await world.open() });
  await night.choose();
  expect(night.page.text).toMatch(/held in private halls.*Open a private hall/);
  world.close(night.page);
  const guest = await Night.started(world);
  await guest.choose('bracket', 'fixture.1');
  expect(guest.page.text).not.toMatch(/Correct|Play it again/);
});

test('a host plans, enters people, moves a seed and is told what starting comes to', async () => {
  const night = await Night.open(world, { host: true, guests: 4 });
  const { page, guests } = night;
  await night.choose('plan', 'format.more', 'firstTo.0.more', 'wait.less', 'fillTo.more');
  expect(await page.fill('title', 'x'.repeat(33))).toContain('32');
  await page.fill('title', ' <b>Cup</b> ');
  await night.press('openSignUp', 'signUp', 'entered');
  expect(night.bracket).toMatchObject({
    phase: 'signUp',
    plan: { title: '<b>Cup</b>', format: 'double', firstTo: [4, 2, 2, 2], wait: 60, fillTo: 2 },
  });
  guests[3].send('signUp');
  await night.press(
    'openCheckIn',
    'checkIn',
    'host',
    'enter',
    ...guests.slice(0, 2).map(({ netId }) => `enter.${netId}`),
  );
  await night.press(
    'back',
    'standings',
    'competitor.4',
    'seed.less',
    'seed.less',
    'seed.less',
    'moveSeed',
    'start',
  );
  expect(page.text).toContain('Players 3 | Byes 1 | Sets 4–5 | Not checked in, and left out: Emi');
  await night.press('confirm');
  await night.until(() => night.bracket.phase === 'running');
  expect(namesIn(night.bracket)).toEqual(['Cy', 'Ada', 'Bo']);
  await night.choose('host', 'enter', `enter.${guests[2].netId}`);
  await night.until(() => namesIn(night.bracket).includes('Dee'));
  await night.choose('host', 'pauseTournament');
  expect(night.bracket.paused).toBe(true);
  await night.press('resumeTournament', 'cancelTournament', 'confirm');
  expect([night.bracket.phase, page.notices]).toEqual([
    'cancelled',
    expect.stringContaining('has been cancelled'),
  ]);
});

test('a correction says how many later sets it undoes, and the count is what the server then undoes', async () => {
  const night = await Night.open(world, { host: true, guests: 4 });
  const { page } = night;
  await night.plan({ format: 'double' });
  for (const guest of night.guests) guest.send('signUp');
  night.hostSends('startTournament', null);
  await night.until(() => night.bracket.phase === 'running');
  for (let fixture = 1; fixture <= 6; fixture++) night.hostSends('correctResult', { fixture, wins: [1, 0] });
  await night.pass(100);
  expect(page.notices).toContain('Bo wins Game night!');
  const done = () => night.bracket.fixtures.filter(({ state }) => state === 'done').length;
  const before = done();
  await night.choose('bracket', 'round.more', 'fixture.1', 'correct', 'saveResult');
  expect(page.text).toContain('Bo wins 1–0.\nNo later set is undone.');
  await night.press('cancel', 'winner.1', 'saveResult');
  expect(page.text).toContain('Emi wins 1–0.\nLater sets that this undoes: 4.');
  await night.press('confirm');
  expect([before - done(), page.text]).toEqual([4, expect.stringContaining('Bo 0 – Emi 1 Set by the host')]);
  await night.press('replayFixture', 'confirm');
  expect(night.bracket.fixtures[0].state).toBe('ready');
  await night.press('competitor.1', 'disqualify', 'confirm');
  expect(page.text).toContain('Disqualified');
  await night.press('readmit');
  expect(night.bracket.competitors[0].withdrawn).toBeNull();
});

test("a contest's try is corrected by a typed time, struck out and given back", async () => {
  const night = await Night.started(world, { format: 'sprint' }, { host: true });
  const { page } = night;
  night.hostSends('correctTry', { competitor: 2, number: 1, mark: 50_000 });
  await night.pass(100);
  await night.choose('bracket', 'try.2.1', 'correct');
  for (const bad of ['', 'soon', '1:75', '0', '-3'])
    expect(await page.fill('mark', bad), bad).toContain('1:02.345');
  await page.fill('mark', '１:02.5');
  await night.press('saveResult');
  expect(page.text).toContain('Bo, Try 1: 0:50.000 becomes 1:02.500.');
  await night.press('confirm');
  expect(night.bracket.tries[0].mark).toBe(62_500);
  await night.press('strikeOut', 'confirm');
  expect(night.bracket.tries[0].mark).toBeNull();
  await night.press('giveBack', 'confirm');
  expect([night.bracket.tries, page.text]).toEqual([
    [],
    expect.stringContaining('Nobody has played this try'),
  ]);
});

test("the hall's earlier tournaments open from its menu, and offer a host nothing to change", async () => {
  const night = await Night.started(world, { title: 'Old' }, { host: true });
  night.hostSends('correctResult', { fixture: 1, wins: [0, 1] });
  await night.pass(100);
  const old = night.bracket;
  world.api[`/api/tournaments/${old.id}`] = old;
  await night.plan({ title: 'New' });
  night.page.connection.events.emit('pastTournaments', [
    { id: old.id, title: 'Old', createdAt: old.createdAt },
  ]);
  await night.choose('past.0');
  expect(night.page.text).toMatch(/^Old \| Now \| Bracket \| Standings \| Finished.*Champion \| Bo/);
  await night.press('bracket', 'fixture.1');
  expect(night.page.text).not.toContain('Correct');
  await night.press('back', 'back');
  expect([night.page.menu.title, location.search]).toEqual(['New', expect.not.stringContaining(old.id)]);
});
