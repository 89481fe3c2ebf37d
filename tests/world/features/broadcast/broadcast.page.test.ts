import { expect, test, vi } from 'vitest';
import { ADDRESS } from '../../../../world/page/address.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

test('?watch hides the hall and the person, and answers no key', async () => {
  vi.spyOn(ADDRESS, 'gamesAlone', 'get').mockReturnValue(true);
  const page = await world.open({ screen: true });
  page.strike('Escape', 'Enter', 'KeyT', 'KeyC', 'KeyL');
  await world.pass(100);
  expect([document.body.dataset.state, page.menu, page.notices, page.captions.hint]).toEqual([
    'gamesAlone',
    null,
    '',
    '',
  ]);
  expect([page.roster.me.away, page.drawn.interior.setVisible.mock.calls]).toEqual([true, [[false]]]);
});

test.each([
  [false, null],
  [true, 'a'.repeat(32)],
])("with ?watch %s, the key to the tab's held seat is left as %s", async (gamesAlone, left) => {
  vi.spyOn(ADDRESS, 'gamesAlone', 'get').mockReturnValue(gamesAlone);
  sessionStorage.setItem('minohall.key', 'a'.repeat(32));
  await world.open();
  expect(sessionStorage.getItem('minohall.key')).toBe(left);
});
