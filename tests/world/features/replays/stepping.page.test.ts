import { expect, test } from 'vitest';
import { Playback } from '../../../../engine/playback.ts';
import { played } from '../../../engine/played.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const GAME = played({ rows: ['XXX____XXX'], queue: 'OITS' }, ['<<<<', '', 'xxx', 'c>'], { rules: 'league' });

async function watching(replay = GAME, page = undefined) {
  page ??= await world.open();
  await page.replays.openLocal(replay, { name: 'Bo', device: 'pad' });
  page.director.update();
  return page;
}

test('a replay steps both ways by piece, outlines where each went, and says why it is marked', async () => {
  const page = await watching();
  const { viewer } = page.replays;
  const seen = () => [viewer.display.snapshot.pieces, viewer.display.outlines?.[0].type];
  expect(page.text).toMatch(/Piece 1 of 4.*Clears 1.*Faults 2/);
  page.press('seek.more');
  expect([viewer.paused, ...seen(), page.text]).toEqual([
    true,
    1,
    'I',
    expect.stringMatching(/Piece 2 of 4 \| Single/),
  ]);
  page.strike('Period');
  expect([...seen(), page.text]).toEqual([2, 'T', expect.stringMatching(/3 presses. Shorter: /)]);
  page.strike('ArrowDown', 'ArrowDown', 'ArrowDown');
  expect([...seen(), viewer.isAtEnd]).toEqual([4, undefined, true]);
  page.strike('Comma', 'ArrowUp');
  page.press('seek.less');
  expect(seen()).toEqual([1, 'I']);
  page.press('pause');
  expect(seen()).toEqual([1, undefined]);
});

test('a game that was steered by pointing has no faults on its timeline', async () => {
  const page = await watching({ ...GAME, pointed: true });
  expect(page.text).not.toMatch(/Faults/);
});

test('Play from here gets a cabinet and deals the same pieces, under the same rules', async () => {
  const page = await watching();
  page.press('seek.more', 'seek.more');
  const { snapshot } = page.replays.viewer.display;
  page.press('playOn');
  await world.pass(200);
  const { game } = page.seat.local;
  expect([page.activity, page.replays.viewer, game.options]).toMatchObject([
    'playing',
    null,
    { mode: 'practice', rules: 'league', gravity: false },
  ]);
  expect(game.snapshot()).toMatchObject({ rows: snapshot.rows, piece: snapshot.piece, next: snapshot.next });
  const original = new Playback(GAME);
  original.seek(600);
  expect(game.comingBags(40).slice(0, 40)).toEqual(original.game.comingBags(40).slice(0, 40));
});

test('from the end of a lost game it goes back to the last piece', async () => {
  const page = await watching(played({ rows: Array(19).fill('___XXXX___'), queue: 'OT' }, ['']));
  page.replays.viewer.seek(Infinity);
  expect(page.replays.viewer.display.phase).toBe('lost');
  page.strike('KeyP');
  await world.pass(200);
  expect([page.activity, page.seat.local.game.piece.type]).toEqual(['playing', 'O']);
});

test('a paused marathon is ended for it only after a question', async () => {
  const page = await world.playing();
  page.strike('Escape');
  await watching(GAME, page);
  page.press('playOn', 'cancel');
  await world.pass(200);
  expect([page.activity, page.seat.local.phase]).toEqual(['replay', 'paused']);
  page.press('playOn', 'confirm');
  await world.pass(200);
  expect([page.activity, page.seat.local.game.options.mode]).toEqual(['playing', 'practice']);
});

test('with every cabinet taken, the position waits through the queue', async () => {
  const [first] = Array.from({ length: 8 }, () => world.fake.playing());
  const page = await watching();
  page.press('playOn');
  await world.pass(200);
  expect(page.roster.me.queuePlace).toBe(1);
  first.send('stand');
  await world.passUntil(() => page.activity === 'choosing');
  page.press('start');
  await world.pass(200);
  expect(page.seat.local.game.field.format()).toEqual(GAME.setup.rows);
});

test('somebody whose turn is over goes to the back of the queue for it', async () => {
  const page = await world.playing();
  for (let other = 0; other < 7; other++) world.fake.playing();
  world.fake.join().send('sit', { cabinet: null });
  page.seat.own.quit();
  await world.pass(200);
  await watching(GAME, page);
  page.press('playOn');
  await world.pass(200);
  expect([page.seat.cabinet, page.roster.me.queuePlace]).toEqual([null, 1]);
});

test('a lobby is left for it only after a question, and with no link the replay stays', async () => {
  const page = await world.seated();
  page.connection.send('openMatch', {});
  await world.pass(200);
  await watching(GAME, page);
  page.press('playOn', 'stay');
  await world.pass(200);
  expect([page.activity, page.seat.isInMatch]).toEqual(['replay', true]);
  page.unplug();
  await world.passUntil(() => !page.connection.online);
  page.press('playOn');
  expect([page.activity, page.notices]).toEqual(['replay', expect.stringMatching(/needs the server/)]);
});
