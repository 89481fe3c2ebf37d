import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packPose, UnpackedPose } from '../../../server/protocol/pose.ts';

const unpackPose = (words) => new UnpackedPose().read(words);

const between = (min, max) => fc.integer({ min: min * 1e4, max: max * 1e4 }).map((value) => value / 1e4);
const position = fc.record({ x: between(-16, 16), y: between(0.01, 2.5), z: between(-16, 16) });
const rotation = fc
  .tuple(...Array(4).fill(between(-1, 1)))
  .filter((parts) => Math.hypot(...parts) > 0)
  .map((parts) => Object.fromEntries([...'xyzw'].map((axis, i) => [axis, parts[i] / Math.hypot(...parts)])));
const placement = fc.record({ position, rotation });
const runs = { seed: 1, numRuns: 1000 };

it('packs a pose true to 1 cm and 2 degrees', () => {
  const pose = fc.record({ head: placement, left: fc.option(placement), right: fc.option(placement) });
  const property = fc.property(pose, (sent) => {
    const seen = unpackPose(packPose(sent));
    for (const [part, a] of Object.entries(sent)) {
      const b = seen[part];
      expect(b === null).toBe(a === null);
      if (!a) continue;
      const apart = Math.hypot(...[...'xyz'].map((axis) => a.position[axis] - b.position[axis]));
      const dot = [...'xyzw'].reduce((sum, axis) => sum + a.rotation[axis] * b.rotation[axis], 0);
      expect(apart).toBeLessThanOrEqual(0.01);
      expect((2 * Math.acos(Math.min(1, Math.abs(dot))) * 180) / Math.PI).toBeLessThanOrEqual(2);
    }
  });
  fc.assert(property, runs);
});

it('unpacks any six words to a finite pose', () => {
  const words = fc.array(fc.integer({ min: 1, max: 2 ** 32 - 1 }), { minLength: 6, maxLength: 6 });
  const property = fc.property(words, (packed) => {
    for (const { position, rotation } of ['head', 'left', 'right'].map((part) => unpackPose(packed)[part])) {
      expect(Math.max(...Object.values(position).map(Math.abs))).toBeLessThan(17);
      expect(Math.hypot(...Object.values(rotation))).toBeCloseTo(1);
    }
  });
  fc.assert(property, runs);
});
