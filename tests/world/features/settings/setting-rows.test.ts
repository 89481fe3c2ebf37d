import { afterEach, expect, test } from 'vitest';
import { settingRows } from '../../../../world/features/settings/setting-rows.ts';
import { SETTINGS } from '../../../../world/storage/settings.ts';
import { SettingsStore } from '../../../../world/storage/store.ts';
import { CATALOGUES, LANGUAGES, setLanguage } from '../../../../world/text/translate.ts';

afterEach(() => setLanguage('en'));

function menus() {
  const store = new SettingsStore(() => ({ getItem: () => null, setItem() {} }));
  const dials = (page) => settingRows(store, page).flat();
  return { store, dials, dial: (page, id) => dials(page).find((dial) => dial.id === id) };
}

function textKeysOf(schema, key = 'setting') {
  if (schema.entries)
    return Object.entries(schema.entries).flatMap(([name, entry]) => textKeysOf(entry, `${key}.${name}`));
  const { pipe = [], options = [] } = schema.wrapped;
  const isShown = pipe.some(({ metadata }) => metadata?.page);
  return isShown ? [key, ...options.map((option) => `${key}.${option}`)] : [];
}

test.each(LANGUAGES)('%s has a text for each shown setting and option, and none left over', (language) => {
  const written = Object.keys(CATALOGUES[language]).filter((key) => key.startsWith('setting.'));
  expect(written.sort()).toEqual(textKeysOf(SETTINGS).sort());
});

test('says that reduced motion holds the effects at calm, and still lets them be turned off', () => {
  const { store, dial } = menus();
  store.update({ reducedMotion: true });
  expect(dial('look', 'effects').value).toBe('Calm (reduced motion)');
  dial('look', 'effects').step(-1);
  expect(dial('look', 'effects').value).toBe('Off');
});

// A new setting may stand anywhere among these.
test.each([
  [
    'look',
    [
      'theme: Theme, Udoris',
      'ghost: Ghost, 50%',
      'grid: Grid lines, Faint',
      'reducedMotion: Reduced motion, Off',
    ],
  ],
  ['general', ["language: Language / 言語, Browser's"]],
  ['handling', ['das: DAS (delay), 167 ms', 'dropGuard: Drop guard, 100 ms']],
  ['sound', ['master: Everything, 80%', 'others: Other games, 60%', 'mono: Mono, Off']],
  [
    'headset',
    ['scheme: Play by, Stick', 'boardDistance: Board distance, 1.2 m', 'boardSize: Board size, 100%'],
  ],
])('the %s page shows its settings in order', (page, expected) => {
  const shown = menus()
    .dials(page)
    .map(({ id, label, value }) => `${id}: ${label}, ${value}`);
  expect(shown.filter((line) => expected.includes(line))).toEqual(expected);
});

test('a dial changes its own setting by one step, and nothing else', () => {
  const { store, dial } = menus();
  const before = store.value;
  dial('handling', 'das').step(1);
  dial('sound', 'music').step(-1);
  dial('sound', 'mono').step(1);
  dial('headset', 'posture').step(1);
  dial('look', 'theme').step(-1);
  expect(store.value).toEqual({
    ...before,
    handling: { ...before.handling, das: 168 },
    volume: { ...before.volume, music: 0.45 },
    mono: true,
    vr: { ...before.vr, posture: 'seated' },
    theme: 'patterns',
  });
});

test("a slider ends at the schema's limits, and the board's fit cannot be dragged", () => {
  const { store, dial } = menus();
  dial('handling', 'das').track.set(0);
  dial('handling', 'arr').track.set(1);
  for (let press = 0; press < 20; press++) dial('headset', 'boardSize').step(1);
  expect(store.value).toMatchObject({ handling: { das: 17, arr: 200 }, vr: { boardSize: 1.6 } });
  expect(dial('headset', 'boardSize').track).toBeUndefined();
  expect(dial('headset', 'boardDistance').track).toBeUndefined();
});
