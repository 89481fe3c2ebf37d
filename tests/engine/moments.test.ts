import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyseReplay } from '../../engine/analyse-replay.ts';
import { Game } from '../../engine/game.ts';
import { momentsOf } from '../../engine/moments.ts';
import { PIECE_TYPES } from '../../engine/piece.ts';
import { Playback } from '../../engine/playback.ts';
import { Queue } from '../../engine/queue.ts';
import { setupContinuing, setupFrom } from '../../engine/setup-from.ts';
import { played } from './played.ts';

const FOLDER = 'tests/fixtures/replays/v1';
const REPLAYS = readdirSync(FOLDER)
  .map((name) => [name, JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'))])
  .filter(([, { events }]) => events);

test.each(REPLAYS)(
  'the moments of %s are its placements, each from a time when a piece is in play',
  (_, replay) => {
    const moments = momentsOf(replay, (game) => game.field.format());
    expect(moments).toMatchObject(analyseReplay(replay).placements);
    const playback = new Playback(replay);
    for (const { start, time, seen } of moments.filter(({ start, time }) => start < time)) {
      playback.seek(start);
      expect([playback.game.piece !== null, playback.game.field.format()], `${start}-${time}`).toEqual([
        true,
        seen,
      ]);
    }
  },
);

test('after a clear that takes time, the next moment starts when the rows have gone', () => {
  const replay = played({ rows: ['XXX____XXX'], queue: 'IO' }, ['', '>>>'], { mode: 'relaxed' });
  expect(momentsOf(replay, () => null).map(({ start, time }) => [start, time])).toEqual([
    [0, 100],
    [378, 500],
  ]);
});

test('a piece that an undo brings back starts again, and garbage is counted at the lock that raised it', () => {
  const undone = momentsOf(played({ queue: 'IO' }, ['', '<u>']), (game) => game.piece.type);
  expect(undone.map(({ start, seen, piece }) => [start, seen, piece.x])).toEqual([
    [0, 'I', 4],
    [300, 'I', 5],
  ]);
  const versus = played({}, ['', '<<<<<<'], { mode: 'versus' });
  versus.events.unshift([0, 'garbage', 3]);
  expect(momentsOf(versus, () => null).map(({ rose }) => rose)).toEqual([0, 3]);
});

test('a set-up goes on with the same board, hold and pieces, up to the end of a bag', () => {
  const playback = new Playback(played({ queue: 'TT' }, ['<<<', 'c>>>', '', 'x']));
  playback.seek(Infinity);
  const { game } = playback;
  const setup = setupContinuing(game, 10);
  const next = new Game({ mode: 'practice', seed: 99, setup });
  expect(next.snapshot()).toMatchObject({ ...game.snapshot(), pieces: 0 });
  expect(setup.queue.slice(1, 11)).toBe(new Queue(1, 'TT').peek(16).slice(6).join(''));
  expect([...setup.queue.slice(-7)].sort()).toEqual([...PIECE_TYPES].sort());
});

test('a set-up from what is shown leaves out the rows that are being cleared', () => {
  const playback = new Playback(
    played({ rows: ['XXX____XXX', 'X_XXXXXXXX'], queue: 'IOSZJL' }, [''], { mode: 'relaxed' }),
  );
  playback.seek(150);
  expect(setupFrom(playback.game.snapshot())).toEqual({ rows: ['X_XXXXXXXX'], queue: 'OSZJL' });
});
