import { afterEach, expect, test, vi } from 'vitest';
import { PATTERNS } from '../../../../world/features/feats/patterns.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const PERFECT = { rows: ['ZZZ____ZZZ'], queue: 'IOO' };

afterEach(() => ['vibrate', 'getGamepads'].forEach((name) => delete navigator[name]));
const offer = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true })[name];

/** Its first turn fetches the feats. */
async function begun(page) {
  await world.passUntil(() => page.seat.local?.phase === 'playing');
  await world.pass(50);
  page.tap('cw', 'ccw');
  await vi.dynamicImportSettled();
  return page;
}

async function practising(setup) {
  const page = await world.seated();
  page.seat.startFrom(setup, 'classic');
  return begun(page);
}

const touch = (page, ...buttons) => {
  page.controls.router.use('touch');
  for (const button of buttons) page.controls.router.tap(button, page.now);
};
const aurasOf = (page) => page.drawn.cabinets.effects.aura.mock.calls.map(([kind]) => kind);
const saidTo = (page) => page.drawn.cabinets.say.mock.calls.map(([, { headline }]) => headline);

test('a wall is knocked on reaching it and at each press, and leant on while the key is held', async () => {
  const page = await practising({ queue: 'I' });
  const { knock, lean } = page.drawn.cabinets.spring;
  const knocksAfter = async (...codes) => {
    page.strike(...codes);
    await world.pass(100);
    return knock.mock.calls.map(([side]) => side);
  };
  expect(await knocksAfter('ArrowLeft', 'ArrowLeft')).toEqual([]);
  expect(await knocksAfter('ArrowLeft')).toEqual([-1]);
  expect(await knocksAfter('ArrowLeft')).toEqual([-1, -1]);
  page.keyEvent('keydown', 'ArrowRight');
  await world.pass(1500);
  expect([await knocksAfter(), lean.mock.lastCall]).toEqual([[-1, -1, 1], [1]]);
  page.keyEvent('keyup', 'ArrowRight');
  await world.pass(50);
  expect(lean).toHaveBeenLastCalledWith(0);
});

test('a phone plays a pattern through, and lesser ones do not break into it', async () => {
  const vibrate = offer('vibrate', vi.fn());
  const page = await practising(PERFECT);
  touch(page, 'hardDrop');
  vibrate.mockClear();
  await world.pass(200);
  touch(page, 'hardDrop');
  await world.pass(1000);
  expect([page.game.tally.pieces, vibrate.mock.calls.length]).toEqual([2, PATTERNS.perfect.beats.length - 1]);
});

test.each([
  ['a pause', (page) => page.seat.pause()],
  ['a hidden tab', (page) => page.setHidden(true)],
  ['standing up', (page) => page.seat.stand()],
  ['turning it off', (page) => page.settings.update({ haptics: 'off' })],
])('%s stops a pattern at once', async (_, interrupt) => {
  const vibrate = offer('vibrate', vi.fn());
  const page = await practising(PERFECT);
  touch(page, 'hardDrop');
  vibrate.mockClear();
  interrupt(page);
  await world.pass(1000);
  expect(vibrate.mock.calls).toEqual([[0]]);
});

test('only the pad in hand rumbles, by the setting, and nothing does for a keyboard', async () => {
  const vibrate = offer('vibrate', vi.fn());
  const pads = [0, 1].map((index) => ({
    ...{ index, mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array(17).fill({ value: 0 }) },
    vibrationActuator: { playEffect: vi.fn() },
  }));
  offer('getGamepads', () => pads);
  const page = await practising({ queue: 'OOOO' });
  const dropButton = Number(/\d+/.exec(page.settings.value.bindings.pad.hardDrop[0])[0]);
  for (const haptics of ['strong', 'light', 'off']) {
    page.settings.update({ haptics });
    for (const value of [1, 0]) {
      pads[1].buttons[dropButton] = { value };
      await world.pass(200);
    }
  }
  page.settings.update({ haptics: 'strong' });
  page.strike('Space');
  const [idle, felt] = pads.map(({ vibrationActuator }) => vibrationActuator.playEffect.mock.calls);
  expect([page.game.tally.pieces, idle, felt.length, vibrate.mock.calls]).toEqual([4, [], 2, []]);
  expect(felt[1][1].strongMagnitude).toBeLessThan(felt[0][1].strongMagnitude / 2);
});

test('a best is marked once it is saved, and in the next game once as the score passes it', async () => {
  const page = await begun(await world.playing());
  await world.passUntil(() => page.game.tally.lines > 0, [page]);
  await world.topOut(page);
  await world.pass(2000);
  expect([page.seat.result.personalBest, aurasOf(page)]).toEqual([true, ['chevrons']]);
  const { score } = page.seat.result;
  page.play.bestIn = () => score;
  page.seat.start();
  await world.passUntil(() => page.seat.local.phase === 'playing');
  expect(saidTo(page)).toHaveLength(1);
  await world.passUntil(() => page.game.tally.score > 2 * score, [page]);
  expect(saidTo(page)).toEqual(['Personal best!', 'Personal best!']);
});

test('a best is the one that stands as the score passes it, though it was saved after the game began', async () => {
  const page = await begun(await world.playing());
  page.play.bestIn = () => 1;
  page.seat.start();
  await world.pass(500);
  await world.passUntil(() => page.seat.local.phase === 'playing');
  page.play.bestIn = () => 1e6;
  await world.passUntil(() => page.game.tally.score > 1, [page]);
  await world.pass(50);
  expect(saidTo(page)).toEqual([]);
  const { score } = page.game.tally;
  page.play.bestIn = () => score;
  await world.passUntil(() => page.game.tally.score > score, [page]);
  await world.pass(50);
  expect(saidTo(page)).toHaveLength(1);
});

test('a headset is felt while its browser hides the page', async () => {
  const page = await practising({ queue: 'OO' });
  const pulse = vi.fn();
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  for (const [name, value] of Object.entries({ isOn: true, isLifted: false, worn: { pulse } }))
    vi.spyOn(page.vr, name, 'get').mockReturnValue(value);
  page.controls.router.use('headset');
  page.controls.router.tap('hardDrop', page.now);
  vi.restoreAllMocks();
  expect(pulse).toHaveBeenCalled();
});

test.each([
  ['dealt', 'burst', 'K.O.! Bo', 'knockOut'],
  ['suffered', 'cracks', 'Knocked out', 'knockedOut'],
])('a knock-out that is %s is seen, said and heard', async (way, aura, words, cue) => {
  const page = await world.open();
  const bo = world.fake.join({ name: 'Bo' });
  bo.send('challenge', { player: page.roster.me.netId, terms: { firstTo: 5 } });
  await world.pass(100);
  page.click('#challenge-yes');
  await world.pass(200);
  for (const entrant of [bo, page.connection])
    entrant.send('ready', { ready: true, handling: page.settings.value.handling });
  await begun(page);
  if (way === 'dealt') world.fake.topOut(bo);
  else while (page.seat.local.phase === 'playing') page.tap('hardDrop');
  await world.pass(500);
  expect([aurasOf(page), saidTo(page)]).toEqual([[aura], [words]]);
  expect(page.sound.audio.cue).toHaveBeenCalledWith(cue, page.seat.cabinet);
});
