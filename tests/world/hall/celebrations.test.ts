import { describe, expect, it } from 'vitest';
import { Celebrations, CREST_GAP } from '../../../world/hall/celebrations.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { FlashLimit } from '../../../world/render/flash-limit.ts';

/** The cabinets celebrated, in order, and how long each lasted. */
function runs(celebrations, until) {
  const shown = [];
  let previous = null;
  for (let now = 0; now < until; now += 10) {
    const celebration = celebrations.at(now);
    if (celebration && !previous) shown.push({ cabinet: celebration.cabinet, lasted: 0 });
    if (celebration) shown.at(-1).lasted += 10;
    previous = celebration;
  }
  return shown;
}

describe('celebrations', () => {
  it('makes more of a record, shows it first and never drops it', () => {
    const celebrations = new Celebrations(new FlashLimit());
    celebrations.add(1, 'tetris', 0);
    celebrations.add(2, 'record', 0);
    celebrations.add(3, 'record', 0);
    const records = runs(celebrations, 20_000);
    expect(records.map(({ cabinet }) => cabinet)).toEqual([2, 3]);

    celebrations.add(1, 'tSpin', 0);
    expect(runs(celebrations, 20_000)[0].lasted).toBeLessThan(records[0].lasted / 1.5);
  });

  it('shows a feat that came during another after it', () => {
    const celebrations = new Celebrations(new FlashLimit());
    celebrations.add(1, 'tetris', 0);
    celebrations.add(5, 'tSpin', 1000);
    expect(runs(celebrations, 20_000).map(({ cabinet }) => cabinet)).toEqual([1, 5]);
  });

  it.each([
    [0, 0],
    [-6, 4],
    [0, -9],
  ])('flashes at most three times a second at (%d, %d), with eight games that never stop', (x, z) => {
    const celebrations = new Celebrations(new FlashLimit());
    const flashes = [];
    let passed = 0;
    for (let now = 0; now < 60_000; now += 10) {
      if (now % 50 === 0) celebrations.add((now / 50) % 8, now % 7000 < 200 ? 'record' : 'tetris', now);
      const shown = celebrations.at(now);
      if (!shown) {
        passed = 0;
        continue;
      }
      const { centre } = CABINET_LAYOUTS[shown.cabinet].screen;
      const next = shown.first - passed * CREST_GAP;
      if (next > shown.last - 0.01 && next >= Math.hypot(centre.x - x, centre.z - z)) {
        flashes.push(now);
        passed++;
      }
    }
    expect(flashes.length).toBeGreaterThan(30);
    for (let flash = 3; flash < flashes.length; flash++)
      expect(flashes[flash] - flashes[flash - 3]).toBeGreaterThan(1000);
  });
});
