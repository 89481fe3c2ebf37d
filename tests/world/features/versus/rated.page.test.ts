import { expect, test } from 'vitest';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

/** The page owns a first-to-1, in which Bo has chosen rated sets. */
async function offered() {
  const page = await world.seated({ stored: { terms: { firstTo: 1 } } });
  page.press('versus', 'open');
  await world.pass(100);
  const bo = world.fake.seated({ name: 'Bo' });
  bo.send('joinMatch', { match: page.roster.myBoard.match });
  bo.send('chooseRated', { rated: true });
  await world.pass(100);
  return { page, bo };
}

async function begun() {
  const { page, bo } = await offered();
  page.press('rated');
  await world.pass(100);
  bo.ready();
  page.press('ready');
  await world.pass(4000);
  return { page, bo };
}

test('the lobby says who wants a rated set, and what stands in its way', async () => {
  const { page } = await offered();
  const after = async (...presses) => (page.press(...presses), await world.pass(100), page.text);
  expect(page.text).toMatch(/Bo would like a rated set/);
  expect(page.text).not.toContain('(rated)');
  expect(await after('rated')).toMatch(/both chosen.*\(rated\)/);
  expect(await after('terms', 'cap.more', 'players')).toContain(
    'Not rated: there is a handicap or a speed cap',
  );
  expect(await after('terms', 'rules.more', 'players')).toContain('Not rated: it takes the league rules');
});

test('the result shows both changes, after a reload too, and the wall reads the ratings again', async () => {
  const { page, bo } = await begun();
  const row = { playerId: 'p', tag: 't', name: 'Ada', rating: 1662.3, provisional: true, sets: 1, wins: 1 };
  world.api['/api/ratings'] = { ratings: [row] };
  bo.send('quit');
  await world.pass(2000);
  const changes = 'Your rating 1662? (+162) | Bo 1338? (−162)';
  expect([page.text, page.notices]).toEqual([expect.stringContaining(changes), '']);
  expect(page.drawn.signs.ratings.words).toContain('1662?');
  const again = await world.reload(page);
  await world.pass(2000);
  expect(again.text).toContain(changes);
});

test('somebody who leaves is warned first, and told what it cost', async () => {
  const { page } = await begun();
  page.strike('Escape');
  page.press('stand');
  expect(page.text).toContain('costs you rating');
  page.press('reallyLeave');
  await world.pass(500);
  expect(page.notices).toContain('Your rating is now 1338? (−162).');
});

test('a set that could not be saved says that no rating has changed', async () => {
  const { page, bo } = await begun();
  world.fake.environment.services.scores.saveSet = () => Promise.reject(new Error('The disk is full'));
  bo.send('quit');
  await world.pass(2000);
  expect(page.text).toContain('no rating has changed');
});
