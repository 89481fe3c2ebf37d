import { describe, expect, it } from 'vitest';
import { DELAY, PostureTrack } from '../../../world/avatar/posture-track.ts';
import { headYaw, postureOf } from '../../../world/avatar/posture.ts';
import { seededRandom } from '../../../world/hall/scenery/chance.ts';
import { poseAt, WALKER } from './support.ts';

const at = (x, yaw = 0) => postureOf(WALKER, poseAt({ x, z: 2.6 }, yaw));

/** Somebody walks at 1 m/s from x = -4 for eight seconds; pose `n` is `late(n)` ms late. Gives x at each frame. */
function watchWalk(late, frame) {
  const track = new PostureTrack(at(-4));
  const xs = [];
  for (let now = 0, pose = 1; now < 9000; now += frame) {
    for (; pose <= 80 && pose * 100 + late(pose) <= now; pose++) track.push(at(-4 + pose / 10), pose * 100);
    track.advanceTo(now);
    xs.push(track.posture[0]);
  }
  return xs;
}

const stepsOf = (xs) => xs.slice(1).map((x, frame) => x - xs[frame]);

describe('a posture track', () => {
  it.each([30, 72, 144])('keeps an even pace through 100 ms of jitter at %d frames a second', (rate) => {
    const random = seededRandom(rate);
    const lateness = Array.from({ length: 81 }, () => random() * 100);
    const xs = watchWalk((pose) => lateness[pose], 1000 / rate);
    const speeds = stepsOf(xs.slice(rate, 7 * rate)).map((step) => step * rate);
    expect(Math.min(...speeds)).toBeGreaterThan(0.85);
    expect(Math.max(...speeds)).toBeLessThan(1.15);
    expect(xs.at(-1)).toBeCloseTo(4);
  });

  it('catches up after a stall without going backwards', () => {
    const xs = watchWalk((pose) => (pose >= 20 && pose < 26 ? (26 - pose) * 100 : 0), 10);
    expect(Math.min(...stepsOf(xs))).toBeGreaterThanOrEqual(0);
    expect(Math.max(...stepsOf(xs))).toBeLessThan(0.07);
    expect(xs[600]).toBeCloseTo(2 - DELAY / 1000, 1);
  });

  it('sets off smoothly after a long time without poses', () => {
    const track = new PostureTrack(at(0));
    track.advanceTo(0);
    track.push(at(0.3), 60_000);
    track.advanceTo(60_000 + DELAY - 50);
    expect(track.posture[0]).toBeCloseTo(0.15);
  });

  it('jumps on a teleport, and forgets the walk before it', () => {
    const track = new PostureTrack(at(0));
    expect(track.push(at(0.5), 0)).toBe(false);
    expect(track.push(at(3), 100)).toBe(true);
    for (const now of [100, 150, 400]) {
      track.advanceTo(now);
      expect(track.posture[0]).toBe(3);
    }
  });

  it('turns the short way round', () => {
    const track = new PostureTrack(at(0, 3));
    track.push(at(0, -3), 0);
    track.advanceTo(DELAY - 50);
    expect(Math.abs(headYaw(track.posture))).toBeCloseTo(Math.PI);
  });
});

describe('a track of somebody far away', () => {
  const FAR = { interval: 400, isJump: false };

  it('glides where a near one would jump, unless it is told of a teleport', () => {
    const track = new PostureTrack(at(0));
    expect(track.push(at(2), 0, FAR)).toBe(false);
    expect(track.push(at(3.5), 400, { ...FAR, isJump: true })).toBe(true);
  });

  it('comes to rest exactly, and is in the right place after a hidden tab', () => {
    const track = new PostureTrack(at(0));
    for (let pose = 1; pose <= 30; pose++) track.push(at(pose / 10, pose), pose * 400, FAR);
    track.advanceTo(12_600);
    expect(track.posture[0]).toBeCloseTo(3);
    for (let now = 12_600; now < 14_000; now += 14) track.advanceTo(now);
    expect([track.isStill, track.posture[0], headYaw(track.posture)]).toEqual([true, 3, headYaw(at(3, 30))]);
  });
});
