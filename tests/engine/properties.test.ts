import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { GameEvent } from '../../engine/game-event.ts';
import { Game } from '../../engine/game.ts';
import { MAX_GAME_TIME, packInput, unpackInput, type Input } from '../../engine/input.ts';
import { Playback } from '../../engine/playback.ts';
import type { Replay } from '../../engine/replay.ts';
import { maskOf } from '../../engine/row.ts';
import { replays, SEEDED } from './arbitrary.ts';
import { replayOf } from './notation.ts';

const stateOf = (game: Game) => ({
  ...game.snapshot(),
  status: game.status,
  time: game.time,
  all: game.field.format(),
});
const cellsIn = (game: Game) =>
  game.field.masks.reduce((sum, mask) => sum + mask.toString(2).split('1').length - 1, 0);

/** Runs a replay in steps of these lengths, round and round, noting each event with its time. */
function runInSteps(replay: Replay, steps: number[]) {
  const playback = new Playback(replay);
  const heard: [number, GameEvent][] = [];
  for (let time = 0, step = 0; time < replay.end; step++) {
    time += steps[step % steps.length];
    playback.seek(time, (event) => heard.push([playback.game.time, event]));
  }
  return { heard, state: stateOf(playback.game) };
}

test('any way of cutting time into steps gives the same game', () => {
  const cuts = fc.oneof(fc.constant([1]), fc.array(fc.integer({ min: 1, max: 600 }), { minLength: 1 }));
  const property = fc.property(replays, cuts, (replay, steps) => {
    expect(runInSteps(replay, steps)).toEqual(runInSteps(replay, [replay.end]));
  });
  fc.assert(property, SEEDED);
});

test('no cell is made or lost, and the piece in play never overlaps one', () => {
  const seen = { cleared: 0, risen: 0 };
  const countable = replays.filter(({ mode }) => !['practice', 'dig', 'relaxed'].includes(mode));
  const property = fc.property(countable, (replay) => {
    let risen = 0;
    const game = new Game(replay, (event) => (risen += event.kind === 'garbageRose' ? event.lines : 0));
    const atStart = cellsIn(game);
    for (const input of replay.events) {
      game.apply(input);
      if (!game.piece) continue;
      expect(cellsIn(game)).toBe(atStart + 4 * game.tally.pieces + 9 * risen - 10 * game.tally.lines);
      expect(game.field.fits(game.piece)).toBe(true);
    }
    seen.cleared += game.tally.lines;
    seen.risen += risen;
  });
  fc.assert(property, SEEDED);
  expect(Math.min(seen.cleared, seen.risen)).toBeGreaterThan(50);
});

test('a snapshot changes only with the revision, and never before the next timer', () => {
  const property = fc.property(replays, (replay) => {
    const game = new Game(replay);
    const picture = () => JSON.stringify([game.snapshot(), game.status]);
    for (const input of replay.events.slice(0, 100)) {
      const [before, revision] = [picture(), game.revision];
      game.advanceTo(Math.min(input[0], game.nextTimerAt() - 1));
      expect(picture()).toBe(before);
      game.apply(input);
      if (game.revision === revision) expect(picture()).toBe(before);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('seeking to and fro, between milliseconds and past either end, finds the game that plain play does', () => {
  const shares = fc.array(fc.double({ min: -0.2, max: 1.2, noNaN: true }), { minLength: 2, maxLength: 6 });
  const property = fc.property(replays, shares, (replay, shares) => {
    const playback = new Playback(replay);
    for (const share of shares) {
      playback.seek(share * replay.end);
      const time = Math.min(replay.end, Math.max(0, Math.floor(share * replay.end)));
      const plain = new Game(replay);
      for (const input of replay.events) if (input[0] <= time) plain.apply(input);
      plain.advanceTo(time);
      expect(stateOf(playback.game)).toEqual(stateOf(plain));
    }
  });
  fc.assert(property, SEEDED);
});

test('a seek tells of each event once', () => {
  const playback = new Playback(replayOf('XXX____XXX >I', '100 L R 200 drop 300 hold hold'));
  const heardBy = (time: number) => {
    const kinds: string[] = [];
    playback.seek(time, ({ kind }) => kinds.push(kind));
    return kinds.join(' ');
  };
  expect([99, 100, 100, 250, 999].map(heardBy)).toEqual([
    '',
    'move move',
    '',
    'lock clear',
    'hold holdRefused',
  ]);
});

test('a packed input unpacks to itself and fits 31 bits', () => {
  const last: Input = [MAX_GAME_TIME, 'garbage', 40];
  expect(packInput(last)).toBeLessThan(2 ** 31);
  const property = fc.property(replays, ({ events }) => {
    expect([...events, last].map(packInput).map(unpackInput)).toEqual([...events, last]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test('a field knows its height and its masks, whatever is done to it', () => {
  const property = fc.property(replays, (replay) => {
    const game = new Game(replay);
    for (const input of replay.events) {
      game.apply(input);
      const { rows, height } = game.field;
      if (height !== rows.findLastIndex(Boolean) + 1) expect.fail(`The height is ${height}`);
    }
    expect([...game.field.masks]).toEqual([...game.field.rows].map(maskOf));
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('a game that is left for a month stands still, and no timer that was never set goes off', () => {
  const game = new Game({ mode: 'relaxed', seed: 1 });
  const before = game.snapshot();
  game.advanceTo(31 * 24 * 60 * 60 * 1000);
  expect([game.status, game.snapshot()]).toEqual(['playing', before]);
});

test('a time that is no number advances nothing', () => {
  const game = new Game({ mode: 'marathon', seed: 1 });
  game.advanceTo(NaN);
  expect([game.status, game.time]).toEqual(['playing', 0]);
});
