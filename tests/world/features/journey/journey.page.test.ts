import { beforeEach, expect, test, vi } from 'vitest';
import { BEYOND_SCREEN, Guests } from '../../../../world/avatar/guests.ts';
import { Diorama } from '../../../../world/features/journey/models/diorama.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const diorama = new Diorama({ solid: [], sheer: ['dot'] }, 256);
diorama.dot('dot', {}, 1, { colour: [1, 1, 1] });
const BUILT = diorama.finish();
let asked;
let isFailing;

beforeEach(() => {
  [asked, isFailing] = [[], false];
  class Worker {
    terminate() {}
    postMessage(name) {
      asked.push(name);
      setTimeout(() => (isFailing ? this.onerror(new Event('error')) : this.onmessage({ data: BUILT })));
    }
  }
  vi.stubGlobal('Worker', Worker);
});

const drawnOn = ({ scene }) =>
  scene.meshes
    .filter((mesh) => mesh.isEnabled() && / sheer$/.test(mesh.name))
    .map(({ name }) => name.split(' ')[0]);
const stateOf = (page) => [page.seclusion.retreat, drawnOn(page), page.music.realm()];
const IN_HALL = [null, [], null];
const inRealm = (realm) => ['journey', [realm], realm];
const arrival = (page, realm) => world.passUntil(() => page.travel.journey.passage.shown === realm);

async function landPiece(page) {
  page.tap('hardDrop');
  await world.pass(100);
  await vi.dynamicImportSettled();
}

async function underTheSea() {
  const page = await world.playing('relaxed');
  await landPiece(page);
  await arrival(page, 'sea');
  return page;
}

test('a relaxed game leaves the hall under a veil after its first piece, names the place, and builds the next', async () => {
  const page = await world.playing('relaxed');
  await world.pass(500);
  expect(page.travel.journey).toBe(null);
  await landPiece(page);
  await world.passUntil(() => drawnOn(page).length > 0);
  expect(stateOf(page)).toEqual([null, ['veil'], 'sea']);
  await arrival(page, 'sea');
  expect(stateOf(page)).toEqual(inRealm('sea'));
  expect([page.notices, page.music.nextRealm(), asked]).toEqual([
    'Under the sea',
    'lanterns',
    ['veil', 'sea', 'lanterns'],
  ]);
});

test('the place stays through a pause, a retry and the results, can be changed in the pause, and goes on standing up', async () => {
  const page = await underTheSea();
  page.strike('Escape');
  await world.pass(100);
  page.press('realm.more', 'realm.more');
  await arrival(page, 'lanterns');
  expect(page.settings.value.relaxedRealm).toBe('lanterns');
  for (const step of [() => page.press('retry'), () => page.seat.own.quit()]) {
    step();
    await world.pass(4000);
    expect(stateOf(page)).toEqual(inRealm('lanterns'));
  }
  expect(page.activity).toBe('results');
  page.seat.stand();
  page.frame();
  expect(stateOf(page)).toEqual(IN_HALL);
});

test('in the focus view only the tune travels, and with effects off nothing does', async () => {
  const page = await underTheSea();
  page.settings.update({ focusView: true, relaxedRealm: 'orbit' });
  page.frame();
  expect(stateOf(page)).toEqual(['focus', [], 'orbit']);
  page.settings.update({ focusView: false });
  await arrival(page, 'orbit');
  page.settings.update({ effects: 'off' });
  page.frame();
  expect(stateOf(page)).toEqual(IN_HALL);
});

test('the wardrobe and a replay are in the hall', async () => {
  const page = await underTheSea();
  page.click('#menu-button');
  await world.pass(100);
  page.press('more', 'wardrobe');
  await world.pass(100);
  expect(stateOf(page)).toEqual([null, [], 'sea']);
  page.menus.closeAll();
  await arrival(page, 'sea');
  page.press('quit');
  await world.pass(2000);
  page.press('replay');
  await vi.dynamicImportSettled();
  await world.pass(4000);
  expect([page.boards.shownAt(page.seat.cabinet).source, ...stateOf(page)]).toEqual(['replay', ...IN_HALL]);
});

test('a game is back in its place after a reload', async () => {
  const before = await underTheSea();
  const page = await world.reload(before);
  await world.passUntil(() => page.activity === 'paused');
  await vi.dynamicImportSettled();
  await arrival(page, 'sea');
  expect(stateOf(page)).toEqual(inRealm('sea'));
});

test('a sprint fetches nothing unless it is given a place, and the lesson keeps to the hall even then', async () => {
  const page = await world.playing('sprint');
  await landPiece(page);
  expect(page.travel.journey).toBe(null);
  page.settings.update({ realm: 'clouds' });
  await landPiece(page);
  await arrival(page, 'clouds');
  page.seat.stand();
  await world.pass(500);
  page.click('#learn');
  await world.pass(8000);
  expect(page.seat.practice.isExercise(page.seat.own.options)).toBe(true);
  expect(stateOf(page)).toEqual(IN_HALL);
});

test('a place that cannot be built leaves the game in the hall, and is tried again', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  isFailing = true;
  const page = await world.playing('relaxed');
  await landPiece(page);
  await world.pass(5000);
  expect([page.activity, asked, ...stateOf(page)]).toEqual(['playing', ['veil'], ...IN_HALL]);
  isFailing = false;
  await arrival(page, 'sea');
});

test('on a flat screen friends are gathered where the camera looks, until the hall is back', async () => {
  const page = await underTheSea();
  expect(page.drawn.crowd.gathering.arrangement).toBe(BEYOND_SCREEN);
  page.seat.stand();
  await world.pass(100);
  expect(page.drawn.crowd.gathering).not.toBeInstanceOf(Guests);
});
