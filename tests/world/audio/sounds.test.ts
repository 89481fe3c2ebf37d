import { describe, expect, test } from 'vitest';
import { panningOf } from '../../../world/audio/panning.ts';
import { takeName, takesOf } from '../../../world/audio/sounds.ts';
import { SoundPool } from '../../../world/audio/sound-pool.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';

const clear = (lines, spin = 'none', ren = 0, perfect = false) => ({
  kind: 'clear',
  clear: { lines, spin, ren },
  perfect,
});

test.each([
  [{ kind: 'lock', dropped: 0, spin: 'none' }, 'hardDrop 0'],
  [{ kind: 'lock', dropped: null, spin: 'none' }, 'softLock 0'],
  [{ kind: 'lock', dropped: 0, spin: 'full' }, 'hardDrop 0,spin 0'],
  [clear(3), 'clear 2'],
  [clear(4), 'bigClear 0'],
  [clear(1, 'mini'), 'clear 0,spin 0'],
  [clear(2, 'full', 1), 'bigClear 0,spin 0,ren 0'],
  [clear(1, 'none', 99), 'clear 0,ren 19'],
  [clear(2, 'none', 0, true), 'perfectClear 0'],
  [{ kind: 'garbageArrived', lines: 3 }, 'garbageWarning 0'],
  [{ kind: 'garbageArrived', lines: 4 }, 'garbageAlarm 0'],
])('%j sounds as %s', (event, names) => {
  expect(
    takesOf(event)
      .map(([sound, take = 0]) => takeName(sound, take))
      .join(),
  ).toBe(names);
});

describe('panning', () => {
  const seated = { ...CABINET_LAYOUTS[3].playerSpot, focus: 3 };

  test('the focused game is as loud from anywhere', () => {
    expect(panningOf(3, 'own', { ...seated, z: -200 }).gain).toBe(panningOf(3, 'own', seated).gain);
  });

  test('neighbours come up when no game is focused', () => {
    expect(panningOf(4, 'others', { ...seated, focus: null }).gain).toBeGreaterThan(
      panningOf(4, 'others', seated).gain,
    );
  });
});

describe('a pool of two sounds', () => {
  function playAll(alwaysAnswers, requests) {
    const pool = new SoundPool(2, alwaysAnswers);
    const log = [];
    for (const [sound, cabinet, now] of requests) {
      pool.request(sound, cabinet, now, () => {
        log.push(sound);
        return { sound, cabinet, startsAt: now, endsAt: now + 1, stop: () => log.push(`-${sound}`) };
      });
    }
    return log.join(' ');
  }
  const full = [
    ['bigClear', 0, 0],
    ['hardDrop', 1, 0],
  ];

  test.each([
    ['drops a lesser sound', false, ['move', 2, 0.5], ''],
    ['cuts its least for a greater one', false, ['clear', 2, 0.5], ' -hardDrop clear'],
    ['always answers your own key', true, ['move', 2, 0.5], ' -hardDrop move'],
    ['frees the room of sounds that have ended', false, ['move', 2, 1.5], ' move'],
    ['plays a backlog of one sound once', true, ['hardDrop', 1, 0], ''],
  ])('%s', (_name, alwaysAnswers, request, outcome) => {
    expect(playAll(alwaysAnswers, [...full, request])).toBe(`bigClear hardDrop${outcome}`);
  });
});
