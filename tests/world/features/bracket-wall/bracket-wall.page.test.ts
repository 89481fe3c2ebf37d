import { expect, test, vi } from 'vitest';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const wallOf = (page) => page.drawn.signs.bracket.words.join(' | ');

test("a public hall's wall says what a tournament needs, and a click opens its menu", async () => {
  const page = await world.open();
  await world.pass(300);
  expect(wallOf(page)).toContain('need a private hall');
  page.pick('bracket');
  await vi.dynamicImportSettled();
  expect(page.menu.title).toBe('Tournament');
});

test("a private hall's follows the sign-up, and hides a name as soon as it is blocked", async () => {
  const host = world.fake.openPrivate().join({ host: true, name: 'Bo' });
  const page = await world.open();
  await world.pass(300);
  expect(wallOf(page)).toContain('A host starts one');
  host.send('planTournament', { title: 'Cup' });
  host.send('signUp');
  await world.pass(500);
  await vi.dynamicImportSettled();
  await world.pass(500);
  expect(wallOf(page)).toMatch(/^Cup .* Sign-up is open .* Bo /);
  page.settings.update({ blocked: [host.player.tag] });
  await world.pass(300);
  expect(wallOf(page)).toMatch(/ 1 \| Blocked/);
});
