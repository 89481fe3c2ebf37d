import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { expect, test } from 'vitest';
import { OUTFIT_PARTS, PLAIN_OUTFIT, WARDROBE } from '../../../server/protocol/outfit.ts';
import { Closet } from '../../../world/avatar/clothes/closet.ts';
import { OUTFIT_NAMES } from '../../../world/avatar/clothes/names.ts';
import { BULK } from '../../../world/avatar/in-the-way.ts';
import { buildPeople } from '../../../world/avatar/person-model.ts';
import { BONE } from '../../../world/avatar/skeleton.ts';
import { times } from '../../../world/render/mesh/vectors.ts';
import { verticesOn } from './outline.ts';
import { newScene, WALKER } from './support.ts';

function rowsOf(closet, outfit, look = {}) {
  const rows = new Float32Array(4);
  closet.dress({ ...WALKER, ...look, outfit: { ...PLAIN_OUTFIT, ...outfit } }, null, rows);
  return [...rows];
}

/** Every part that can be worn, with its vertices at each level of detail. */
function garmentsIn(closet) {
  const outfits = times(WARDROBE.hat, (index) =>
    rowsOf(closet, { body: index, face: index, hat: index }, { device: 'headset' }),
  );
  const ears = times(4, (colour) => rowsOf(closet, {}, { colour }));
  return [...outfits, ...ears].flatMap((starts) =>
    starts.flatMap((start, slot) =>
      start === 0
        ? []
        : { slot, start, levels: times(3, (level) => verticesOn(closet.shelf, slot, start, level)) },
    ),
  );
}

test.each(OUTFIT_PARTS)('every %s that the hall allows has a name and a model of its own', async (part) => {
  const closet = new Closet(newScene());
  await closet.load();
  expect(OUTFIT_NAMES[part]).toHaveLength(WARDROBE[part]);
  const rows = times(
    WARDROBE[part],
    (index) => rowsOf(closet, { [part]: index })[OUTFIT_PARTS.indexOf(part)],
  );
  const models = rows.map((row) =>
    verticesOn(closet.shelf, OUTFIT_PARTS.indexOf(part), row).flatMap(({ at }) => at.asArray()),
  );
  expect(new Set(models.map(String)).size).toBe(WARDROBE[part]);
  expect(models.flat().every(Number.isFinite)).toBe(true);
});

test('nothing is fetched for plain people, and the first who is not looks plain until it has come', async () => {
  const closet = new Closet(newScene());
  const plain = rowsOf(closet, {});
  expect(closet.loading).toBeNull();
  expect(rowsOf(closet, { body: 1, face: 1, hat: 1 })).toEqual(plain);
  await closet.loading;
  expect(rowsOf(closet, { body: 1, face: 1, hat: 1 }).filter((row, slot) => row === plain[slot])).toEqual([]);
  expect(rowsOf(closet, { body: 200, face: 200, hat: 200 })).toEqual(plain);
});

test('everything to wear lies within the bulk that is kept out of people’s way', async () => {
  const closet = new Closet(newScene());
  await closet.load();
  // A head turns about a point this far behind the eyes, over which the body stands.
  const BEHIND_EYES = 0.05;
  const isHeld = ({ at, bone }) =>
    bone < BONE.torso
      ? at.length() + BEHIND_EYES < BULK.head ||
        Math.hypot(at.x, at.y - BULK.hatRise, at.z) + BEHIND_EYES < BULK.hat
      : Math.hypot(Math.hypot(at.x, at.z) + BEHIND_EYES, BULK.bodyStep / 2) < BULK.body;
  const isLoose = ({ levels }) => !levels.flat().every(isHeld);
  expect(garmentsIn(closet).filter(isLoose)).toEqual([]);
});

test('a wearer has a visor on unless they have a hat', async () => {
  const closet = new Closet(newScene());
  await closet.load();
  expect(rowsOf(closet, {}, { device: 'headset' })).not.toEqual(rowsOf(closet, {}));
  expect(rowsOf(closet, { hat: 3 }, { device: 'headset' })).toEqual(rowsOf(closet, { hat: 3 }));
});

test('each level of detail costs less than half of the one before', () => {
  const [near, middle, far] = buildPeople(new Closet(newScene()).shelf).map(
    ({ indices }) => indices.length / 3,
  );
  expect([near < 1400, middle < near / 2, far < middle / 2]).toEqual([true, true, true]);
});

test('a sash stays outside its robe at the middle level', async () => {
  const closet = new Closet(newScene());
  await closet.load();
  const [start] = rowsOf(closet, { body: OUTFIT_NAMES.body.indexOf('yukata') });
  const vertices = verticesOn(closet.shelf, 0, start, 1);
  const sidesAt = (y) => vertices.filter(({ at }) => Math.abs(at.y - y) < 1e-4);
  // The sash's lower edge, and the robe's neck.
  expect(sidesAt(0.76).length).toBeGreaterThan(5);
  expect(sidesAt(0.76)).toHaveLength(sidesAt(1.3).length);
});

test('clothes and hats keep their height and width at every level, and each vertex has a short way to the next', async () => {
  const closet = new Closet(newScene());
  await closet.load();
  const extent = (vertices, axis) => Math.max(...vertices.map(({ at }) => Math.abs(at[axis])));
  for (const { slot, start, levels } of garmentsIn(closet)) {
    const what = `slot ${slot} at ${start}`;
    for (const coarse of levels.slice(1)) {
      expect.soft(coarse.length, what).toBeGreaterThan(3);
      for (const axis of ['x', 'y'])
        expect.soft(Math.abs(extent(coarse, axis) - extent(levels[0], axis)), what).toBeLessThan(0.15);
    }
    const ways = levels
      .slice(0, -1)
      .flatMap((vertices) =>
        vertices.map(({ at, successor }) =>
          Vector3.Distance(at, Vector3.FromArray(closet.shelf.floats, successor * 16)),
        ),
      );
    expect(ways.reduce((sum, way) => sum + way) / ways.length, what).toBeLessThan(0.2);
  }
});
