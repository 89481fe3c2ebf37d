import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ageOf, LONGEST_RECORD, readRecord, writeRecord } from '../../../server/protocol/pose-batch.ts';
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

it('keeps a coarse pose’s head in place and true to 3 degrees, and its hands to 4 cm and 22 degrees', () => {
  const degreesApart = (a, b) =>
    (Math.acos(Math.min(1, Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w))) * 360) / Math.PI;
  const reach = fc.double({ min: -0.6, max: 0.6, noNaN: true });
  const hand = fc.option(fc.tuple(placement, reach, reach, reach));
  const property = fc.property(
    placement,
    hand,
    hand,
    fc.nat(),
    fc.nat(900),
    (head, left, right, time, age) => {
      const { x, z } = head.position;
      const handOf = (hand) =>
        hand && {
          rotation: hand[0].rotation,
          position: { x: x + hand[1], y: 1.4 + hand[2], z: z + hand[3] },
        };
      const words = packPose({
        head: { ...head, position: { x, y: 1.6, z } },
        left: handOf(left),
        right: handOf(right),
      });
      const [record, read] = [new Uint8Array(LONGEST_RECORD), new Int32Array(6)];
      const length = writeRecord(new DataView(record.buffer), 0, 5, time, Int32Array.from(words), true);
      expect(readRecord(record, 0, read, true)).toBe(length);
      expect(Math.abs(ageOf(record, 0, time + age) - age)).toBeLessThanOrEqual(4);
      const [sent, seen] = [unpackPose(words), unpackPose(read)];
      expect(seen.head.position).toEqual(sent.head.position);
      expect(degreesApart(seen.head.rotation, sent.head.rotation)).toBeLessThan(3);
      for (const part of ['left', 'right']) {
        expect(seen[part] === null).toBe(sent[part] === null);
        if (!sent[part]) continue;
        const [a, b] = [seen[part].position, sent[part].position];
        expect(Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)).toBeLessThan(0.04);
        expect(degreesApart(seen[part].rotation, sent[part].rotation)).toBeLessThan(22);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});
