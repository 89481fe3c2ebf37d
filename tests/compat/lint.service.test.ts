import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

// Otherwise CI=true has the parser read each file from the disk, and not the text that it is given.
const eslint = new ESLint({
  overrideConfig: {
    files: ['**/*.ts'],
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  },
});

/** What the rules name in each line, taken as the text of one of the page's files. */
async function refused(lines, filePath) {
  const [{ messages }] = await eslint.lintText(lines.join('\n'), { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  const ours = messages.filter(({ ruleId }) => ruleId.startsWith('oldest/'));
  return lines.map((_, index) => ours.find(({ line }) => line === index + 1)?.message.split(' is not')[0]);
}

test('scripts are held to the oldest browsers', async () => {
  const cases = [
    ['[1].toReversed();', 'toReversed'],
    ['([1] as readonly number[]).toSpliced(0, 1);', 'toSpliced'],
    ['new Uint32Array(1).toSorted();', 'toSorted'],
    ["URL.canParse('');", 'canParse'],
    ['AbortSignal.any([]);', 'any'],
    ["document.createElement('canvas').checkVisibility();", 'checkVisibility'],
    ['const { size } = new URLSearchParams();', 'size'],
    ["const { 'size': count } = new URLSearchParams();", 'size'],
    ['const { 0: first } = [1];', undefined],
    ['requestIdleCallback(() => {});', 'requestIdleCallback'],
    ['window.requestIdleCallback(() => {});', 'requestIdleCallback'],
    ['new AudioEncoder(null!);', 'AudioEncoder'],
    ['navigator.vibrate(1);', 'vibrate'],
    ['navigator.vibrate?.(1);', undefined],
    ['[1].findLast(Boolean);', undefined],
    ['new Intl.Segmenter();', undefined],
    ['({ toReversed() {} }).toReversed();', undefined],
  ];
  const lines = cases.map(([line]) => line);
  expect(await refused(lines, 'server/protocol/pose.ts')).toEqual(cases.map(([, name]) => name));
});

test('style sheets are held to the oldest browsers', async () => {
  const cases = [
    ['p { height: 100dvh; }', 'dvh'],
    ['p { color: color-mix(in srgb, red, blue); }', 'color-mix()'],
    ['p { field-sizing: content; }', 'field-sizing'],
    ['p { grid-template-rows: subgrid; }', 'grid-template-rows: subgrid'],
    ['p:popover-open { color: red; }', ':popover-open'],
    ['@starting-style { p { color: red; } }', '@starting-style'],
    ['@media (scripting: none) { p { color: red; } }', 'scripting'],
    ['p:has(a) { inset: 0; user-select: none; width: min(1px, 1vh); }', undefined],
  ];
  const lines = cases.map(([line]) => line);
  expect(await refused(lines, 'world/page/page.css')).toEqual(cases.map(([, name]) => name));
});
