import { describe, expect, test, vi } from 'vitest';
import { useWiredWorld } from '../app/wired-page.ts';

const world = useWiredWorld();

function click(page, family, code) {
  page.controls.router.press(family, code, page.now);
  page.controls.router.release(code, page.now);
}

async function inHeadset(reach = () => world.open()) {
  const page = await reach();
  page.wearHeadset('stick');
  return page;
}

const type = (...keys) =>
  keys.forEach((key) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code: 'KeyA', bubbles: true })),
  );

describe.each([
  ['controller', 'MainUpper'],
  ['controller', 'OffUpper'],
  ['pad', 'Button9'],
  ['pad', 'Button8'],
])("a %s's %s", (family, code) => {
  test('closes the menu that it opened', async () => {
    const page = await (family === 'pad' ? world.open() : inHeadset());
    const titles = [1, 2].map(() => (click(page, family, code), page.menu?.title));
    expect(titles).toEqual(['MINOHALL', undefined]);
  });
});

test.each([
  ['marathon', 'paused'],
  ['sprint', 'playing'],
])("a pad's Start opens and closes the menu of a %s, and never gives up the seat", async (mode, activity) => {
  const page = await world.playing(mode);
  click(page, 'pad', 'Button9');
  expect([page.activity, page.menus.hasControls]).toEqual([activity, true]);
  click(page, 'pad', 'Button9');
  expect([page.activity, page.menu]).toEqual(['playing', null]);
  page.seat.own.quit();
  await world.passUntil(() => page.activity === 'results');
  click(page, 'pad', 'Button9');
  expect(page.activity).toBe('results');
});

test('somebody who watches has the menu on its button, and chat beside the game', async () => {
  const { board } = world.fake.playing();
  const page = await inHeadset();
  page.pick('cabinet', board.cabinet);
  click(page, 'controller', 'MainUpper');
  expect([page.activity, page.menu.title]).toEqual(['watching', 'MINOHALL']);
  click(page, 'controller', 'MainUpper');
  page.press('chat', 'nice');
  await world.pass(100);
  expect([page.activity, page.messages.chat.shown.at(-1).text]).toEqual(['watching', 'Nice one!']);
  page.press('type');
  expect(page.menu.place).toBe('beside');
  page.press('back', 'back', 'back');
  expect(page.activity).toBe('walking');
});

describe("the hall's keyboard", () => {
  async function chatting() {
    const page = await inHeadset();
    click(page, 'controller', 'MainUpper');
    page.press('chat', 'type');
    return page;
  }
  const said = async (page) => (await world.pass(100), page.messages.chat.shown.at(-1)?.text);

  test('takes a real one, whose space and Enter press no key of its own', async () => {
    const page = await chatting();
    type(...'Hi x', 'Backspace', 'Shift', 'é', '😀', 'Backspace', 'Enter');
    expect(await said(page)).toBe('Hi é');
  });

  test('comes up at the first letter of a real one', async () => {
    const page = await chatting();
    page.press('back');
    type(...'me', 'Enter');
    expect(await said(page)).toBe('me');
  });

  test("takes a real one's paste", async () => {
    const page = await chatting();
    document.dispatchEvent(Object.assign(new Event('paste'), { clipboardData: { getData: () => 'pasted' } }));
    page.press('ok');
    expect(await said(page)).toBe('pasted');
  });

  test('ends a Japanese sentence', async () => {
    const page = await chatting();
    page.press('かな', 'key.は', 'key.い', 'key.、', 'カナ', 'key.ハ', 'key.イ', 'key.。', 'ok');
    expect(await said(page)).toBe('はい、ハイ。');
  });
});

describe('pasting a board', () => {
  const ids = (page) => page.items.map(({ id }) => id);
  async function atPractice(permission) {
    vi.spyOn(navigator.permissions, 'query').mockResolvedValue({ state: permission });
    vi.spyOn(navigator.clipboard, 'readText').mockResolvedValue('v115@bhI8KeAgH');
    const page = await inHeadset(() => world.seated());
    page.press('practice');
    return page;
  }

  test('is offered only once a real keyboard has been seen, where the browser would have to ask', async () => {
    const page = await atPractice('prompt');
    expect(ids(page)).not.toContain('paste');
    type('Shift');
    page.press('paste');
    expect(ids(page)).toContain('erase');
    expect(ids(page)).not.toContain('paste');
  });

  test('works by a key of the panel, where the browser allows it', async () => {
    const page = await atPractice('granted');
    page.press('paste', 'paste');
    await world.pass(50);
    page.press('ok');
    await expect.poll(() => page.seat.practice.setup?.rows).toEqual(['XXXXXXXXX_']);
  });
});
