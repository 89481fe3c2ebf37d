import { describe, expect, test, vi } from 'vitest';
import { finesseUnder } from '../../../../engine/finesse.ts';
import { analyseReplay } from '../../../../engine/index.ts';
import { replayOf } from '../../../../engine/record.ts';
import { DEFAULT_BINDINGS, KEYBOARD_PRESETS } from '../../../../world/input/bindings.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const refereeOf = (page) => world.fake.hall.cabinets.seats.get(page.socket.person).referee;
const targetOf = (page) => page.seat.display.marker.piece;
const weakOf = () =>
  Object.values(JSON.parse(localStorage.getItem('minohall.finesse'))?.places ?? {}).filter(
    (place) => place.wasMissed,
  );

async function loaded() {
  await world.pass(50);
  await vi.dynamicImportSettled();
  await world.pass(100);
}

async function train() {
  const page = await world.seated();
  page.press('finesse');
  await loaded();
  page.press('train');
  await world.passUntil(() => page.activity === 'playing');
  return page;
}

async function place(page, wasted = []) {
  page.strike(...wasted);
  for (const press of finesseUnder(page.game.rules.kicks).keysFor(targetOf(page))) {
    const [code] = DEFAULT_BINDINGS.keyboard[press.replace('Wall', '')];
    page.keyEvent('keydown', code);
    if (press.endsWith('Wall')) await world.pass(400);
    page.keyEvent('keyup', code);
  }
  page.strike('Space');
  await world.pass(50);
}

function point(page, scheme) {
  page.wearHeadset(scheme);
  page.controls.router.use('headset');
  page.play.resume();
  page.director.update();
}

describe('a fault', () => {
  /** A T to the left wall, pointing right, by taps. */
  const fumble = (page, turn = 'KeyX') => page.strike(turn, ...Array(4).fill('ArrowLeft'), 'Space');
  const practise = () => world.playing('practice', { setup: { queue: 'TT' } });

  test('in practice shows the shorter keys as they are bound, and a clean piece shows nothing', async () => {
    const page = await practise();
    page.strike('Space');
    expect(page.notices).toBe('');
    page.settings.update({
      bindings: { ...DEFAULT_BINDINGS, keyboard: { ...KEYBOARD_PRESETS.standard, cw: ['KeyG'] } },
    });
    fumble(page, 'KeyG');
    expect(page.notices).toBe('Shorter for that T: turn right (G), hold left');
  });

  test.each([
    ['with the setting off', async () => Object.assign(await practise(), { tips: false })],
    ['in a ranked game', () => world.playing('marathon')],
  ])('%s is only noted for the trainer', async (_, start) => {
    const page = await start();
    page.settings.update({ finesseTips: page.tips ?? true });
    fumble(page);
    expect([page.notices, weakOf().length]).toEqual(['', 1]);
  });

  test.each([
    ['stick', true],
    ['ray', false],
    ['hands', false],
    ['gaze', false],
  ])(
    'by %s in a headset is judged: %s, on the page, by the referee and in the replay',
    async (scheme, isJudged) => {
      const page = await practise();
      point(page, scheme);
      for (const button of ['left', 'left', 'left', 'hardDrop']) page.controls.router.tap(button, page.now);
      expect(page.game.tally.pieces).toBe(1);
      expect([page.notices !== '', weakOf().length > 0]).toEqual([isJudged, isJudged]);
      page.seat.own.quit();
      await world.passUntil(() => page.seat.result);
      const { game, log, analyst } = refereeOf(page);
      const faults = [analyst.effort.faults, analyseReplay(replayOf(game, log)).finesseFaults];
      expect([...faults, analyseReplay(page.seat.local.replay()).finesseFaults]).toEqual(
        Array(3).fill(Number(isJudged)),
      );
      expect(page.text).toMatch(isJudged ? /4\.00 \| .* 0%/ : /– \| Finesse –/);
    },
  );
});

describe('the trainer', () => {
  test('goes on for more pieces than a well holds, on an empty one, as the referee agrees', async () => {
    const page = await train();
    for (let piece = 0; piece < 60; piece++) await place(page);
    expect([page.menu.title, page.game.field.height]).toEqual(['60 in a row', 0]);
    await world.pass(100);
    const { game } = refereeOf(page);
    expect([game.status, game.tally.pieces, game.field.height]).toEqual(['playing', 60, 0]);
  });

  test('takes a piece back until it is right, and shows the keys meanwhile', async () => {
    const page = await train();
    const target = targetOf(page);
    expect(page.text).toContain('Fill the outline');
    await place(page, ['ArrowLeft', 'ArrowRight']);
    expect(page.text).toMatch(/^Presses: \d, fewest: \d \| (tap|hold|turn|just)/);
    page.strike('KeyC', ...Array(5).fill(target.x > 4 ? 'ArrowLeft' : 'ArrowRight'), 'Space');
    await world.pass(50);
    expect(page.menu.title).toBe('Not on the outline');
    expect([targetOf(page), page.game.piece.type, page.game.tally.pieces]).toEqual([target, target.type, 0]);
    await place(page);
    expect([page.game.tally.pieces, weakOf().length]).toEqual([1, 1]);
    expect(page.text).toContain('Accuracy 0%');
  });

  test('starts a piece again unjudged, on Retry and after a reload', async () => {
    const first = await train();
    first.strike('ArrowLeft', 'KeyR');
    await place(first);
    first.strike('ArrowLeft');
    await world.pass(100);
    const page = await world.reload(first);
    await loaded();
    page.press('resume');
    await world.pass(50);
    await place(page);
    expect(page.game.tally.pieces).toBe(2);
    page.strike('Escape');
    page.press('leave');
    await world.passUntil(() => page.activity === 'choosing');
  });

  test('says why it is not offered to somebody who points, and judges nobody who takes to pointing', async () => {
    const page = await train();
    point(page, 'hands');
    page.controls.router.tap('hardDrop', page.now);
    await world.pass(50);
    expect([page.menu.title, page.game.tally.pieces, weakOf()]).toEqual(['Pointing is not judged', 0, []]);
    page.press('pause', 'leave');
    await world.passUntil(() => page.activity === 'choosing');
    page.press('finesse');
    await loaded();
    expect(page.text).toContain('no presses to count');
    expect(page.items.map(({ id }) => id)).not.toContain('train');
  });
});
