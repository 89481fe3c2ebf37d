import { expect, test } from 'vitest';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

async function watchingBo() {
  const [bo, cy] = [world.fake.playing(), world.fake.playing()];
  const page = await world.open();
  page.pick('board', bo.board.cabinet);
  return { page, bo, cy };
}

test('a busy cabinet is watched, the arrows go to other games, and Esc comes back', async () => {
  const { page, bo, cy } = await watchingBo();
  await world.pass(50);
  expect([page.activity, page.director.cabinet]).toEqual(['watching', bo.board.cabinet]);
  expect(page.captions.hint).toMatch(/other games/);
  expect(() => page.press('sit')).toThrow('There is no sit');
  page.strike('ArrowRight');
  expect(page.director.cabinet).toBe(cy.board.cabinet);
  page.press('previous');
  expect(page.director.cabinet).toBe(bo.board.cabinet);
  page.strike('Escape');
  expect(page.activity).toBe('walking');
});

test('a cabinet that its player has left can be taken, and the camera stays on it meanwhile', async () => {
  const { page, bo } = await watchingBo();
  const { cabinet } = bo.board;
  bo.send('stand');
  await world.pass(50);
  page.press('sit');
  expect([page.activity, page.body.place.kind]).toEqual(['arriving', 'watching']);
  await world.pass(50);
  page.press('stand');
  expect([bo.entities('board').some((board) => board.cabinet === cabinet), page.activity]).toEqual([
    false,
    'walking',
  ]);
});

test('a cheer goes to the game that is watched, and needs one', async () => {
  const { page, bo } = await watchingBo();
  page.press('fire');
  await world.pass(50);
  expect(page.drawn.cheers.throw.mock.calls).toEqual([
    ['fire', expect.anything(), bo.board.cabinet, expect.any(Number), undefined, true],
  ]);
  page.press('back');
  page.strike('KeyC');
  expect(page.notices).toMatch(/Aim at a cabinet/);
});

test('the main menu follows the leader, once there is a game', async () => {
  const page = await world.open();
  page.strike('Escape');
  expect(() => page.press('watch')).toThrow('There is no watch');
  const bo = world.fake.playing();
  await world.pass(50);
  page.press('watch');
  await world.pass(50);
  expect([page.activity, page.director.cabinet]).toEqual(['watching', bo.board.cabinet]);
});

test('Follow is a switch, which picking another game turns off', async () => {
  const { page } = await watchingBo();
  const look = () => page.items.find(({ id }) => id === 'follow').look;
  page.press('follow');
  expect(look()).toBe('selected');
  page.press('next');
  expect(look()).toBeNull();
});

test('a watched game opens in practice with the pieces that show, but not while a pause hides it', async () => {
  const { page, bo } = await watchingBo();
  await world.pass(2000, [bo]);
  bo.local.pause(world.fake.now);
  await world.pass(500);
  page.strike('KeyP');
  expect(() => page.press('playOn')).toThrow('There is no playOn');
  bo.local.resume(world.fake.now);
  await world.pass(500);
  const { rows, piece, next } = page.boards.syncedAt(bo.board.cabinet).snapshot;
  page.press('playOn');
  await world.pass(200);
  const { game } = page.seat.local;
  expect([game.options.setup.queue, [...game.snapshot().rows]]).toEqual([
    piece.type + next.join(''),
    [...rows],
  ]);
  expect(game.field.height).toBeGreaterThan(0);
});
