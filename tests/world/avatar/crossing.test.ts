// From a walker's page, through a full hall, to the posture that another page draws.
import { describe, expect, it } from 'vitest';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import { PostureTrack } from '../../../world/avatar/posture-track.ts';
import { HEAD, LEFT, postureOf, RIGHT } from '../../../world/avatar/posture.ts';
import { seededRandom } from '../../../world/hall/scenery/chance.ts';
import { PoseHall, wearer } from '../../server/hall/poses/pose-hall.ts';
import { WALKER } from './support.ts';

const FRAME = 1000 / 72;
const RING = { x: 0, z: 2, radius: 3 };
const SWING = { reach: 0.2, period: 2000 };

/** What a link does: each message is late by up to `jitter`, and none overtakes another. */
function linkOf(random, jitter) {
  const queue = [];
  return {
    send: (now, message) =>
      queue.push({ at: Math.max(queue.at(-1)?.at ?? 0, now + random() * jitter), message }),
    *arrivedBy(now) {
      while (queue[0]?.at <= now) yield queue.shift();
    },
  };
}

/** Somebody goes twice round a ring, past a listener in a thick crowd. Gives what is drawn at each frame. */
function watchLaps({ speed, jitter, seed, frame = FRAME }) {
  const random = seededRandom(seed);
  const fake = new PoseHall();
  const poseAt = (time) => {
    const angle = (speed * time) / 1000 / RING.radius;
    const swing = SWING.reach * Math.sin((2 * Math.PI * time) / SWING.period);
    return wearer(RING.x + RING.radius * Math.cos(angle), RING.z + RING.radius * Math.sin(angle), {
      yaw: -angle,
      swing,
    });
  };
  const [x, z] = [RING.x - RING.radius, RING.z];
  for (let index = 2; index < MAX_PEOPLE; index++) {
    const out = 0.5 * Math.sqrt(index);
    fake.enter(wearer(x + out * Math.sin(index), z + out * Math.cos(index)));
  }
  const walker = fake.enter(poseAt(0));
  const ada = fake.enter(wearer(x, z), { listens: true });
  const [up, down] = [linkOf(random, jitter), linkOf(random, jitter)];
  ada.outbox.onBatch = (batch) => down.send(fake.now, batch);

  const heard = ada.poses.follow(walker.netId, () => {
    jumps += track.push(postureOf(WALKER, heard.pose), heard.takenAt, heard);
    intervals.add(Math.floor(heard.interval / 100));
  });
  const track = new PostureTrack(postureOf(WALKER, heard.pose));
  const [postures, intervals] = [[], new Set()];
  let [jumps, poseTime, frameTime] = [0, random() * 100, 0];
  fake.run((2000 * 2 * Math.PI * RING.radius) / speed, () => {
    for (; poseTime <= fake.now + 50; poseTime += 100) up.send(poseTime, poseAt(poseTime));
    const tick = fake.now;
    for (const { at, message } of up.arrivedBy(tick + 50)) {
      fake.now = Math.floor(at);
      walker.send('pose', message);
    }
    fake.now = tick;
    for (; frameTime < tick + 50; frameTime += frame) {
      for (const { at, message } of down.arrivedBy(frameTime)) ada.poses.read(message, at);
      track.advanceTo(frameTime);
      // By then they are under way.
      if (frameTime > 1500) postures.push(track.posture.slice());
    }
  });
  return { postures, intervals, jumps };
}

const pairs = (list) => list.slice(1).map((item, index) => [list[index], item]);
/** In metres a second, from each frame to the next. */
const speedsOf = (postures, part, frame = FRAME) =>
  pairs(postures).map(([a, b]) => (Math.hypot(b[part] - a[part], b[part + 2] - a[part + 2]) * 1000) / frame);
const sharpest = (speeds) => Math.max(...pairs(speeds).map(([a, b]) => Math.abs(b - a)));

describe.each([
  { speed: 1.4, jitter: 0, seed: 1 },
  { speed: 1.4, jitter: 40, seed: 2 },
  { speed: 3, jitter: 40, seed: 3 },
  { speed: 5.2, jitter: 40, seed: 4 },
])('somebody who crosses the tiers at $speed m/s, with $jitter ms of jitter each way', (walk) => {
  const { speed } = walk;
  it('never jumps, stops or lurches', () => {
    const { postures, intervals, jumps } = watchLaps(walk);
    const speeds = speedsOf(postures, HEAD);
    const hands = [LEFT, RIGHT].map((hand) => speedsOf(postures, hand));
    expect([jumps, [...intervals].sort()]).toEqual([0, [1, 2, 3, 4]]);
    expect(Math.min(...speeds) / speed).toBeGreaterThan(0.7);
    expect(Math.max(...speeds) / speed).toBeLessThan(1.35);
    expect(sharpest(speeds) / speed).toBeLessThan(0.12);
    const swingSpeed = (2000 * Math.PI * SWING.reach) / SWING.period;
    for (const hand of hands) {
      expect(Math.max(...hand)).toBeLessThan(1.35 * (speed + swingSpeed));
      expect(sharpest(hand)).toBeLessThan(0.12 * (speed + swingSpeed));
    }
    const turns = pairs(postures).map(
      ([a, b]) => 2 * Math.hypot(b[HEAD + 4] - a[HEAD + 4], b[HEAD + 6] - a[HEAD + 6]),
    );
    expect((Math.max(...turns) * 1000) / FRAME).toBeLessThan((1.6 * speed) / RING.radius);
  });
});

it('keeps the pace of somebody who is drawn only twelve times a second', () => {
  const frame = 6 * FRAME;
  const speeds = speedsOf(watchLaps({ speed: 3, jitter: 40, seed: 5, frame }).postures, HEAD, frame);
  expect(Math.min(...speeds)).toBeGreaterThan(0.7 * 3);
  expect(Math.max(...speeds)).toBeLessThan(1.35 * 3);
});
