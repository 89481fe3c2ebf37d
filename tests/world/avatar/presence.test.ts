import { beforeEach, describe, expect, it, vi } from 'vitest';
import { EMOTE_LIFE } from '../../../server/protocol/entities.ts';
import { EMOTE_KINDS } from '../../../server/protocol/vocabulary.ts';
import { BUBBLE, RING } from '../../../world/avatar/badges/badge-shader.ts';
import { STICKERS } from '../../../world/avatar/badges/stickers.ts';
import { MOST_BUBBLES } from '../../../world/avatar/crowd.ts';
import { MOST_REFLECTED } from '../../../world/avatar/reflections.ts';
import { DELAY } from '../../../world/avatar/posture-track.ts';
import { CABINET_LAYOUTS, MIRROR } from '../../../world/floor-plan/layout.ts';
import { outFromMirror } from '../../../world/floor-plan/mirror.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { times } from '../../../world/render/mesh/vectors.ts';
import { boxPainter } from '../render/headless.ts';
import { instancesOf, lettersOf } from './outline.ts';
import { drawn, dressedCrowd, placed, poseAt, WALKER } from './support.ts';

const SPOT = { x: -2, z: 1 };
const EYE = { x: -2, y: 1.6, z: -2 };
let scene, crowd, frame;
beforeEach(async () => void ({ scene, crowd, frame } = await dressedCrowd()));

const badges = () => instancesOf(scene, 'badges', 'spot', 'size', 'turn');
const shaped = (shape) => badges().filter(({ size }) => size.z === shape);
const stickers = () => badges().flatMap(({ size }) => Object.keys(STICKERS)[size.z] ?? []);
const person = () => instancesOf(scene, 'people', 'head', 'headTurn', 'left', 'right', 'manner', 'worn')[0];

function pass(from, to, each = undefined, eye = EYE) {
  for (let now = from; now <= to; now += 25) {
    each?.(now);
    frame(now, eye);
  }
}

describe('a head', () => {
  it('is followed while the crowd is hidden, in the same object', () => {
    const avatar = crowd.add(WALKER, poseAt(SPOT));
    const { head } = avatar;
    crowd.setVisible(false);
    frame(0);
    avatar.setPose(poseAt({ x: -1.5, z: 1 }), 0);
    frame(DELAY - 50);
    expect(head.x).toBeCloseTo(-1.75, 1);
    avatar.setLook({ ...WALKER, cabinet: 2 });
    const { x, z } = pointOn(CABINET_LAYOUTS[2].screen, 0, 0, 0.76);
    expect(head).toMatchObject({ x: expect.closeTo(x), z: expect.closeTo(z) });
  });
});

describe('speech', () => {
  it.each([-1, 2])(
    'opens the mouth by its loudness in a ring, and closes by itself, at cabinet %d',
    (cabinet) => {
      const { speech } = crowd.add({ ...WALKER, cabinet }, poseAt(SPOT)).figure;
      const mouths = [0.05, 0.9].map((loudness, turn) => {
        pass(turn * 500, turn * 500 + 475, (now) => speech.hear(loudness, now));
        expect(shaped(RING)).toHaveLength(1);
        return person().manner.x;
      });
      expect(mouths[0]).toBeGreaterThan(0.1);
      expect(mouths[1]).toBeGreaterThan(mouths[0] + 0.5);
      pass(1000, 1250, (now) => speech.hear(0, now));
      expect([person().manner.x, shaped(RING).length]).toEqual([0, 1]);
      speech.hear(1, 1250);
      pass(1275, 2200);
      expect([person().manner.x, shaped(RING).length]).toEqual([0, 0]);
    },
  );

  it('takes what is not a number for silence', () => {
    const { speech } = crowd.add(WALKER, poseAt(SPOT)).figure;
    pass(0, 200, (now) => speech.hear(NaN, now));
    expect([person().manner.x, shaped(RING)]).toEqual([0, []]);
  });
});

