import { expect, test } from 'vitest';
import { Placings, readPlacings } from '../../../../world/features/voice/threads/placings.ts';

const AHEAD = { volume: 1, reach: 0.5, side: 0, behind: 0 };

function rounds() {
  const placings = new Placings();
  const round = (...heard) => {
    heard.forEach((changes, speaker) => placings.add(speaker + 1, { ...AHEAD, ...changes }, false));
    return placings.finish() && readPlacings(placings.numbers);
  };
  round({}, {});
  return round;
}

test.each([{ volume: 0.9 }, { reach: 0.53 }, { side: -0.06 }, { behind: 0.2 }])(
  '%j is sent at once',
  (change) => {
    expect(rounds()({}, change).get(2)).toEqual({ ...AHEAD, ...change });
  },
);

test('so is somebody who is no longer heard', () => {
  expect([...rounds()({}).keys()]).toEqual([1]);
});

test('a change too small to hear is sent late, and then nothing more', () => {
  const round = rounds();
  const sent = Array.from({ length: 30 }, () => round({}, { side: 0.01 }));
  expect(sent[0]).toBe(false);
  expect(sent.filter(Boolean).map((placings) => placings.get(2).side)).toEqual([0.01]);
});
