import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effortIn, formOf } from '../../engine/effort.ts';
import { Field } from '../../engine/field.ts';
import { finesseUnder } from '../../engine/finesse.ts';
import { analyseReplay, runReplay } from '../../engine/index.ts';
import { moved, PIECE_TYPES } from '../../engine/piece.ts';
import { RULE_SET_NAMES, ruleSetOf } from '../../engine/rule-sets.ts';
import { replays, SEEDED } from './arbitrary.ts';
import { replayOf } from './notation.ts';

test.each([
  ['a drop from the spawn', '>T', 'drop', 0, 0],
  ['three taps to the wall', '>T', 'L*3 drop', 3, 1],
  ['a hold to the wall', '>T', '+L 900 -L drop', 1, 1],
  ['three turns for one', '>J', 'cw*3 drop', 3, 1],
  ['a flip for two turns', '>J', 'flip drop', 1, 2],
  ['an S turned to the same cells', '>S', 'cw cw drop', 2, 0],
  ['a soft drop', '>T', '+soft 200 -soft L drop', 1, null],
])('%s', (_, setup, script, presses, fewest) => {
  expect(analyseReplay(replayOf(setup, script)).placements).toMatchObject([{ presses, fewest }]);
});

test('rates count attack and dug rows, and keys count every press', () => {
  const analysis = analyseReplay(replayOf('XXXXXXXXX_*4 X_XXXXXXXX >I', 'cw R*5 drop 2000'));
  expect(analysis).toMatchObject({
    piecesPerSecond: 0.5,
    attackPerMinute: 120,
    vsScore: 400,
    keysPerPiece: 7,
    finesseFaults: 1,
  });
});

test('a malformed replay is refused as runReplay refuses it', () => {
  expect(() => analyseReplay({ ...replayOf('', ''), seed: -1 })).toThrow('Malformed replay: seed');
});

test('any game without undo has a placement for each piece, and their lines are its lines', () => {
  const withoutUndo = replays.filter(({ events }) => events.every(([, kind]) => kind !== 'undo'));
  fc.assert(
    fc.property(withoutUndo, (replay) => {
      const [{ placements }, { pieces, lines }] = [analyseReplay(replay), runReplay(replay)];
      expect([placements.length, placements.reduce((sum, each) => sum + each.lines, 0)]).toEqual([
        pieces,
        lines,
      ]);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('a sprint has a split at the clear that reaches each ten lines, and no other mode has any', () => {
  const fixture = (mode) => JSON.parse(readFileSync(`tests/fixtures/replays/v1/${mode}.json`, 'utf8'));
  const { placements, splits, finesse, finesseFaults } = analyseReplay(fixture('sprint'));
  const linesBy = (time) =>
    placements.reduce((sum, placed) => sum + (placed.time <= time ? placed.lines : 0), 0);
  expect(splits).toEqual(
    [10, 20, 30, 40].map((lines) => placements.find(({ time }) => linesBy(time) >= lines).time),
  );
  expect(finesse).toBe(1 - finesseFaults / placements.filter(({ fewest }) => fewest !== null).length);
  for (const mode of ['dig', 'marathon']) expect(analyseReplay(fixture(mode)).splits).toEqual([]);
});

test('a pointed game plays the same, and has no keys or finesse to lower those of other games', () => {
  const [keyed, pointed] = [{}, { pointed: true }].map((options) => replayOf('>T', 'L*3 drop', options));
  expect(runReplay(pointed)).toEqual(runReplay(keyed));
  expect(analyseReplay(pointed)).toMatchObject({
    placements: [{ presses: 3, fewest: null }],
    ...{ keysPerPiece: 0, finesse: null, finesseFaults: 0 },
  });
  const game = { time: 1000, pieces: 10, attack: 0, dug: 0 };
  const games = [
    { ...game, keys: 30, judged: 10, faults: 1 },
    { ...game, keys: 0, judged: 0, faults: 0 },
  ];
  expect(formOf(effortIn(games))).toMatchObject({ keysPerPiece: 3, finesse: 0.9 });
});

test.each(RULE_SET_NAMES)('under %s rules, the keys taught for each of the 162 places reach it', (rules) => {
  const finesse = finesseUnder(ruleSetOf({ rules }).kicks);
  const ways = PIECE_TYPES.flatMap((type) => finesse.waysOf(type));
  expect([ways.length, Math.max(...ways.map(({ keys }) => keys.length))]).toEqual([162, 4]);
  const scripts = { left: 'L', right: 'R', leftWall: '+L ~400 -L', rightWall: '+R ~400 -R' };
  for (const { piece, keys } of ways) {
    const script = `${keys.map((press) => scripts[press] ?? press).join(' ')} drop`;
    const replay = replayOf(`>${piece.type}`, script, { mode: 'practice', rules });
    const field = new Field();
    field.place(moved(piece, 0, -field.dropDistance(piece)));
    expect(runReplay(replay).rows).toEqual(field.format());
    expect(analyseReplay(replay).placements).toMatchObject([{ presses: keys.length, fewest: keys.length }]);
    expect(keys.join()).not.toMatch(/\b(\w+),\1,\1\b/);
  }
});