describe('a bubble', () => {
  const LONGEST = Array(9).fill('あ'.repeat(17));

  it.each([0.9, 1.5, 3, 6, 8])(
    'holds the longest line in letters of 0.6° or more, near the line of sight, at %d m',
    (distance) => {
      const eye = { ...EYE, z: SPOT.z - distance };
      crowd.add(WALKER, poseAt(SPOT)).say(LONGEST, 0);
      pass(0, 1300, undefined, eye);
      const [{ spot, size }] = shaped(BUBBLE);
      const letters = lettersOf(scene);
      expect(letters).toHaveLength(9 * 17 + 'Mika'.length);
      for (const { anchor, left, bottom, width, height } of letters) {
        const rise = (y) => (Math.atan2(y - eye.y, Math.hypot(anchor.z - eye.z, left)) * 180) / Math.PI;
        expect(rise(anchor.y + bottom + height) - rise(anchor.y + bottom)).toBeGreaterThan(0.62);
        expect(Math.abs(rise(anchor.y))).toBeLessThan(28);
        expect(Math.max(-left, left + width)).toBeLessThan(size.x);
        expect(Math.abs(anchor.y - spot.y) + height).toBeLessThan(size.y);
      }
    },
  );

  it('goes at once with a block, for good, and a blocked person gets no other', () => {
    const avatar = crowd.add(WALKER, poseAt(SPOT));
    avatar.say(['rude'], 0);
    pass(0, 300);
    expect(shaped(BUBBLE)).toHaveLength(1);
    avatar.setLook({ ...WALKER, hidden: true });
    avatar.say(['ruder'], 300);
    frame(301, EYE);
    expect([shaped(BUBBLE), lettersOf(scene).length]).toEqual([[], 'Mika'.length]);
    avatar.setLook(WALKER);
    pass(325, 700);
    expect(shaped(BUBBLE)).toEqual([]);
  });

  it('gives way to the next line, and in the end to the name tag', () => {
    const avatar = crowd.add(WALKER, poseAt(SPOT));
    avatar.say(['first'], 0);
    avatar.say(['ok'], 0);
    pass(0, 300);
    expect([lettersOf(scene).length, stickers()]).toEqual(['Mikaok'.length, []]);
    frame(15_000, EYE);
    expect([lettersOf(scene).length, stickers()]).toEqual(['Mika'.length, ['keyboard']]);
  });

  it('has a few new letters painted a frame, and none while it cannot be seen', () => {
    const paint = vi.spyOn(boxPainter, 'paint');
    const painted = () => paint.mock.calls.filter(([letter]) => letter > '~').length;
    const lines = times(8, (line) => String.fromCodePoint(...times(17, (at) => 0x4e00 + line * 17 + at)));
    crowd.add(WALKER, poseAt(SPOT)).say(lines, 0);
    pass(0, 100, undefined, { ...SPOT, y: 1.6 });
    expect(painted()).toBe(0);
    frame(125, EYE);
    expect(painted()).toBe(4);
    pass(150, 1500);
    expect([painted(), shaped(BUBBLE).length]).toEqual([8 * 17, 1]);
    paint.mockRestore();
  });

  it('is shown for the nearest writers only', () => {
    for (const z of [5, 1, 4.5, 2, 0, 3, 4, 2.5]) crowd.add(WALKER, poseAt({ x: -2, z })).say(['hi'], 0);
    pass(0, 300);
    const depths = shaped(BUBBLE).map(({ spot }) => spot.z);
    expect([depths.length, Math.max(...depths)]).toEqual([MOST_BUBBLES, 4]);
  });
});

