import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FIRST_GLOW } from '../../../world/cabinet/cells/looks.ts';
import { FlashLimit, ONE_FLASH } from '../../../world/render/flash-limit.ts';
import { MOST_SPARKS, SPARK_KINDS } from '../../../world/cabinet/effects/sparks.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { displayOf, gameOf, setUpCabinets, tap } from './support.ts';

const LOCK = { kind: 'lock', piece: { type: 'I', rotation: 0, x: 4, y: 0 }, dropped: 20 };
const clearOf = (rows) => ({
  kind: 'clear',
  clear: { lines: rows.length, spin: 'none', backToBack: false, ren: 0, points: 100 },
  rows,
  perfect: false,
});
const TETRIS = clearOf([0, 1, 2, 3]);

it.each([LOCK, clearOf([0]), TETRIS, { kind: 'garbageRose', lines: 3 }])(
  'lights up for $kind, uploads nothing while it plays, and is over in a second',
  (event) => {
    const { cabinets, update, instances, uploaded } = setUpCabinets();
    cabinets.play(2, event, 1000);
    update(1000);
    expect(instances('sparks').length).toBeGreaterThan(0);
    uploaded.buffers = 0;
    update(1100);
    expect(uploaded.buffers).toBe(0);
    update(2000);
    expect(instances('sparks')).toEqual([]);
  },
);

it('flies an attack from the one cabinet to the other', () => {
  const { cabinets, update, instances } = setUpCabinets();
  cabinets.attack(1, 6, 4, 0);
  update(0);
  const [x, , z, , dx, , dz] = instances('sparks')[0];
  const [from, to] = [1, 6].map((cabinet) => CABINET_LAYOUTS[cabinet].screen.centre);
  expect(Math.hypot(x - from.x, z - from.z)).toBeLessThan(0.3);
  expect(Math.hypot(x + dx - to.x, z + dz - to.z)).toBeLessThan(0.3);
});

it('has no effects with reduced motion, and still announces', () => {
  const { cabinets, update, instances } = setUpCabinets();
  cabinets.play(0, LOCK, 0);
  cabinets.setReducedMotion(true);
  cabinets.play(0, TETRIS, 0);
  cabinets.attack(0, 1, 4, 0);
  update(0);
  expect(instances('sparks')).toEqual([]);
  expect(cabinets.textOf(0)).toContain('Tetris +100');
});

it('keeps to its pool when a backlog arrives at once', () => {
  const { cabinets, update, instances } = setUpCabinets();
  for (let count = 0; count < 500; count++) cabinets.play(count % 8, TETRIS, 0);
  update(0);
  expect(instances('sparks')).toHaveLength(MOST_SPARKS);
});

it('never allows four flashes within a second', () => {
  const request = fc.tuple(fc.nat(40), fc.constantFrom(0, 48), fc.constantFrom('minor', 'major'));
  fc.assert(
    fc.property(fc.array(request, { minLength: 40 }), (requests) => {
      const [limit, allowed] = [new FlashLimit(), new Set()];
      let now = 0;
      for (const [wait, ahead, importance] of requests) {
        const at = ((now += wait) + ahead) * ONE_FLASH;
        if (limit.allows(at, importance)) allowed.add(at);
      }
      const times = [...allowed].sort((a, b) => a - b);
      expect(times.length).toBeGreaterThan(3);
      times.slice(3).forEach((time, index) => expect(time - times[index]).toBeGreaterThan(1000));
    }),
    { seed: 3 },
  );
});

it('keeps a flash for a clear, however fast the locks come', () => {
  const limit = new FlashLimit();
  expect([0, 100, 200].map((now) => limit.allows(now, 'minor'))).toEqual([true, true, false]);
  expect(limit.allows(200, 'major')).toBe(true);
});

it('lands three rings, however many attacks come within a second', () => {
  const { cabinets, update, instances } = setUpCabinets();
  for (let count = 0; count < 6; count++) cabinets.attack(1, 6, 1, count * 100);
  update(500);
  const starts = instances('sparks').flatMap((spark) => (spark[11] === SPARK_KINDS.ring ? spark[7] : []));
  expect(new Set(starts).size).toBe(3);
});

it.each([false, true])(
  'lets three clears in a second glow and not a fourth (reduced motion: %s)',
  (reduced) => {
    const { cabinets, show, row } = setUpCabinets();
    cabinets.setReducedMotion(reduced);
    const looks = [0, 280, 560, 840, 1120].map((now) => {
      const game = gameOf({ rows: ['ZZZ____ZZZ'], queue: 'I' });
      show(displayOf(game), now);
      tap(game, 'hardDrop');
      cabinets.play(0, clearOf([0]), now);
      show(displayOf(game), now);
      return row(0)[0];
    });
    expect(looks.map((look) => look >= FIRST_GLOW)).toEqual([true, true, true, false, true]);
  },
);
