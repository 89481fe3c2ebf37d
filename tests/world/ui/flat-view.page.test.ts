import { describe, expect, test, vi } from 'vitest';
import { useWiredWorld } from '../app/wired-page.ts';

const world = useWiredWorld();

const elementOf = (name) => document.querySelector(`#menu [data-name="${name}"]`);

/** A finger comes down on a button and lifts `slide` pixels away, and the browser calls that a click. */
function tap(page, name, { slide = 0, detail = 1 } = {}) {
  const button = elementOf(name);
  const send = (type, clientX) => {
    const event = new PointerEvent(type, {
      bubbles: true,
      pointerType: 'touch',
      clientX,
      clientY: 0,
      detail,
    });
    button.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: page.now }));
  };
  send('pointerdown', 0);
  for (const type of ['pointermove', 'pointerup', 'click']) send(type, slide);
}

async function atResults() {
  const page = await world.playing();
  await world.topOut(page);
  await world.passUntil(() => page.activity === 'results');
  return page;
}

describe('a finger', () => {
  test.each([
    [16, 'results'],
    [4, 'playing'],
  ])('that slides %i px on Retry leaves the person at %s', async (slide, activity) => {
    const page = await atResults();
    tap(page, 'retry', { slide });
    await world.pass(100);
    expect(page.activity).toBe(activity);
  });

  test('that is still dropping pieces as the results come up presses nothing', async () => {
    const page = await world.playing();
    await world.topOut(page);
    while (page.activity !== 'results') {
      page.controls.router.tap('hardDrop', page.now);
      await world.pass(50);
    }
    tap(page, 'retry');
    await world.pass(500);
    expect(page.activity).toBe('results');
    tap(page, 'retry');
    await world.pass(100);
    expect(page.activity).toBe('playing');
  });

  test('is offered no keys', async () => {
    const page = await atResults();
    expect(elementOf('retry').textContent).toBe('RetryR');
    tap(page, 'fumen');
    expect(elementOf('retry').textContent).toBe('Retry');
  });
});

test('the second click of a double one steps a dial again, but presses nothing in a menu that the first opened', async () => {
  const page = await world.seated();
  for (const detail of [1, 2]) tap(page, 'level.more', { detail });
  expect(page.settings.value.choice.startLevel).toBe(3);
  tap(page, 'more');
  tap(page, 'back', { detail: 2 });
  expect(page.menu.title).toBe('MINOHALL');
});

test("the keys move the page's own focus, which comes back to where it was left", async () => {
  const page = await world.open();
  const focus = () => [document.activeElement.dataset.name, document.querySelector('.ring').dataset.name];
  page.strike('Escape');
  expect(focus()).toEqual(['play', 'play']);
  page.strike('ArrowDown', 'ArrowDown', 'ArrowRight');
  expect(focus()).toEqual(['people', 'people']);
  page.strike('Enter');
  expect(document.querySelector('[role=dialog]').getAttribute('aria-label')).toMatch(/^People/);
  page.strike('Escape');
  expect(focus()).toEqual(['people', 'people']);
});

test('Enter presses what Tab has reached, once', async () => {
  const page = await world.seated();
  const choose = vi.spyOn(page.seat, 'choose');
  elementOf('dig').focus();
  const enter = new KeyboardEvent('keydown', {
    code: 'Enter',
    key: 'Enter',
    bubbles: true,
    cancelable: true,
  });
  elementOf('dig').dispatchEvent(enter);
  expect([choose.mock.calls.map(([{ mode }]) => mode), enter.defaultPrevented]).toEqual([['dig'], true]);
});

test('a name is text, whatever is in it', async () => {
  world.fake.join({ name: '<img src=x>' });
  const page = await world.open();
  page.strike('Escape');
  page.press('people');
  expect(document.querySelector('#menu').textContent).toContain('<img src=x>');
  expect(document.querySelector('#menu img')).toBeNull();
});

test("a cabinet's menu has its accent, and each mode's card its best", async () => {
  const page = await world.seated();
  page.connection.events.emit('bests', { sprint: 61_234 });
  expect(page.text).toMatch(/Marathon [^|]+ No best yet.*Sprint [^|]+ Best 1:01\.234/);
  expect(document.body.style.getPropertyValue('--accent')).toBe('123 227 106');
});

test('the camera takes no notice of room that is gone again within a frame', async () => {
  const page = await world.seated();
  const placeOfScreen = async () => {
    await world.pass(50);
    return document.body.style.getPropertyValue('--screen-left');
  };
  const before = await placeOfScreen();
  // No observer hears of it, and so none would hear that it had gone.
  const free = document.querySelector('#free');
  vi.spyOn(free, 'getBoundingClientRect').mockReturnValue(new DOMRect(200, 50, 300, 300));
  page.body.keepInView({ left: 0.1, top: 0 });
  expect([before, await placeOfScreen()]).toEqual([expect.stringMatching(/px$/), before]);
});

test('moving, pressing and going back each have their sound', async () => {
  const page = await world.open();
  page.strike('Escape', 'ArrowDown', 'Enter', 'Escape');
  expect(page.sound.audio.cue.mock.calls.map(([name]) => name)).toEqual(['focus', 'select', 'back']);
});
