import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { CABINETS } from '../../../../server/protocol/limits.ts';
import { cellsOf } from '../../../../engine/piece.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

describe("the cabinet's menu", () => {
  test('starts a marathon at the level that was picked, and keeps the choice', async () => {
    const page = await world.seated();
    page.press('level.less');
    expect(page.text).toContain('Start level VM');
    page.press('start');
    await world.pass(100);
    expect([page.game.options.startLevel, page.settings.value.choice.vm]).toEqual([20, true]);
    expect(page.sound.audio.setMusic).toHaveBeenLastCalledWith('vm', 'vm');
  });

  test.each([
    ['marathon', ['level', 'start']],
    ['sprint', ['start']],
    ['practice', ['rules', 'gravity', 'edit', 'paste', 'start']],
    ['versus', ['open']],
  ])('gives %s its own options alone', async (mode, ids) => {
    const page = await world.seated();
    page.press(mode);
    const options = page.items.filter(({ id, isTab }) => id && !isTab).map(({ id }) => id);
    expect(options).toEqual(['learn', 'drills', 'finesse', ...ids, 'more', 'stand']);
  });

  test('practises a pasted board without gravity, with the same pieces at a retry, until it is emptied', async () => {
    const page = await world.seated();
    page.press('practice', 'gravity', 'paste');
    expect(await page.answer('nonsense')).toMatch(/neither a fumen/);
    expect(await page.answer('v115@bhI8KeAgH')).toBe('');
    page.press('start');
    await world.pass(100);
    const { options } = page.game;
    expect(options).toMatchObject({ gravity: false, setup: { rows: ['XXXXXXXXX_'] } });
    page.strike('KeyR');
    await world.pass(100);
    expect(page.game.options).not.toBe(options);
    expect(page.game.options).toEqual(options);
    page.strike('Escape');
    page.press('quit');
    await world.pass(100);
    page.press('change');
    await world.pass(100);
    page.press('empty', 'start');
    await world.pass(100);
    expect(page.game.options.setup).toBeUndefined();
  });
});

describe('the pause menu', () => {
  test('counts the pauses down, lets the last one choose, and then says that the game is not ranked', async () => {
    const page = await world.playing();
    const said = [];
    for (let pause = 0; pause < 12; pause++) {
      page.seat.pause();
      await world.pass(500);
      said.push(page.text);
      page.seat.resume();
      await world.pass(500);
    }
    expect(
      said
        .slice(0, 10)
        .map((text) => /score counts.*Pauses left: (\d)/.exec(text)[1])
        .join(''),
    ).toBe('9876543210');
    expect(said[10]).toMatch(/End the game now and your score counts.*Resume, unranked/);
    expect(said[11]).toMatch(/Not ranked: the game was paused too often/);
    expect(said[11]).not.toMatch(/counts|Pauses left/);
  });

  test('is back after a reload, with the score so far', async () => {
    const before = await world.playing();
    await world.passUntil(() => before.game.tally.score > 0, [before]);
    before.strike('Escape');
    await world.pass(500);
    const page = await world.reload(before);
    expect(page.text).toMatch(new RegExp(`^Paused \\| Score ${before.game.tally.score} `));
  });

  test.each([
    ['sprint', /Only a finished game is ranked/],
    ['ultra', /End game \| Your score counts however you leave\. \| (?!Pauses)/],
    ['practice', /^Paused \| Undo/],
  ])('says what is true of %s', async (mode, words) => {
    const page = await world.playing(mode);
    page.strike('Escape');
    expect(page.text).toMatch(words);
  });
});

