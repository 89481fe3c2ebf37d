import { describe, expect, test, vi } from 'vitest';
import { UDORIS_HANDLING } from '../../../../engine/handling.ts';
import * as translate from '../../../../world/text/translate.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

async function inSettings(...path) {
  const page = await world.open();
  page.strike('Escape');
  page.press('settings', ...path);
  return page;
}

test('another language changes the menu, the page and the signs at once', async () => {
  const page = await inSettings('language.less');
  const { signs } = page.drawn;
  const buttons = ['#chat-button', '#hall-button'].map(
    (button) => document.querySelector(button).textContent,
  );
  for (const words of [page.menu.title, ...buttons, ...Object.values(signs).map((sign) => sign.words[0])])
    expect(words).toMatch(/[ぁ-ヿ一-鿿]/);
});

test('a language that could not be fetched is explained once, and comes when the link does', async () => {
  const page = await world.open();
  const change = vi.spyOn(translate, 'changeLanguage').mockRejectedValue(new Error('No network'));
  page.unplug();
  page.settings.update({ language: 'ja' });
  await world.pass(50);
  expect(page.notices).toContain('does not answer');
  page.messages.notices.remove('language');
  page.settings.update({ mono: true });
  await world.pass(50);
  expect(page.notices).not.toContain('does not answer');
  change.mockRestore();
  await world.plugIn(page);
  expect(translate.language()).toBe('ja');
});

test('a handling preset counts from the next game', async () => {
  const page = await inSettings('handling', 'udoris', 'back', 'play');
  page.strike('Enter');
  await world.pass(200);
  expect(page.game.options.handling).toEqual(UDORIS_HANDLING);
});

describe('a key', () => {
  test('is bound by pressing it, and then shows on the panel in the hall', async () => {
    const page = await inSettings('bindings', 'remove.KeyC');
    expect(page.text).toContain('Hold | Add a key');
    page.press('add.hold');
    page.strike('KeyV');
    await world.pass(50);
    expect(page.text).toContain('Hold | V | Add');
    expect(page.drawn.signs.controls.words.join('|')).toContain('Hold|V|');
  });

  test.each([
    ['Esc', (page) => page.strike('Escape'), 50],
    ['Cancel', (page) => page.press('back'), 50],
    ['waiting', () => {}, 6000],
  ])('is no longer waited for after %s', async (_, giveUp, ms) => {
    const page = await inSettings('bindings', 'add.hold');
    giveUp(page);
    await world.pass(ms);
    page.strike('KeyV');
    expect(page.text).toContain('Hold | C | Add');
  });
});
