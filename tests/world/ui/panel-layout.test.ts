import { expect, test } from 'vitest';
import { button, heading, tabs } from '../../../world/ui/menu.ts';
import { layOut, PANEL } from '../../../world/ui/panel/layout.ts';
import { measure } from './panel.ts';

const item = (id, label = id) => button(id, label, () => {});
const ids = Array.from({ length: 32 }, (_, index) => `row${index}`);
const LONG = {
  title: 'Long',
  tabs: tabs(['tab'], 'tab', String, () => {}),
  rows: ids.map((id) => [item(id)]),
  footer: [[item('go')]],
};
const namesIn = ({ hotspots }) => hotspots.map(({ name }) => name);

test('rows that do not fit go on pages, each with the tabs and the footer', () => {
  const pages = [0, 1, 2, 3].map((page) => layOut(LONG, { measure, page }));
  expect(pages.flatMap(namesIn).filter((name) => name.startsWith('row'))).toEqual(ids);
  for (const page of pages) {
    expect(namesIn(page)).toEqual(expect.arrayContaining(['tab', 'go', 'page.more']));
    expect(Math.max(...page.hotspots.map(({ y, height }) => y + height))).toBeLessThan(PANEL.maxHeight);
  }
});

test("the page follows a stick's focus, and the last page goes with its rows", () => {
  expect(namesIn(layOut(LONG, { measure, page: 0, follow: 'row31' }))).toContain('row31');
  expect(namesIn(layOut({ ...LONG, rows: LONG.rows.slice(0, 2) }, { measure, page: 3 }))).toEqual([
    'tab',
    'row0',
    'row1',
    'go',
  ]);
});

test('a heading never ends a page, and those of tiles give way to save one', () => {
  for (let before = 6; before < 16; before++) {
    const rows = [...LONG.rows.slice(0, before), heading('Head'), ...LONG.rows.slice(before)];
    const pages = [0, 1].map((page) => layOut({ rows }, { measure, page }));
    expect(namesIn(pages.find(({ boxes }) => boxes.some(({ text }) => text === 'Head')))).toContain(
      ids[before],
    );
  }
  const tiles = (count) =>
    ids.slice(0, count).flatMap((id) => [heading('Head'), [{ ...item(id), shape: 'tile' }]]);
  const [few, many] = [3, 7].map((count) => layOut({ rows: tiles(count) }, { measure }));
  expect([few, many].map(({ boxes }) => boxes.some(({ text }) => text === 'Head'))).toEqual([true, false]);
  expect(namesIn(many)).toEqual(ids.slice(0, 7));
});

test('a row breaks before its words are cut', () => {
  const { boxes, arrangement } = layOut(
    { rows: [['a', 'b', 'c'].map((id) => item(id, id.repeat(25)))] },
    { measure },
  );
  expect(arrangement.map((line) => line.map(({ id }) => id).join(''))).toEqual(['ab', 'c']);
  expect(boxes.flatMap(({ text }) => text ?? []).join('')).toHaveLength(75);
});
