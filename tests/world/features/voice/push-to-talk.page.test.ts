import { expect, test } from 'vitest';
import { browser, sending, shown, useVoiceWorld } from './voice-world.ts';

const { settle, speaking } = useVoiceWorld();
const PUSH = { stored: { voice: { mode: 'push' } } };

test('push-to-talk sends while the key is down, through the opening of a menu, and not after a blur', async () => {
  const page = await speaking(PUSH);
  expect([...shown(), sending()]).toEqual(['ready', false, 'nothing']);
  page.keyEvent('keydown', 'KeyM');
  page.strike('Escape');
  await settle();
  expect([...shown(), sending()]).toEqual(['live', true, 'everything']);
  window.dispatchEvent(new Event('blur'));
  await settle();
  expect([...shown(), sending()]).toEqual(['ready', false, 'nothing']);
});

test("with push-to-talk the page's button is held to talk, and tapped to turn off", async () => {
  const page = await speaking(PUSH);
  const point = (type, timeStamp) =>
    document
      .querySelector('#microphone-button')
      .dispatchEvent(Object.defineProperty(new Event(type), 'timeStamp', { value: timeStamp }));
  for (const [heldFor, status] of [
    [2000, 'ready'],
    [100, 'off'],
  ]) {
    point('pointerdown', 0);
    expect(sending()).toBe('everything');
    point('pointerup', heldFor);
    page.click('#microphone-button');
    expect([shown()[0], sending()]).toEqual([status, 'nothing']);
  }
});

test("a menu's push-to-talk button does not stay down when the menu is closed under the finger", async () => {
  const page = await speaking(PUSH);
  page.strike('Escape');
  page.press('voice');
  document.querySelector('[data-name="push"]').dispatchEvent(new PointerEvent('pointerdown'));
  await settle();
  expect(sending()).toBe('everything');
  page.strike('Escape');
  await settle();
  expect(sending()).toBe('nothing');
});

test('echo turns it to push-to-talk, once', async () => {
  const page = await speaking();
  browser.worker.tell({ kind: 'echo' });
  expect([page.notices, sending()]).toEqual([expect.stringContaining('Headphones'), 'nothing']);
  page.strike('Escape');
  page.press('voice', 'mode.more');
  browser.worker.tell({ kind: 'echo' });
  expect(sending()).toBe('speech');
});
