import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { winsAfter } from '../../../../engine/match-replay.ts';
import { readReplayFile } from '../../../../engine/replay-file.ts';
import { recordingOf } from '../../../../world/features/replays/recording.ts';
import { BETWEEN_ROUNDS, ReplayViewer } from '../../../../world/features/replays/replay-viewer.ts';
import { SelfPlay } from '../../../support/self-play.ts';

const played = new SelfPlay({ mode: 'marathon', seed: 5 }, 'hard').playUntil(
  (game) => game.tally.pieces === 60,
);

function watch(replay = played.replay) {
  const events = [];
  const viewer = new ReplayViewer(recordingOf(replay, null), [5, 2, 7], {
    game: (_, event) => events.push(event),
    attack: (from, to, lines) => events.push({ kind: 'flight', from, to, lines }),
  });
  let now = 0;
  const playOut = () => {
    while (!viewer.isAtEnd) viewer.update((now += 16.7));
    return viewer.display.snapshot;
  };
  return { viewer, events, playOut };
}

test('played twice, sought backwards and run at ten times the speed, it is the same game', () => {
  const { viewer, playOut } = watch();
  const final = played.game.snapshot();
  expect(playOut()).toEqual(final);
  viewer.togglePause();
  expect(viewer.display.snapshot.pieces).toBe(0);
  expect(playOut()).toEqual(final);
  viewer.seek(viewer.length / 3);
  viewer.speed = 10;
  expect(playOut()).toEqual(final);
  expect(viewer.display.phase).toBe('finished');
});

test('Play at the end starts again, also where the end was sought while paused', () => {
  const { viewer } = watch();
  viewer.togglePause();
  viewer.seek(viewer.length);
  viewer.togglePause();
  for (const now of [0, 100]) viewer.update(now);
  expect([viewer.paused, viewer.time]).toEqual([false, 100]);
});

test('playing makes every event, and seeking none', () => {
  const { viewer, events, playOut } = watch();
  viewer.seek(viewer.length);
  viewer.seek(0);
  expect(events).toEqual([]);
  playOut();
  expect(events.filter(({ kind }) => kind === 'lock')).toHaveLength(60);
});

describe('a match', () => {
  const match = readReplayFile(readFileSync('tests/fixtures/replays/v2/match.json'));
  const displaysOf = (viewer) => [5, 2, 7].map((cabinet) => viewer.displayAt(cabinet));

  test('has its boards in step, each on a cabinet of its own, and any of them in front', () => {
    const { viewer } = watch(match);
    viewer.seek(9000);
    const before = displaysOf(viewer);
    const expected = match.rounds[0].boards.map(({ replay }) => runReplay({ ...replay, end: 9000 }).pieces);
    expect(before.map(({ snapshot, clock }) => [snapshot.pieces, clock()])).toEqual(
      expected.map((pieces) => [pieces, 9000]),
    );
    viewer.bringToFront(2);
    expect([viewer.display.snapshot, viewer.displayAt(0)]).toEqual([before[2].snapshot, null]);
  });

  test("rests on each round's result, goes on by itself, and ends on the set's", () => {
    const { viewer, events, playOut } = watch(match);
    viewer.seek(Infinity);
    const placesOf = () => displaysOf(viewer).map(({ versus }) => versus.place);
    expect(placesOf()).toEqual(match.rounds[0].boards.map(({ place }) => place));
    for (let now = -BETWEEN_ROUNDS; now <= 0; now += 500) {
      expect(viewer.round).toBe(0);
      viewer.update(now);
    }
    expect([viewer.round, placesOf()]).toEqual([1, [0, 0, 0]]);
    viewer.speed = 10;
    playOut();
    expect(displaysOf(viewer).map(({ versus }) => versus.wins)).toEqual(winsAfter(match));
    const flights = events.filter(({ kind }) => kind === 'flight').map(({ lines }) => lines);
    const recorded = match.rounds.slice(1).flatMap(({ attacks }) => attacks.map(([, , , lines]) => lines));
    expect([flights.toSorted(), recorded.length > 0]).toEqual([recorded.toSorted(), true]);
  });
});