describe('the results', () => {
  test('give the score and a new best, and the key for a retry works', async () => {
    const page = await world.playing();
    await world.passUntil(() => page.game.tally.score > 0, [page]);
    await world.topOut(page);
    await world.passUntil(() => page.activity === 'results');
    expect(page.text).toMatch(
      new RegExp(
        `^Marathon · Game over \\| Ada · Score ${page.game.tally.score} \\| New personal best! .*Retry`,
      ),
    );
    page.strike('KeyR');
    await world.pass(100);
    expect([page.activity, page.game.tally.pieces]).toEqual(['playing', 0]);
  });

  test('wait for the referee while the link is down, and keep the game until then', async () => {
    const page = await world.playing();
    page.unplug();
    await world.topOut(page);
    await world.passUntil(() => page.activity === 'results');
    expect(page.text).toContain('It goes to the referee if the connection is back');
    expect(() => page.press('change')).toThrow('There is no change');
    await world.plugIn(page);
    page.press('change');
    await world.pass(100);
    expect(page.activity).toBe('choosing');
  });

  test('of a lost practice game offer to undo the loss', async () => {
    const page = await world.playing('practice');
    await world.topOut(page);
    await world.passUntil(() => page.activity === 'results');
    page.press('undo');
    expect(page.activity).toBe('playing');
  });
});

describe('in a headset', () => {
  test('the first start with each way of playing teaches it, and no later one', async () => {
    const page = await world.seated();
    page.wearHeadset('stick');
    page.press('start');
    expect(page.text).toMatch(/^How to play \|.* Stick: move/);
    page.press('understood');
    await world.pass(100);
    expect([page.activity, page.menu]).toEqual(['playing', null]);
    page.strike('KeyR');
    expect(page.menu).toBeNull();
    page.wearHeadset('hands');
    page.press('retry');
    expect(page.text).toMatch(/^How to play \|.* Pinch/);
  });

  test('bare hands get a button to pause with', async () => {
    const page = await world.seated({ stored: { hintsSeen: ['teach.hands'] } });
    page.wearHeadset('hands');
    page.press('start');
    await world.pass(100);
    expect([page.text, page.controls.context]).toEqual(['Pause', 'playing']);
    page.press('pause');
    expect(page.activity).toBe('paused');
  });

  test.each(['hands', 'gaze'])(
    '%s gets buttons to turn 180° and undo, where the mode has them',
    async (scheme) => {
      const page = await world.playing('sprint');
      page.wearHeadset(scheme);
      await world.pass(50);
      expect(page.items.map(({ id }) => id)).toEqual(['pause', 'flip']);
      page.press('flip');
      expect(page.game.piece.rotation).toBe(2);

      page.settings.update({ choice: { ...page.settings.value.choice, mode: 'practice' } });
      page.seat.start();
      await world.pass(100);
      page.tap('hardDrop');
      expect(page.game.tally.pieces).toBe(1);
      page.press('undo');
      expect(page.game.tally.pieces).toBe(0);
    },
  );
});

test('a direction that is held through a retry goes on moving the piece', async () => {
  const page = await world.playing();
  page.keyEvent('keydown', 'ArrowLeft');
  const before = page.game;
  page.strike('KeyR');
  await world.pass(600);
  expect(page.game).not.toBe(before);
  expect(Math.min(...cellsOf(page.game.piece).map(([x]) => x))).toBe(0);
});

test('somebody in the queue is told their place, may leave it, and is called from another tab', async () => {
  const sitters = Array.from({ length: CABINETS }, () => world.fake.playing());
  const page = await world.seated();
  expect(page.captions.hint).toBe('Every cabinet is taken. You are number 1 in the queue.');
  page.strike('Escape');
  expect(page.text).toContain('Leave the queue');
  page.setHidden(true);
  sitters[0].send('stand');
  await world.pass(100);
  expect([document.title, page.notices]).toEqual(['▶ Your turn! · Minohall', 'It is your turn.']);
  page.setHidden(false);
  expect(document.title).toBe('Minohall');
});

test.each([
  ['accept', ['XXXXXX'.padStart(10, '_')]],
  ['back', undefined],
])("a solver's finished clear is offered as a puzzle, and %s answers", async (answer, rows) => {
  const page = await world.seated();
  page.press('practice', 'paste');
  await page.answer(encoder.encode([{ field: Field.create('IIIIXXXXXX') }]));
  expect(page.items.map(({ id, text }) => id ?? text).slice(-3)).toEqual(['I', 'accept', 'back']);
  page.press(answer);
  expect([page.menu.title, page.seat.practice.setup?.rows]).toEqual(['Cabinet 4', rows]);
});
