import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyseReplay } from '../../../../engine/index.ts';
import { splitWords } from '../../../../world/cabinet/words/splits.ts';
import { INK } from '../../../../world/render/inks.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const BEST = JSON.parse(readFileSync('tests/fixtures/replays/v1/sprint.json', 'utf8'));
const splitsOf = (page) => page.drawn.cabinets.showRecords.mock.lastCall[0].splits;

test("a sprint races the splits of a best that another device played, and the next races the new best's", async () => {
  const own = { replayId: 'best', name: 'Ada', tag: '', device: 'pad', time: 999_999, place: 1, players: 1 };
  world.api['/api/scores?mode=sprint'] = { allTime: [own], week: [], today: [], own: { allTime: own } };
  world.api['/api/replays/best'] = BEST;
  const page = await world.playing('sprint');
  expect(page.play.bestIn('sprint')).toBe(own.time);
  const { splits: best } = analyseReplay(BEST);
  await world.passUntil(() => page.seat.local.game.tally.lines >= 10, [page]);
  await world.pass(50);
  expect(splitsOf(page)).toEqual({ own: [expect.any(Number)], best });

  await world.passUntil(() => page.activity === 'results' && page.seat.result, [page]);
  const { splits } = analyseReplay(page.seat.local.replay());
  expect([splitsOf(page), splits.at(-1)]).toEqual([{ own: splits, best }, page.seat.result.time]);
  expect(page.text).toMatch(/10 lines [+−].*30 lines [+−].*Keys\/piece \d.*Finesse.*%.*VS score/);
  page.press('retry');
  await world.pass(200);
  expect(splitsOf(page)).toEqual({ own: [], best: splits });
});

test('a split shows its lead once it is past, and until then the time to beat', () => {
  const sprint = { choice: { mode: 'sprint' } };
  expect(splitWords(sprint, { own: [9000, 21_500], best: [10_250, 20_000, 61_000] })).toEqual([
    { caption: '10 · 9.00', figure: '−1.25', colour: INK.good },
    { caption: '20 · 21.50', figure: '+1.50', colour: INK.warning },
    { caption: '30 LINES', figure: '1:01.00', colour: INK.faint },
    { caption: '40 LINES', figure: '–', colour: INK.faint },
  ]);
});
