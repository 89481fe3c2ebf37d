import { expect, test } from 'vitest';
import { countLock, newTally } from '../../../../engine/scoring.ts';
import { Passage } from '../../../../world/features/journey/passage.ts';
import { stopOf } from '../../../../world/features/journey/route.ts';
import { DEFAULT_SETTINGS, REALMS } from '../../../../world/storage/settings.ts';

const stopAt = (mode, snapshot, wishes = {}, startLevel = 1) =>
  stopOf({ choice: { mode, startLevel }, snapshot }, { ...DEFAULT_SETTINGS, ...wishes });

/** The stop after each line, by the engine's own count of levels. */
function marathon(startLevel, lines) {
  const tally = newTally(startLevel, true);
  return Array.from({ length: lines }, () => {
    countLock(tally, 1, 'none');
    return { ...stopAt('marathon', tally, {}, startLevel), level: tally.level, lines: tally.lines };
  });
}

test('a marathon leaves the hall within its first level, and goes twice round, each place building to its height', () => {
  const stops = marathon(1, 2000);
  const arrivals = stops.filter(({ realm }, index) => index > 0 && realm !== stops[index - 1].realm);
  expect(arrivals.map(({ realm }) => realm)).toEqual([...REALMS, ...REALMS]);
  expect(arrivals.slice(0, 4).map(({ lines }) => lines)).toEqual([4, 30, 100, 280]);
  for (const { lines, realm } of arrivals) expect(stops[lines - 2].next).toBe(realm);
  for (const { lines, heat } of arrivals.slice(1)) {
    expect(stops[lines - 2].heat).toBeGreaterThan(0.95);
    expect(heat).toBeLessThan(0.7);
  }
  expect(stops.find(({ level }) => level === 19).heat).toBeGreaterThan(0.85);
});

test('a marathon from a higher level starts where that level is', () => {
  expect([2, 5, 10, 15, 20].map((level) => marathon(level, 1)[0].realm)).toEqual([
    'sea',
    'clouds',
    'orbit',
    'clouds',
    'orbit',
  ]);
});

test('the relaxed mode tours unless told otherwise, and other games stay unless told otherwise', () => {
  expect([0, 20, 40, 60, 80].map((lines) => stopAt('relaxed', { lines }).realm)).toEqual([...REALMS, 'sea']);
  expect(stopAt('relaxed', { lines: 90 }, { relaxedRealm: 'clouds' })).toEqual({
    realm: 'clouds',
    next: null,
    heat: 1,
  });
  expect(stopAt('relaxed', { lines: 9 }, { relaxedRealm: 'hall', realm: 'sea' }).realm).toBe(null);
  expect([{}, { realm: 'orbit' }].map((wishes) => stopAt('sprint', { lines: 9 }, wishes).realm)).toEqual([
    null,
    'orbit',
  ]);
});

test('whenever the goal changes, what is drawn is swapped only in full haze, and the goal is reached', () => {
  for (let patience = 1; patience < 400; patience += 7) {
    const passage = new Passage();
    for (const [goal, frames] of [
      ['sea', patience],
      ['orbit', patience],
      [null, patience],
      ['clouds', 600],
      ['sea', patience],
      [null, 600],
    ]) {
      for (let frame = 0; frame < frames; frame++) {
        const was = passage.shown;
        passage.advance(goal, 1 / 60);
        if (passage.shown !== was)
          expect([passage.veil, passage.reveal, passage.haze.blend]).toEqual([1, 0, 1]);
      }
      if (frames === 600)
        expect(passage).toMatchObject({ shown: goal, veil: goal ? 1 : 0, reveal: goal ? 1 : 0 });
    }
  }
});

test('a place that is left and chosen again comes back in its own colours', () => {
  for (let patience = 1; patience < 200; patience += 7) {
    const passage = new Passage();
    for (const [goal, frames] of [
      ['sea', 600],
      ['orbit', patience],
      ['sea', 600],
    ])
      for (let frame = 0; frame < frames; frame++) passage.advance(goal, 1 / 60);
    expect(passage).toMatchObject({ shown: 'sea', reveal: 1, haze: { to: 'sea', blend: 1 } });
  }
});
