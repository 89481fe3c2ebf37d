import { describe, expect, test } from 'vitest';
import { DEFAULT_HANDLING } from '../../../../engine/handling.ts';
import { TestWell } from '../../../../world/features/settings/test-well.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

async function atHandling() {
  const page = await world.open({ stored: { reducedMotion: true } });
  page.strike('Escape');
  page.press('settings', 'handling');
  return page;
}

const valueOf = (name) => document.querySelector(`input[data-name="${name}"]`).value;
const wellOf = (page) => JSON.stringify(page.items.find(({ kind }) => kind === 'picture'));

describe('a number that is typed', () => {
  test.each([
    ['das.ms', '120', 120, '7.2'],
    ['das.ms', ' １２０ｍｓ ', 120, '7.2'],
    ['das.frames', '7', 117, '7'],
    ['das.frames', '5,5', 92, '5.5'],
    ['das.frames', '５。５F', 92, '5.5'],
  ])('in %s as "%s" is %i ms and %s frames', async (name, typed, ms, frames) => {
    const page = await atHandling();
    expect(await page.fill(name, typed)).toBe('');
    expect([page.settings.value.handling.das, valueOf('das.ms'), valueOf('das.frames')]).toEqual([
      ms,
      `${ms}`,
      frames,
    ]);
  });

  test.each([
    ['das.ms', '16', 'from 17 to 500 milliseconds'],
    ['das.frames', '31', 'from 1 to 30 frames'],
    ['arr.ms', '', 'from 0 to 200'],
    ['arr.ms', '-1', 'from 0 to 200'],
    ['arr.ms', '1e2', 'from 0 to 200'],
  ])('in %s as "%s" is refused with its range, and stays there to be mended', async (name, typed, range) => {
    const page = await atHandling();
    expect(await page.fill(name, typed)).toContain(range);
    await world.pass(400);
    expect([page.settings.value.handling, valueOf(name)]).toEqual([DEFAULT_HANDLING, typed]);
  });

  test('that was refused gives way to a value that is set beside it', async () => {
    const page = await atHandling();
    await page.fill('das.ms', '6');
    await page.fill('das.frames', '6');
    expect([valueOf('das.ms'), document.querySelector('.fault')]).toEqual(['100', null]);
    await page.fill('das.ms', '6');
    page.press('das.more');
    expect([valueOf('das.ms'), document.querySelector('.fault')]).toEqual([
      `${page.settings.value.handling.das}`,
      null,
    ]);
  });

  test("on a headset's number pad replaces the old one", async () => {
    const page = await atHandling();
    page.wearHeadset('stick');
    page.press('arr.frames', 'key.0', 'key..', 'key.5', 'ok');
    await world.pass(50);
    expect([page.settings.value.handling.arr, page.menu.title]).toEqual([8, 'Settings · Handling']);
  });
});

describe('the test well', () => {
  const columnOf = ({ rows }) => Math.min(...rows.map((row) => row.indexOf('T')).filter((x) => x >= 0));

  test('moves its piece as the handling says, and has it back after a drop', () => {
    const handling = { ...DEFAULT_HANDLING, das: 100, arr: 50 };
    const well = new TestWell(handling, 0);
    well.button('left', true, 0);
    const columns = [99, 100, 149, 150].map((now) => (well.update(handling, false, now), columnOf(well)));
    expect(columns).toEqual([2, 1, 1, 0]);
    well.button('left', false, 160);
    well.button('hardDrop', true, 170);
    expect(well.rows).toEqual(new TestWell(handling, 0).rows);
  });

  test('shows a change by itself', () => {
    const [slow, quick] = [400, 50].map((das) => {
      const handling = { ...DEFAULT_HANDLING, das };
      const well = new TestWell(DEFAULT_HANDLING, 0);
      for (const now of [0, 300]) well.update(handling, true, now);
      return columnOf(well);
    });
    expect([slow, quick]).toEqual([2, 0]);
  });

  test("takes the person's own keys until Esc, and none reaches a game that runs behind it", async () => {
    const page = await world.playing('sprint');
    page.settings.update({ reducedMotion: true });
    page.strike('Escape');
    page.press('more', 'settings', 'handling', 'try');
    await world.pass(50);
    const [before, { x }] = [wellOf(page), page.game.piece];
    page.strike('ArrowLeft');
    expect([wellOf(page) === before, page.game.piece.x]).toEqual([false, x]);
    page.strike('Escape');
    expect([page.controls.context, page.menu.title]).toEqual(['menu', 'Settings · Handling']);
  });

  test('repeats for as long as a finger holds its button', async () => {
    const page = await atHandling();
    const send = (type) =>
      document.querySelector('[data-name="try.right"]').dispatchEvent(new PointerEvent(type));
    const pictures = new Set();
    send('pointerdown');
    for (let beat = 0; beat < 10; beat++) {
      if (beat === 4) send('pointerup');
      await world.pass(50);
      pictures.add(wellOf(page));
    }
    // The press, and the repeats at 167 and 200 ms, which fall in one beat.
    expect(pictures.size).toBe(2);
  });
});