describe('emotes', () => {
  function midway(kind, pose = poseAt(SPOT), at = 700) {
    const avatar = crowd.add(WALKER, pose);
    if (kind) avatar.figure.emoting.start(kind, 0);
    frame(at, EYE);
    const seen = { ...person(), symbols: stickers().join(), badges: badges() };
    avatar.dispose();
    return seen;
  }

  it('each have a face, a movement and symbols of their own, and leave nothing behind', () => {
    const all = [null, ...EMOTE_KINDS].map((kind) => midway(kind));
    for (const partOf of [({ worn }) => worn.y, ({ right }) => right.y, ({ symbols }) => symbols])
      expect(new Set(all.map(partOf)).size).toBe(all.length);
    for (const kind of EMOTE_KINDS) expect(midway(kind, undefined, EMOTE_LIFE)).toEqual(all[0]);
  });

  it.each(EMOTE_KINDS)('leave tracked hands to their owner, and still show: %s', (kind) => {
    const pose = { ...poseAt(SPOT), left: placed(-2.3, 1, 1.2), right: placed(-1.7, 1.3, 1.2) };
    const [plain, seen] = [midway(null, pose), midway(kind, pose)];
    for (const hand of ['left', 'right'])
      expect(seen[hand].y - seen.head.y).toBeCloseTo(plain[hand].y - plain.head.y);
    expect(seen.worn.y).not.toBe(plain.worn.y);
    expect(seen.badges.length).toBeGreaterThan(plain.badges.length);
  });

  it.each(EMOTE_KINDS)('are one held pose under reduced motion: %s', (kind) => {
    expect(midway(kind, undefined, 600)).not.toEqual(midway(kind, undefined, 1500));
    crowd.setReducedMotion(true);
    expect(midway(kind, undefined, 600)).toEqual(midway(kind, undefined, 1500));
    expect(midway(kind).badges.length).toBeGreaterThan(1);
  });
});

it('marks a host, and somebody whom a host has muted, at a cabinet too', () => {
  const avatar = crowd.add({ ...WALKER, isHost: true }, poseAt(SPOT));
  frame(0, EYE);
  expect(stickers()).toEqual(['host', 'keyboard']);
  avatar.setLook({ ...WALKER, device: 'pad', cabinet: 3, isMuted: true });
  frame(1, EYE);
  expect(stickers()).toEqual(['pad', 'muted']);
});

describe('the mirror', () => {
  const before = (right, out) => ({ ...pointOn(MIRROR, right, 0, out), y: 1.6 });
  const reflected = () => drawn(scene, 'reflections', 'head').map((head) => +outFromMirror(head).toFixed(1));
  const ME = before(0, 1.5);
  beforeEach(() => void (crowd.reflections.ownPose = () => poseAt(ME, MIRROR.yaw)));

  it('shows you with no lag, hands, voice and emote, and nowhere else', () => {
    const { own } = crowd.reflections;
    frame(0, ME);
    crowd.reflections.ownPose = () => ({ ...poseAt(ME), left: placed(ME.x, 2, ME.z + 0.3) });
    own.emoting.start('love', 0);
    own.speech.hear(1, 400);
    frame(500, ME);
    expect(instancesOf(scene, 'reflections', 'left', 'manner')).toMatchObject([
      { left: { y: 2 }, manner: { x: expect.closeTo(1) } },
    ]);
    expect([shaped(RING).length, stickers()[0], person()]).toEqual([1, 'heart', undefined]);
    for (const { spot, turn } of badges()) expect([outFromMirror(spot) < -1, turn.z]).toEqual([true, 1]);
  });

  it('shows the nearest few others, but nobody hidden, nor faded and in front of you', () => {
    for (const out of [6, 2, 5, 3, 4]) crowd.add(WALKER, poseAt(before(-0.8, out)));
    crowd.add({ ...WALKER, hidden: true }, poseAt(before(-1, 1)));
    crowd.add(WALKER, poseAt(before(0, 1)));
    pass(0, 50, undefined, ME);
    expect(reflected()).toEqual([1.5, ...[2, 3, 4, 5].slice(0, MOST_REFLECTED)]);
  });

  it('costs nothing from behind it, or with everybody far away', () => {
    const near = crowd.add(WALKER, poseAt(before(1, 2)));
    frame(0, before(0, -1));
    expect(reflected()).toEqual([]);
    near.setPose(poseAt(before(1, 11)), 0);
    frame(1, before(0, 12));
    expect(reflected()).toEqual([]);
  });
});
