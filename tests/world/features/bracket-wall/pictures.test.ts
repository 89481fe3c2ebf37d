import { afterEach, expect, test } from 'vitest';
import { MOST_COMPETITORS } from '../../../../server/protocol/tournaments.ts';
import { BracketPainter, PAGE_TIME } from '../../../../world/features/bracket-wall/painter.ts';
import {
  columnsOf,
  fixturesOn,
  MOST,
  pagesThatMatter,
  Tree,
} from '../../../../world/features/bracket-wall/tree-pages.ts';
import { PANELS } from '../../../../world/floor-plan/layout.ts';
import { ATLAS_CELLS } from '../../../../world/render/glyph-atlas.ts';
import { CAP_HEIGHT, GLYPH_EM } from '../../../../world/render/glyph-painter.ts';
import { namerAmong } from '../../../../world/text/names.ts';
import { setLanguage } from '../../../../world/text/translate.ts';
import { sampleBracket } from '../../../support/tournament-night.ts';
import { headlessSign, overlapping, recordingSign } from '../../render/headless.ts';

afterEach(() => setLanguage('en'));

const idsOf = (fixtures) => [...new Set(fixtures.map(({ id }) => id))].sort((a, b) => a - b);
const SIZES = Array.from({ length: MOST_COMPETITORS - 1 }, (_, index) => index + 2);

test.each(['single', 'double'])(
  'every set of any %s elimination is on a page that holds it, and no bye is',
  async (format) => {
    for (const people of SIZES) {
      const { fixtures } = await sampleBracket({
        people,
        format,
        played: people % 3 ? people % 20 : 0,
        seed: people,
      });
      const pages = new Tree(fixtures).pages();
      const shown = pages.flatMap(fixturesOn).filter(({ part, round }) => part !== 'final' || round === 1);
      expect(idsOf(shown).length, `${people}`).toBe(format === 'single' ? people - 1 : 2 * people - 2);
      expect(shown.filter(({ state }) => state === 'skipped')).toEqual([]);
      for (const page of pages) {
        expect(columnsOf(page)).toBeLessThanOrEqual(MOST.columns);
        expect(page.reduce((sum, { rows }) => sum + rows, 0)).toBeLessThanOrEqual(MOST.rows);
        for (const { nodes } of page)
          expect(
            overlapping(nodes.map(({ column, row }) => ({ x: column, y: row, width: 1, height: 1 }))),
          ).toEqual([]);
      }
      const ready = (some) => idsOf(some.filter(({ state }) => state === 'ready'));
      expect(ready(pagesThatMatter(pages).flatMap(fixturesOn))).toEqual(ready(fixtures));
    }
  },
);

test("a club's double elimination is one page, and a large one comes down to its last rounds", async () => {
  const pagesOf = async (options) =>
    pagesThatMatter(new Tree((await sampleBracket({ format: 'double', ...options })).fixtures).pages());
  expect((await pagesOf({ people: 11 })).map((page) => fixturesOn(page).length)).toEqual([20]);
  const [last, ...others] = await pagesOf({ people: 64, played: Infinity });
  expect([fixturesOn(last).some(({ part }) => part === 'final'), others]).toEqual([true, []]);
});

/** The first sets or tries are called: the very first still waits, and the rest are on. */
function callsIn({ fixtures, competitors, phase }) {
  const due =
    fixtures.length > 0
      ? fixtures.filter(({ state }) => state === 'ready')
      : competitors.map(({ id }) => ({ id: 0, sides: [id] }));
  return due.slice(0, phase === 'running' ? 4 : 0).map(({ id, sides }, index) => ({
    ...{ netId: index, fixture: id, phase: index ? 'playing' : 'calling', endsAt: 75_000 },
    sides: sides.map((competitor, side) => ({ competitor, cabinet: 2 * index + side })),
  }));
}

/** Sixteen kanji each, and none shared. */
const longName = (index) =>
  String.fromCodePoint(...Array.from({ length: 16 }, (_, at) => 0x4e00 + 16 * index + at));
/** The stage's seats and the middle of the floor are further, but anybody can walk up to this. */
const READING_DISTANCE = 4.5;

test.each([
  ...[2, 11, 64].flatMap((people) => [
    ['double', people, 1],
    ['double', people, Infinity],
    ['single', people, null],
  ]),
  ['single', 33, 5],
  ['roundRobin', 12, 9],
  ['roundRobin', 64, 40],
  ['sprint', 64, 70],
  ['ultra', 3, Infinity],
])(
  '%s for %i after %s: long names stay apart, on the wall, readable and within the atlas',
  async (format, people, played) => {
    const sample = await sampleBracket({ format, people, played, title: 'W'.repeat(32) });
    const bracket = {
      ...sample,
      competitors: sample.competitors.map((each, index) => ({ ...each, name: longName(index) })),
    };
    const { width, height } = PANELS.bracket;
    for (const [page, language] of ['en', 'ja', 'en'].entries()) {
      setLanguage(language);
      const [recording, sign] = [recordingSign(PANELS.bracket), headlessSign(PANELS.bracket)];
      for (const each of [recording.sign, sign])
        new BracketPainter(each).paint(bracket, callsIn(bracket), namerAmong, page * PAGE_TIME);
      const labels = recording.labels.filter(({ text }) => text);
      expect(overlapping(labels)).toEqual([]);
      const isOff = (box) =>
        Math.abs(box.x) + box.width / 2 > width / 2 || Math.abs(box.y) + box.height / 2 > height / 2;
      expect([...labels, ...recording.plates].filter(isOff)).toEqual([]);
      const drawn = sign.labels.filter((label) => label.width > 0);
      const smallest = Math.min(...drawn.map(({ scale }) => scale * GLYPH_EM * CAP_HEIGHT));
      expect((Math.atan(smallest / READING_DISTANCE) * 180) / Math.PI).toBeGreaterThan(0.6);
      expect(new Set(drawn.flatMap(({ glyphs }) => glyphs)).size).toBeLessThan(ATLAS_CELLS / 2);
    }
  },
);

test("a call's cabinets and time are marked, and it is painted again only as the seconds go", async () => {
  const bracket = await sampleBracket({ people: 8, played: 1 });
  const { sign, labels } = recordingSign(PANELS.bracket);
  const painter = new BracketPainter(sign);
  const wordsAt = (time) => (
    painter.paint(bracket, callsIn(bracket), namerAmong, time),
    labels.splice(0).map(({ text }) => text)
  );
  expect(wordsAt(0)).toEqual(expect.arrayContaining(['Quarter-final', 'Final', '▶1·2', '1:15']));
  expect(wordsAt(400)).toEqual([]);
  expect(wordsAt(1000)).toContain('1:14');
});
