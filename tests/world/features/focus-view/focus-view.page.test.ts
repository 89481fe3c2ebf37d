import { expect, test, vi } from 'vitest';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

async function openPage(focusView) {
  const page = await world.open({ stored: { focusView } });
  const { cabinets, interior, crowd, cheers, signs } = page.drawn;
  crowd.setVisible = vi.fn();
  const lastOf = (spies) => [...new Set(spies.map(({ mock }) => mock.lastCall?.[0]))];
  const shown = () => [
    ...lastOf([cabinets.showOnly, interior.showQuietPlace]),
    ...lastOf([crowd, cheers, ...Object.values(signs)].map((part) => part.setVisible)),
  ];
  return { page, shown };
}

test('the hall goes once the camera is at the cabinet, and comes back on standing up', async () => {
  const { page, shown } = await openPage(true);
  page.seat.sit(5);
  await world.passUntil(() => page.body.flying);
  expect(page.drawn.interior.showQuietPlace).not.toHaveBeenCalled();
  await world.passUntil(() => !page.body.flying);
  expect(shown()).toEqual([5, false]);
  page.seat.stand();
  page.frame();
  expect(shown()).toEqual([null, true]);
});

test('the setting acts at once in a game', async () => {
  const { page, shown } = await openPage(false);
  page.seat.sit(5);
  await world.passUntil(() => page.activity === 'choosing' && !page.body.flying);
  page.seat.start();
  await world.passUntil(() => page.activity === 'playing' && !page.body.flying);
  expect(page.drawn.interior.showQuietPlace).not.toHaveBeenCalled();
  for (const [focusView, expected] of [
    [true, [5, false]],
    [false, [null, true]],
  ]) {
    page.settings.update({ focusView });
    page.frame();
    expect(shown()).toEqual(expected);
  }
});

test('somebody who watches a game sees the hall', async () => {
  const { page } = await openPage(true);
  const { board } = world.fake.playing();
  await world.passUntil(() => page.boards.shownAt(board.cabinet));
  page.pick('cabinet', board.cabinet);
  await world.passUntil(() => page.director.cabinet === board.cabinet && !page.body.flying);
  page.frame();
  expect(page.drawn.interior.showQuietPlace).not.toHaveBeenCalled();
});
