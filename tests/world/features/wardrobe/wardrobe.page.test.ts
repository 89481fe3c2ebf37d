import { expect, test } from 'vitest';
import { OUTFIT_PARTS, WARDROBE } from '../../../../server/protocol/outfit.ts';
import { MIRROR } from '../../../../world/floor-plan/layout.ts';
import { outFromMirror } from '../../../../world/floor-plan/mirror.ts';
import { pointOn } from '../../../../world/geometry/frame.ts';
import { yawOf } from '../../../../world/geometry/rotation.ts';
import { setLanguage } from '../../../../world/text/translate.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const wornBy = ({ roster: { me } }) => [me.colour, me.body, me.face, me.hat];

test('aiming at the mirror and pressing E opens it, and closing it brings you back', async () => {
  const page = await world.open();
  page.body.walker.standAt({ ...pointOn(MIRROR, 0, 0, 5), yaw: MIRROR.yaw });
  await world.pass(50);
  const stood = page.body.pose();
  page.strike('KeyE');
  page.pick('mirror');
  await world.passUntil(() => !page.body.flying);
  expect(page.menu).toMatchObject({ title: 'Wardrobe', place: 'beside' });
  expect(page.body.watched).toEqual([MIRROR]);
  expect(outFromMirror(page.body.pose().head.position)).toBeLessThan(3);
  expect(page.drawn.crowd.reflections.standIn).not.toBeNull();
  page.strike('Escape');
  await world.pass(50);
  expect([page.menu, page.body.pose(), page.drawn.crowd.reflections.standIn]).toEqual([null, stood, null]);
});

test('a choice shows in the mirror at once, reaches the hall, and outlasts a lost link and a reload', async () => {
  const page = await world.open();
  page.pick('mirror');
  page.press('colour.3', 'body.more', 'face.more', 'face.more', 'hat.less');
  const outfit = { body: 1, face: 2, hat: WARDROBE.hat - 1 };
  expect(page.drawn.crowd.reflections.own.setLook).toHaveBeenLastCalledWith(
    expect.objectContaining({ colour: 3, outfit }),
  );
  await world.pass(200);
  expect(wornBy(page)).toEqual([3, 1, 2, outfit.hat]);
  page.unplug();
  page.press('hat.more');
  await world.plugIn(page);
  expect(wornBy(page)).toEqual([3, 1, 2, 0]);
  const again = await world.reload(page);
  await world.pass(200);
  expect(wornBy(again)).toEqual([3, 1, 2, 0]);
});

test('Shuffle changes every part', async () => {
  const page = await world.open();
  page.pick('mirror');
  for (let turn = 0; turn < 20; turn++) {
    const before = wornBy(page);
    page.press('surprise');
    await world.passUntil(() => String(wornBy(page)) !== String(before));
    expect(wornBy(page).filter((worn, part) => worn === before[part])).toEqual([]);
    await world.pass(1000);
  }
});

test.each(['en', 'ja'])('everything to wear has a name of its own in %s', async (language) => {
  const page = await world.open();
  setLanguage(language);
  page.pick('mirror');
  for (const part of OUTFIT_PARTS) {
    const names = Array.from({ length: WARDROBE[part] }, () => {
      page.press(`${part}.more`);
      return page.items.find(({ id }) => id === part).value;
    });
    expect(new Set(names.filter((name) => name && !name.includes('.'))).size).toBe(WARDROBE[part]);
  }
});

test('Turn shows your back, and the next visit begins with your face', async () => {
  const page = await world.open();
  const facesMirror = () => Math.cos(yawOf(page.drawn.crowd.reflections.standIn.head.rotation) - MIRROR.yaw);
  page.pick('mirror');
  page.press('turn');
  await world.pass(1500);
  expect(facesMirror()).toBeCloseTo(-1);
  page.press('back');
  page.pick('mirror');
  page.frame();
  expect(facesMirror()).toBeCloseTo(1);
});

test('a player keeps their seat and their paused game, and sees the hall meanwhile in spite of the focus view', async () => {
  const page = await world.playing();
  const { cabinet, local } = page.seat;
  page.settings.update({ focusView: true });
  await world.passUntil(() => page.drawn.interior.showQuietPlace.mock.lastCall?.[0] === cabinet);
  page.strike('Escape');
  page.press('more', 'wardrobe', 'hat.more');
  await world.pass(1000);
  expect(outFromMirror(page.body.eye)).toBeGreaterThan(0);
  expect([page.body.watched, page.roster.me.cabinet, page.roster.me.hat]).toEqual([[MIRROR], cabinet, 1]);
  expect(page.drawn.interior.showQuietPlace).toHaveBeenLastCalledWith(null);
  page.press('back', 'back', 'resume');
  await world.pass(1000);
  expect([page.activity, page.seat.local, page.body.place]).toEqual([
    'playing',
    local,
    { kind: 'cabinet', cabinet },
  ]);
  expect(page.drawn.interior.showQuietPlace).toHaveBeenLastCalledWith(cabinet);
});

test('a seat that comes while you dress takes you to it', async () => {
  const page = await world.open();
  page.pick('mirror');
  page.seat.sit(2);
  await world.passUntil(() => page.activity === 'choosing');
  expect([page.body.place, page.menus.isAnyOpen]).toEqual([{ kind: 'cabinet', cabinet: 2 }, false]);
});
