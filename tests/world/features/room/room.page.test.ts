import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CABINET_LAYOUTS } from '../../../../world/floor-plan/layout.ts';
import { LANGUAGES } from '../../../../world/text/translate.ts';
import { layOut } from '../../../../world/ui/panel/layout.ts';
import { Rig } from '../../../../world/xr/rig.ts';
import { useWiredWorld } from '../../app/wired-page.ts';
import { measure } from '../../ui/panel.ts';
import { passthroughSession } from '../../xr/real-room.ts';
import { Night } from '../tournament/night.ts';

// Building eight cabinets for each page would be most of this file's time. The browser's test draws them.
vi.mock('../../../../world/hall/lone-cabinet.ts', () => ({
  LoneCabinet: class {
    ready() {}
    show() {}
  },
}));

const world = useWiredWorld();
const QUEST = 'Mozilla/5.0 (Linux; Android 12; Quest 3) OculusBrowser/33.0 Mobile VR Safari/537.36';
const PHONE = 'Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36';

function offer(userAgent = QUEST, modes = ['immersive-ar']) {
  const xr = { isSessionSupported: async (mode) => modes.includes(mode) };
  vi.stubGlobal('navigator', { userAgent, xr, languages: ['en'] });
}

/** The real `Room` in a stand-in for the headset, which tells the page what the real one would. */
async function enter(page, { placed = true } = {}) {
  const { vr } = page;
  const xr = passthroughSession();
  vi.spyOn(vr, 'putOn').mockImplementation(async (openRoom) => {
    const rig = new Rig();
    const room = openRoom({ ...xr, rig });
    const truePose = { head: rig.inHall(rig.head), left: null, right: null };
    vr.headset = {
      ...{ phase: 'on', rig, room, truePose, wearer: { scheme: 'stick' }, pulse() {} },
      goTo: (place) => room.goTo(place),
      recentre: () => room.recentre(),
      update: () => room.track(xr.frame),
      leave: () => ((vr.headset = null), vr.events.emit('change')),
      get pose() {
        return room.standIn({ ...truePose, head: rig.inHall(rig.head) });
      },
    };
    room.goTo(page.body.place);
    vr.events.emit('change');
  });
  page.click('#enter-room');
  await vi.dynamicImportSettled();
  await world.pass(150);
  if (placed && page.items.some(({ id }) => id === 'bring')) page.press('done');
  return vr.worn.room;
}

async function inRoom(options, pageOptions) {
  offer();
  const page = await world.open(pageOptions);
  return Object.assign(page, { room: await enter(page, options) });
}

function expectShown({ room, seclusion }, cabinet) {
  expect([seclusion.retreat, seclusion.cabinet]).toEqual(['room', cabinet]);
  const { x, z } = room.rig.pointInRoom(CABINET_LAYOUTS[cabinet].screen.centre);
  expect([x, z]).toEqual([expect.closeTo(room.site.x), expect.closeTo(room.site.z)]);
}

function sitOthers(count) {
  return Array.from({ length: count }, (_, cabinet) => {
    const person = world.fake.join();
    person.send('sit', { cabinet });
    return person;
  });
}

test.each([
  ['a headset with passthrough', QUEST, ['immersive-ar'], true],
  ['one without', QUEST, [], false],
  ['a phone', PHONE, ['immersive-ar'], false],
])('%s is offered it, or not', async (_, agent, modes, isOffered) => {
  offer(agent, modes);
  const page = await world.open();
  await vi.dynamicImportSettled();
  page.strike('Escape');
  const button = document.querySelector('#enter-room');
  expect([!button.hidden, page.text.includes('Play in my room')]).toEqual([isOffered, isOffered]);
});

test('a refusal is told, and takes no seat', async () => {
  offer();
  const page = await world.open();
  vi.spyOn(page.vr, 'putOn').mockRejectedValue(new Error('busy'));
  page.click('#enter-room');
  await vi.dynamicImportSettled();
  await world.pass(100);
  expect([page.notices, page.activity]).toEqual([
    expect.stringContaining('could not start (busy)'),
    'walking',
  ]);
});

test('entering takes a seat and asks where the cabinet goes, once; keys can place it', async () => {
  const page = await inRoom({ placed: false }, { stored: { focusView: true } });
  expect([page.activity, page.menu.title]).toEqual(['choosing', 'Place your cabinet']);
  page.press('table');
  const before = page.room.site;
  page.press('size.more', 'height.more', 'distance.more', 'sideways.less', 'turn.more');
  const { site } = page.room;
  const changes = ['size', 'y', 'z', 'x', 'yaw'].map((field) => Math.sign(site[field] - before[field]));
  expect(changes).toEqual([1, 1, 1, -1, -1]);
  page.strike('Escape');
  await world.pass(100);
  expect(page.menu.title).toMatch(/^Cabinet/);
  expectShown(page, page.seat.cabinet);

  await page.vr.leave();
  await world.pass(100);
  expect([page.seclusion.retreat, page.body.targets.isThere]).toEqual(['focus', null]);
  expect((await enter(page, { placed: false })).site).toEqual(site);
  expect(page.menu.title).toMatch(/^Cabinet/);
  page.press('more', 'recentre');
  expect(page.menu.title).toBe('Place your cabinet');
});

