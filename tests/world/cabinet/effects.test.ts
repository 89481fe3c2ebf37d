import { expect, it } from 'vitest';
import { CELL_LETTERS } from '../../../engine/row.ts';
import { FIRST_GLOW } from '../../../world/cabinet/cells/looks.ts';
import { GIVES } from '../../../world/cabinet/effects/spring.ts';
import { MOST_GUARDED } from '../../../world/render/well-guard.ts';
import { SOFT, SPARK_KINDS } from '../../../world/cabinet/effects/spark-shader.ts';
import { MOST_SPARKS } from '../../../world/cabinet/effects/sparks.ts';
import { CABINET_LAYOUTS, CELL_SIZE } from '../../../world/floor-plan/layout.ts';
import { billOf, displayOf, gameOf, setUpCabinets, tap } from './support.ts';

const LOCK = { kind: 'lock', piece: { type: 'I', rotation: 0, x: 4, y: 0 }, dropped: 20 };
const clearOf = (rows) => ({
  kind: 'clear',
  clear: { lines: rows.length, spin: 'none', backToBack: false, ren: 0, points: 100 },
  rows,
  perfect: false,
  type: 'I',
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

const FLYING = [1, 2, 3, 4, 5, 6, 7, 8];
/** Each is its look and then its sixteen floats. */
const debrisOf = (instances) =>
  FLYING.flatMap((look) =>
    instances(`cells-${look}`).flatMap((block) => (block[6] > 0 ? [[look, ...block]] : [])),
  );

it('has one soft aura at calm and nothing at off, and still announces', () => {
  const shown = ['calm', 'off'].map((level) => {
    const { cabinets, show, instances } = setUpCabinets();
    cabinets.focus = 0;
    cabinets.play(1, TETRIS, 0);
    cabinets.setEffects(level);
    for (const event of [LOCK, TETRIS, { kind: 'garbageRose', lines: 3 }]) cabinets.play(0, event, 0);
    cabinets.attack(0, 1, 4, 0);
    expect(show(displayOf(gameOf()), 30)).toContain('Tetris +100');
    expect([debrisOf(instances), cabinets.spring.give[5]]).toEqual([[], 0]);
    return instances('sparks').map((spark) => [spark[11], spark[15]]);
  });
  expect(shown).toEqual([[[SPARK_KINDS.halo, Math.fround(SOFT)]], []]);
});

it('sends the very blocks of a cleared row out by their nearer wall', () => {
  const { cabinets, show, instances, update } = setUpCabinets();
  const game = gameOf({ rows: ['ZZS____LLX'], queue: 'I' });
  game.onEvent = (event) => cabinets.play(0, event, 0);
  show(displayOf(game));
  tap(game, 'hardDrop');
  show(displayOf(game));
  const goingTo = (side) =>
    debrisOf(instances)
      .flatMap(([look, ...block]) => (Math.sign(block[8]) === side ? CELL_LETTERS[look] : []))
      .join('');
  expect([goingTo(-1), goingTo(1)]).toEqual(['IISZZ', 'IILLX']);
  update(2000);
  expect(debrisOf(instances)).toEqual([]);
});

it('throws four rows in any second at the most', () => {
  const { cabinets, update, instances } = setUpCabinets();
  cabinets.play(0, clearOf([0]), 0);
  for (const now of [100, 200, 900, 1000]) cabinets.play(0, TETRIS, now);
  update(0);
  expect(debrisOf(instances)).toHaveLength(10 * (1 + 3 + 1));
});

it('has one aura a second, but for a rarer one', () => {
  const { cabinets, update, instances } = setUpCabinets();
  const perfect = { ...TETRIS, perfect: true };
  [TETRIS, TETRIS, perfect, perfect, TETRIS].forEach((event, turn) => cabinets.play(0, event, 350 * turn));
  for (const now of [1500, 1600]) cabinets.effectsAt(0).aura('burst', '#fff', now, 900);
  update(0);
  const { halo, rays, burst, glint } = SPARK_KINDS;
  const kinds = instances('sparks').map((spark) => spark[11]);
  expect(kinds.filter((kind) => kind >= halo && kind < glint)).toEqual([halo, rays, burst, burst]);
});

it('parts a cleared row from its middle, and shows it whole if the game stands still', () => {
  const { cabinets, show, row } = setUpCabinets();
  const game = gameOf({ rows: ['S_________', 'ZZZ____ZZZ'], queue: 'I' });
  game.onEvent = (event) => cabinets.play(0, event, 0);
  tap(game, 'hardDrop');
  const display = displayOf(game);
  const filledAt = (now) => show(display, now) && row(0).map(Math.sign).join('');
  expect([0, 70, 200, 600].map(filledAt)).toEqual(['1111111111', '1110000111', '0000000000', '1111111111']);
});

it('lights the cells that have locked, and no others, for a moment', () => {
  const { cabinets, show, instances } = setUpCabinets();
  const game = gameOf({ rows: ['II________'], queue: 'IO' });
  game.onEvent = (event) => cabinets.play(0, event, 0);
  tap(game, 'hardDrop');
  const display = displayOf(game);
  const litAt = (now) => show(display, now) && instances('cells-1').filter((block) => block[6] < 0).length;
  expect([0, 100, 300].map(litAt)).toEqual([4, 4, 0]);
});

it('gives at a hard drop by its height, at any frame rate, and comes to rest', () => {
  const dipOf = (dropped, frame, cabinet = 0) => {
    const { cabinets, show } = setUpCabinets();
    const display = displayOf(gameOf());
    cabinets.focus = 0;
    cabinets.play(cabinet, { ...LOCK, dropped }, 0);
    for (let now = frame; now <= 32; now += frame) show(display, now);
    const dip = -cabinets.spring.give[5] / CELL_SIZE;
    show(display, 400);
    expect(cabinets.spring.give[5]).toBe(0);
    return dip;
  };
  const high = dipOf(20, 32);
  expect(high).toBeCloseTo(GIVES.most, 2);
  expect(dipOf(20, 4)).toBeCloseTo(high, 2);
  expect(dipOf(2, 32)).toBeLessThan(high / 2);
  expect(dipOf(20, 32, 1)).toBeCloseTo(0);
});

it('has room to guard every well that can be shown at once', () => {
  const { cabinets, update } = setUpCabinets();
  const everybody = [0, 1, 2, 3, 4, 5, 6, 7];
  for (const cabinet of everybody) cabinets.show(cabinet, displayOf(gameOf()));
  cabinets.focus = 0;
  cabinets.showRivals({ own: 0, rivals: everybody.slice(1), aspect: 2, eye: null, isSeated: true });
  cabinets.stage.show(billOf(3, 4));
  update(0);
  expect(cabinets.kit.guard.wells.filter((width, at) => at % 8 === 6 && width > 0)).toHaveLength(
    MOST_GUARDED,
  );
});

it('keeps to its pool when a backlog arrives at once', () => {
  const { cabinets, update, instances } = setUpCabinets();
  for (let count = 0; count < 500; count++) cabinets.play(count % 8, { kind: 'garbageRose', lines: 1 }, 0);
  update(0);
  expect(instances('sparks')).toHaveLength(MOST_SPARKS);
});

it('lands three bright rings, however many attacks come within a second', () => {
  const { cabinets, update, instances } = setUpCabinets();
  for (let count = 0; count < 6; count++) cabinets.attack(1, 6, 1, count * 100);
  update(500);
  const starts = instances('sparks').flatMap((spark) =>
    spark[11] === SPARK_KINDS.ring && spark[15] > 2 * SOFT ? spark[7] : [],
  );
  expect(new Set(starts).size).toBe(3);
});

it.each([
  ['full', [true, true, true, false, true]],
  ['calm', Array(5).fill(false)],
])('lets three clears in a second glow at the most, at %s', (level, glowing) => {
  const { cabinets, show, row } = setUpCabinets();
  cabinets.setEffects(level);
  const looks = [0, 280, 560, 840, 1120].map((now) => {
    const game = gameOf({ rows: ['ZZZ____ZZZ'], queue: 'I' });
    show(displayOf(game), now);
    tap(game, 'hardDrop');
    cabinets.play(0, clearOf([0]), now);
    show(displayOf(game), now);
    return row(0)[0];
  });
  expect(looks.map((look) => look >= FIRST_GLOW)).toEqual(glowing);
});
