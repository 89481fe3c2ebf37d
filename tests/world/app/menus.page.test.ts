import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../world/text/translate.ts';
import { layOut, PANEL } from '../../../world/ui/panel/layout.ts';
import { measure } from '../ui/panel.ts';
import { useWiredWorld } from './wired-page.ts';

const world = useWiredWorld();

const rowsOf = ({ menu }) => menu.rows.map((row) => row.map(({ id }) => id).join(' ')).filter(Boolean);

test("the features' buttons make up the main menu, by where the person is", async () => {
  const page = await world.open();
  page.strike('Escape');
  const always = ['chat people microphone voice hall', 'wardrobe devices settings', 'profile scores ratings'];
  expect(rowsOf(page)).toEqual(['play watch stage learn', 'drills finesse tournament', ...always]);
  page.press('play');
  await world.pass(50);
  page.wearHeadset('stick');
  page.press('more');
  expect(rowsOf(page)).toEqual(['learn drills finesse tournament', ...always, 'recentre leaveVr']);
});

describe.each(LANGUAGES)('in %s and a headset', (language) => {
  test.each([
    'lesson',
    'practice paste',
    ...[
      '',
      'chat',
      'chat type',
      'people',
      'voice',
      'scores',
      'ratings',
      'hall',
      'hall code',
      'wardrobe',
      'wardrobe rename',
    ].map((path) => `more ${path}`),
    'more settings',
  ])('the menu at "%s" fits the panel, has all its words, and Esc goes back from it', async (path) => {
    const page = await world.seated({ stored: { language } });
    page.wearHeadset('stick');
    const names = path.trim().split(' ');
    page.press(...names.slice(0, -1));
    const before = page.text;
    page.press(names.at(-1));
    expect(page.text).not.toBe(before);
    expect(page.text).not.toMatch(/undefined|NaN|[{}]/);
    expect(layOut(page.menu, { measure }).height).toBeLessThanOrEqual(PANEL.maxHeight);
    page.strike('Escape');
    expect(page.text).toBe(before);
  });
});