test.each([
  ['marathon', 'Place your cabinet'],
  ['sprint', undefined],
])('a %s is kept, and is covered only if it has paused', async (mode, title) => {
  offer();
  const page = await world.playing(mode);
  const { game } = page;
  await enter(page, { placed: false });
  expect([page.game === game, page.menu?.title]).toEqual([true, title]);
});

test('a full hall shows the queue, and the cabinet that comes free takes the same spot', async () => {
  const others = sitOthers(8);
  const page = await inRoom();
  expect(page.text).toContain('number 1 in the queue');
  others[6].send('stand', null);
  await world.pass(200);
  expect([page.activity, page.seat.cabinet]).toEqual(['choosing', 6]);
  expectShown(page, 6);
});

test('somebody who stands up can watch, go to the stage and sit again, and is seen at each', async () => {
  const [other] = sitOthers(1);
  other.send('start', null);
  const page = await inRoom();
  const own = page.seat.cabinet;
  const distanceTo = (cabinet) => {
    const [{ x, z }, spot] = [page.body.pose().head.position, CABINET_LAYOUTS[cabinet].playerSpot];
    return Math.hypot(x - spot.x, z - spot.z);
  };
  expect(distanceTo(own)).toBeCloseTo(0);
  page.press('stand');
  await world.pass(150);
  expect(page.activity).toBe('standing');
  expectShown(page, own);
  expect(distanceTo(own)).toBeGreaterThan(0.6);
  page.strike('Escape');
  page.press('watch');
  await world.pass(150);
  expect([page.activity, distanceTo(0) < 1.6]).toEqual(['watching', true]);
  expectShown(page, 0);
  const { centre } = CABINET_LAYOUTS[1].screen;
  const hidden = {
    origin: { ...centre, x: 0, z: 0 },
    direction: { x: centre.x / 7.4, y: 0, z: centre.z / 7.4 },
  };
  expect(page.body.targets.along(hidden)).toBe(null);
  page.press('more', 'stage');
  await world.pass(150);
  expect([page.activity, page.body.pose().head.position.z < 0]).toEqual(['atStage', true]);
  expectShown(page, page.programme.stage.left < 0 ? 0 : page.programme.stage.left);
  page.press('more', 'play');
  await world.pass(150);
  expectShown(page, page.seat.cabinet);
});

test('somebody who is stood up for the queue keeps the sight of their cabinet', async () => {
  sitOthers(7);
  const page = await inRoom();
  // The others are as idle, and go first.
  for (let waiting = 0; waiting < 8; waiting++) world.fake.join().send('sit', { cabinet: null });
  for (let waits = 0; page.activity !== 'standing' && waits < 100; waits++) {
    world.fake.pass(5000);
    page.receive();
    await world.pass(50);
  }
  expect([page.notices, page.text]).toEqual([
    expect.stringContaining('queue'),
    expect.stringContaining('Play now'),
  ]);
  expectShown(page, 7);
});

test('a replay shows on the same spot', async () => {
  const page = await inRoom();
  page.press('stand');
  await page.replays.openFile(
    new File([readFileSync('tests/fixtures/replays/v1/sprint.json', 'utf8')], 'game.json'),
  );
  await world.pass(100);
  expect(page.activity).toBe('replay');
  expectShown(page, page.replays.viewer.cabinet);
});

test('the wardrobe stands a figure by the cabinet, and a lost link leaves the cabinet there', async () => {
  const page = await inRoom();
  const { add } = page.drawn.crowd;
  page.press('more', 'wardrobe');
  await world.pass(100);
  const avatar = add.mock.results.at(-1).value;
  expect(avatar.figure.showAt).toHaveBeenCalled();
  expectShown(page, page.seat.cabinet);
  page.press('back');
  const { cabinet } = page.seat;
  page.unplug();
  await world.pass(3000);
  expect(avatar.dispose).toHaveBeenCalledOnce();
  expectShown(page, cabinet);
  await world.plugIn(page);
  expectShown(page, page.seat.cabinet);
});

test("a tournament's call is answered from the room, and its cabinet takes the same spot", async () => {
  offer();
  const before = async ({ page }) => {
    page.room = await enter(page);
    page.press('stand');
    await world.pass(100);
    page.seat.sit(7);
    await world.pass(100);
  };
  const night = await Night.started(world, {}, { before });
  const { page } = night;
  await night.pass(100);
  expectShown(page, 7);
  page.press('answerCall', 'understood');
  await night.until(() => page.seat.local?.phase === 'playing');
  expectShown(page, 3);
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('its menus are one page each, with every word whole', async () => {
    const page = await inRoom({ placed: false }, { stored: { language } });
    const expectWhole = () => {
      const wide = (words, size) => measure(words, size) * (language === 'ja' ? 2 : 1.15);
      const { hotspots, boxes } = layOut(page.menu, { measure: wide });
      expect(hotspots.map(({ name }) => name)).not.toContain('page.more');
      expect(boxes.map(({ text }) => text).join('|') + page.text).not.toMatch(/…|[{}]|NaN|undefined\w/);
    };
    page.press('table', ...Array(8).fill('size.less'));
    expect(page.items.some(({ tone }) => tone === 'warning')).toBe(true);
    for (const scheme of ['stick', 'hands', 'gaze']) {
      page.vr.headset.wearer.scheme = scheme;
      expectWhole();
    }
    page.press('done', 'stand');
    await world.pass(150);
    expectWhole();
  });
});
