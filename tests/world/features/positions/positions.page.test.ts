import { expect, test, vi } from 'vitest';
import { Draft } from '../../../../world/features/positions/draft.ts';
import { ADDRESS } from '../../../../world/page/address.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

async function editing(page = undefined) {
  if (!page) {
    page = await world.seated();
    page.press('practice');
    await world.pass(50);
  }
  page.press('edit');
  await vi.waitFor(() => expect(page.items.map(({ id }) => id)).toContain('grid'));
  return page;
}

test('a stroke fills what it skips but never a last gap, erases from its own paint, and is undone whole', () => {
  const draft = new Draft({}, () => {});
  const stroke = (paint, ...cells) => cells.forEach(([x, y], index) => draft.paint(x, y, paint, index > 0));
  stroke('X', [0, 0], [9, 0]);
  stroke('T', [2, 2], [2, 0]);
  expect(draft.setup.rows).toEqual(['__T_______', '__T_______', 'XXTXXXXXX_']);
  stroke('T', [2, 2], [2, 1]);
  expect(draft.setup.rows).toEqual(['XXTXXXXXX_']);
  draft.undo();
  draft.undo();
  expect(draft.setup.rows).toEqual(['XXXXXXXXX_']);
});

test.each(['TIOS', ' t, i, o, s\n', 'ＴＩＯＳ', 'T→I→O→S', '"T-I-O-S"', 'T、I、O、S。'])(
  '%j is the queue TIOS',
  (typed) => {
    const draft = new Draft({}, () => {});
    expect([draft.typeQueue(typed), draft.queue]).toEqual([undefined, 'TIOS']);
  },
);

test.each([
  ['TIX', /“X” is not a piece/],
  ['T'.repeat(1001), /1000 pieces at most/],
])('a queue that cannot be is refused with the cause, and the last is kept', (typed, cause) => {
  const draft = new Draft({ queue: 'Z' }, () => {});
  expect([draft.typeQueue(typed), draft.queue]).toEqual([expect.stringMatching(cause), 'Z']);
});

test('a board is drawn by keys, given a queue and a hold, and outlasts Esc and a reload', async () => {
  let page = await editing();
  page.menus.driver.focusOn('grid', null);
  page.strike('Enter', 'ArrowLeft', 'Enter', 'ArrowUp');
  page.press('paint.S');
  page.menus.driver.focusOn('grid', null);
  page.strike('Enter');
  page.press('queue', 'add.T', 'add.I', 'add.O', 'erase', 'hold.more');
  page.strike('Escape');
  page = await world.reload(page);
  await world.pass(200);
  page.press('start');
  await world.pass(200);
  expect(page.seat.local.game.options.setup).toEqual({
    rows: ['_________S', 'X________X'],
    queue: 'TI',
    hold: 'I',
  });
});

test('in a headset a ray paints, and an empty position is no set-up', async () => {
  const page = await editing();
  page.wearHeadset('ray');
  page.press('grid');
  expect(page.seat.practice.setup.rows).toEqual(['_____X____', ...Array(5).fill('__________')]);
  page.press('clear');
  expect(page.seat.practice.setup).toBeUndefined();
});

test('a drawing over a paused game waits through Esc and a reload, and is not what a retry deals', async () => {
  const setup = { rows: ['X_________'], queue: 'T' };
  let page = await world.playing('practice', { setup });
  page.strike('Escape');
  await editing(page);
  page.press('clear');
  page.strike('Escape');
  expect(page.seat.practice.setup).toEqual(setup);
  page = await world.reload(page);
  await world.pass(200);
  await editing(page);
  page.press('start');
  await world.pass(200);
  expect(page.seat.local.game.options.setup).toMatchObject({ rows: [], queue: expect.stringMatching(/^T/) });
});

async function openLink(link) {
  const query = new URL(link).searchParams;
  const before = { ...ADDRESS };
  Object.assign(ADDRESS, { board: query.get('board'), rules: query.get('rules') });
  const page = await world.open().finally(() => Object.assign(ADDRESS, before));
  await vi.waitFor(async () => {
    await world.pass(100);
    expect(page.seat.local ?? page.notices).toBeTruthy();
  });
  return page;
}

test("a paused game's link opens its position and rules for somebody else, and can be pasted too", async () => {
  const setup = { rows: ['LL_______J', 'XXXX_XXXXX'], queue: 'TZ', hold: 'I' };
  const first = await world.seated();
  first.play.practise(setup, 'league');
  await world.pass(200);
  first.strike('Escape');
  await editing(first);
  first.strike('Escape');
  const copy = vi.spyOn(first.prompter, 'copy').mockResolvedValue();
  first.press('link');
  const [link] = copy.mock.lastCall;
  const shown = first.seat.local.game.snapshot();
  world.close(first);
  sessionStorage.clear();

  const page = await openLink(link);
  expect([page.seat.local.game.snapshot(), page.seat.local.game.options.rules]).toEqual([shown, 'league']);
  const { readBoardCode } = await import('../../../../engine/board-codes.ts');
  expect(readBoardCode(`Try this: ${link}.`)).toEqual(page.seat.local.game.options.setup);
});

test('a link that was cut short says so, and leaves the person in the hall', async () => {
  const page = await openLink('http://localhost/?board=v115%40bhA8');
  expect([page.activity, page.notices]).toEqual([
    'walking',
    expect.stringMatching(/position could not be opened.*fumen/),
  ]);
});
