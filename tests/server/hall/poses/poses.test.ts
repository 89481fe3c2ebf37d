import { Encoder } from '@colyseus/schema';
import { describe, expect, it } from 'vitest';
import { CROWD_FOR_ANY, MAX_PEOPLE } from '../../../../server/protocol/limits.ts';
import { NO_INTEREST } from '../../../../server/protocol/messages.ts';
import { UnpackedPose } from '../../../../server/protocol/pose.ts';
import { PoseHall, wearer } from './pose-hall.ts';

/** A listener at one end of a line of people, 10 cm apart, who all swing their arms. */
function line(size = MAX_PEOPLE, listener = {}) {
  const fake = new PoseHall();
  const poseOf = (index, step = 0) =>
    wearer(-6 + index / 10, 1, { swing: 0.2 * Math.sin(step), yaw: step / 7 });
  const others = Array.from({ length: size - 1 }, (_, index) => fake.enter(poseOf(index)));
  const ada = fake.enter(wearer(-6.1, 1), { listens: true, ...listener });
  const move = fake.moving(others, poseOf);
  /** How many poses of each she gets in a second, once the tiers have settled. */
  function rates(...people) {
    fake.run(3500, move);
    const counts = people.map(() => 0);
    people.forEach(({ netId }, index) => ada.poses.follow(netId, () => counts[index]++));
    fake.run(2000, move);
    return counts.map((count) => count / 2);
  }
  return { fake, ada, others, move, rates, far: others.at(-1) };
}

const isExact = (listener, { netId, pose }) =>
  JSON.stringify(listener.poses.of(netId)) === JSON.stringify(new UnpackedPose().read(pose));

describe('how often a pose is sent', () => {
  it('falls with distance in a full hall', () => {
    const { others, rates, far } = line();
    expect(rates(others[0], others[11], others[20], far)).toEqual([10, 10, 5, 2.5]);
  });

  it('is at every beat for everybody, in a hall that anybody may be sent to', () => {
    const { others, rates } = line(CROWD_FOR_ANY);
    expect(new Set(rates(...others))).toEqual(new Set([10]));
  });

  it.each([false, true])('goes by the eye and not the head; for a screen: %s', (screen) => {
    const { ada, others, rates, far } = line(MAX_PEOPLE, { screen });
    ada.send('interest', { ...NO_INTEREST, eye: { x: 7, z: 1 } });
    expect(rates(others[0], far)).toEqual([2.5, 10]);
  });

  it('is at every beat for whoever is at a watched cabinet, on the stage, or speaking', () => {
    const { fake, ada, others, rates } = line();
    const [watched, staged, seated, speaker] = [others[100], others[101], others[102], others[45]];
    [watched, staged, seated].forEach((player, cabinet) => player.send('sit', { cabinet }));
    staged.start();
    fake.hall.voices.isSpeaking = (player) => player === speaker.player;
    ada.send('interest', { ...NO_INTEREST, cabinets: 0b1 });
    fake.passUntil(() => fake.hall.stage.shows(1));
    expect(rates(watched, staged, seated, speaker)).toEqual([10, 10, 2.5, 10]);
  });

  it('is seldom for a hidden tab, until it comes back', () => {
    const { ada, others, rates } = line();
    ada.send('away', true);
    expect(rates(others[0])).toEqual([2.5]);
    ada.send('away', false);
    expect(rates(others[0])).toEqual([10]);
  });

  it('is no higher for somebody who sends too many', () => {
    const { fake, ada, far } = line();
    let [count, sent] = [0, 0];
    ada.poses.follow(far.netId, () => count++);
    fake.run(4000, () => {
      for (let pose = 0; pose < 10; pose++) far.send('pose', wearer(6, 1, { yaw: sent++ }));
    });
    expect(count).toBeLessThanOrEqual(12);
  });
});

describe('what a listener knows', () => {
  it('is everybody’s exact pose from their first batch, on every socket', () => {
    const { fake, ada, others, move } = line();
    expect(others.every((other) => isExact(ada, other))).toBe(true);
    fake.run(1000, move);
    expect(others.every((other) => isExact(ada, other))).toBe(false);
    fake.reconnect(ada);
    expect(others.every((other) => isExact(ada, other))).toBe(true);
    expect(ada.poses.of(ada.netId)).toBeNull();
  });

  it('is exact once people have stopped, after which nothing is sent', () => {
    const { fake, ada, others, move } = line();
    fake.run(2000, move);
    fake.run(1100);
    expect(others.every((other) => isExact(ada, other))).toBe(true);
    const { bytes } = ada.outbox;
    fake.run(2000);
    expect(ada.outbox.bytes).toBe(bytes);
  });

  it('has a far newcomer in the next write, and never takes them for the last in their slot', () => {
    const { fake, ada, far, move } = line();
    fake.run(1000, move);
    fake.hall.leave(far.person);
    const bo = fake.enter(wearer(6.5, 1.2));
    far.transmit = null;
    fake.run(100, move);
    expect([isExact(ada, bo), ada.poses.of(far.netId)]).toEqual([true, null]);
  });

  it('tells a far teleport from a far run', () => {
    const { fake, ada, far } = line();
    const jumps = [];
    const heard = ada.poses.follow(far.netId, () => jumps.push(heard.isJump));
    fake.run(
      1200,
      fake.moving([far], (_, step) => wearer(6.6, 1 - step * 0.52)),
    );
    expect(new Set(jumps.splice(0))).toEqual(new Set([false]));
    far.send('pose', wearer(6.6, -3));
    fake.run(1000);
    expect(jumps.filter(Boolean)).toHaveLength(1);
  });

  it('is the latest and no backlog, after their link has been backed up', () => {
    const { fake, ada, others, move } = line();
    ada.outbox.isStuck = true;
    ada.outbox.bytes = 0;
    fake.run(3000, move);
    fake.run(500);
    expect(ada.outbox.bytes).toBe(0);
    ada.outbox.isStuck = false;
    fake.run(50);
    expect(ada.outbox.bytes).toBeLessThan(MAX_PEOPLE * 27);
    expect(others.every((other) => isExact(ada, other))).toBe(true);
  });
});

describe('a crowd’s sockets', () => {
  it('are written to every other tick, but at once for a game that they follow', () => {
    const { fake, ada, others, move } = line();
    const encoder = new Encoder(fake.hall.state);
    const [player, stroller] = others;
    player.send('sit', { cabinet: 3 });
    player.start();
    ada.send('interest', { ...NO_INTEREST, cabinets: 1 << 3 });
    fake.encode = () => (encoder.discardChanges(), 1);
    fake.run(3500, move);
    const writesDuring = (each) => {
      for (const { outbox } of fake.visitors) outbox.writes = [];
      fake.run(400, each);
      return [ada, stroller, player].map(({ outbox }) => outbox.writes.length);
    };
    expect(writesDuring(() => (player.tap('cw'), player.report()))).toEqual([8, 4, 8]);
    player.send('stand');
    fake.run(100);
    expect(writesDuring(move)).toEqual([4, 4, 4]);
  });
});
