import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUES } from '../../world/text/translate.ts';
import { walkMenus, WINDOWS } from '../menus/walk.ts';
import { chromiumPath } from '../support/chromium.ts';
import { useHall } from './hall.ts';

const HEADSET_ONLY = [['teaching.title']];
const FLAT_ONLY = [['share.copyThis']];
const LONGEST_WALK = 480_000;

const hall = useHall();

/** For each menu or question in the source, the keys of the texts that its title may be. */
function titlesInSource() {
  const files = readdirSync('world', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const source = files.map((name) => readFileSync(`world/${name}`, 'utf8')).join('\n');
  const calls = [...source.matchAll(/(?:title: |\.page\(\s*)t\(([^)]*)\)/g)];
  return calls
    .map(([, call]) => [...call.matchAll(/'([\w.]+)'/g)].map(([, key]) => key))
    .map((keys) => keys.filter((key) => key in CATALOGUES.en && !key.startsWith('screen.')))
    .filter((keys) => keys.length > 0);
}

function expectAllMet(words, { but }) {
  const wasSeen = (key) => words.some((seen) => seen.includes(CATALOGUES.en[key].split('{')[0]));
  const missed = titlesInSource().filter((keys) => !keys.some(wasSeen));
  expect(missed, 'no link leads to these menus: add each to tests/menus/situations.ts').toEqual(but);
}

test.skipIf(!chromiumPath)(
  'in any window or language, no menu is cut, overlapped, too small, over a well or out of reach',
  async () => {
    const visitor = await hall.visitor({ bare: true, resolution: 0.05 });
    const { faults, deepest, words } = await walkMenus(visitor, hall.server, { windows: WINDOWS });
    expect(faults).toEqual([]);
    expect(deepest.length, `presses to ${deepest.join(' ')}`).toBeLessThanOrEqual(3);
    expectAllMet(words, { but: HEADSET_ONLY });
  },
  LONGEST_WALK,
);

test.skipIf(!chromiumPath)(
  "nor is any on a headset's panel",
  async () => {
    const visitor = await hall.visitor({
      headset: { drawing: false },
      viewport: { width: 320, height: 200 },
    });
    await visitor.enterVr();
    await visitor.headset.useHands();
    // A board to paste is asked for only where there is a real keyboard.
    await visitor.page.keyboard.press('Shift');
    const { faults, words } = await walkMenus(visitor, hall.server);
    expect(faults).toEqual([]);
    expectAllMet(words, { but: FLAT_ONLY });
  },
  LONGEST_WALK,
);
