import { expect, test } from 'vitest';
import { OUTFIT_PARTS, PLAIN_OUTFIT, WARDROBE } from '../../../server/protocol/outfit.ts';
import { Closet } from '../../../world/avatar/clothes/closet.ts';
import { OUTFIT_NAMES } from '../../../world/avatar/clothes/names.ts';
import { BULK } from '../../../world/avatar/in-the-way.ts';
import { buildPerson } from '../../../world/avatar/person-model.ts';
import { BONE } from '../../../world/avatar/skeleton.ts';
import { times } from '../../../world/render/mesh/vectors.ts';
import { verticesOn } from './outline.ts';
import { newScene, WALKER } from './support.ts';

function rowsOf(closet, outfit, look = {}) {
  const rows = new Float32Array(4);
  closet.dress({ ...WALKER, ...look, outfit: { ...PLAIN_OUTFIT, ...outfit } }, null, rows, 0);
  return [...rows];
}

test.each(OUTFIT_PARTS)('every %s that the hall allows has a name and a model of its own', async (part) => {
  const closet = new Closet(newScene());
  await closet.load();
  expect(OUTFIT_NAMES[part]).toHaveLength(WARDROBE[part]);
  const rows = times(
    WARDROBE[part],
    (index) => rowsOf(closet, { [part]: index })[OUTFIT_PARTS.indexOf(part)],
  );
  const models = rows.map((row) => verticesOn(closet.shelf, row).flatMap(({ at }) => at.asArray()));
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
  expect(
    times(closet.shelf.used, (row) => row).filter((row) => !verticesOn(closet.shelf, row).every(isHeld)),
  ).toEqual([]);
});

test('a wearer has a visor on unless they have a hat', async () => {
  const closet = new Closet(newScene());
  await closet.load();
  expect(rowsOf(closet, {}, { device: 'headset' })).not.toEqual(rowsOf(closet, {}));
  expect(rowsOf(closet, { hat: 3 }, { device: 'headset' })).toEqual(rowsOf(closet, { hat: 3 }));
});

test('a person costs little more than what they have on', () => {
  expect(buildPerson().indices.length / 3).toBeLessThan(1400);
});
