import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHEER_LIFE } from '../../../server/protocol/entities.ts';
import { WARDROBE } from '../../../server/protocol/outfit.ts';
import { EMOTE_KINDS, HUMAN_DEVICES } from '../../../server/protocol/vocabulary.ts';
import { Cheers } from '../../../world/avatar/cheers.ts';
import { panelsOf, reachOfRivals } from '../../../world/cabinet/rivals/rivals.ts';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { useWiredWorld } from '../app/wired-page.ts';
import { asDrawn } from '../cabinet/as-drawn.ts';
import { pointsOfBadges, pointsOfLetters, pointsOfPeople } from './outline.ts';
import { drawn, dressedCrowd, WALKER } from './support.ts';

const world = useWiredWorld();

const between = (min, max) =>
  fc.noBias(fc.integer({ min: min * 100, max: max * 100 })).map((steps) => steps / 100);
const rotation = fc
  .tuple(between(-4, 4), between(-2, 2), between(-2, 2))
  .map((angles) => Quaternion.RotationYawPitchRoll(...angles));
/** Hands may be anywhere, since nothing checks a pose. */
const hand = fc.option(fc.tuple(between(-1.5, 1.5), between(-1.5, 1.5), between(-1.5, 1.5)), { freq: 4 });

/** From a flat screen's camera to a wearer who has moved their board, sits on the floor or leans far over. */
const viewer = fc.record({
  cabinet: fc.nat(7),
  eye: fc.tuple(between(-1, 1), between(-0.7, 0.6), between(0.3, 3.2)),
  aspect: fc.constantFrom(null, 0.6, 1.8, Infinity),
});

/** They appear about the cabinet, or behind it. Then they run at the line of sight faster than they can fade, or jump. */
const pest = fc.record({
  look: fc.record({
    colour: fc.nat(7),
    outfit: fc.record(
      Object.fromEntries(Object.entries(WARDROBE).map(([part, count]) => [part, fc.nat(count - 1)])),
    ),
    device: fc.constantFrom(...HUMAN_DEVICES),
    name: fc.constantFrom('A', 'W'.repeat(16)),
    isHost: fc.boolean(),
  }),
  emote: fc.option(fc.constantFrom(...EMOTE_KINDS)),
  lines: fc.constantFrom(0, 1, 9),
  from: fc.tuple(between(-2.6, 2.6), between(0, 2.5), between(-1.8, 4)),
  /** In metres a pose. */
  pace: fc.constantFrom(0.4, 0.8, 1.2, 2),
  rotation,
  hands: fc.tuple(hand, hand),
});

function poseOf(screen, [right, y, out], { rotation, hands }) {
  const position = { ...pointOn(screen, right, 0, out), y };
  const [left, other] = hands.map(
    (reach) =>
      reach && {
        position: { x: position.x + reach[0], y: y + reach[1], z: position.z + reach[2] },
        rotation,
      },
  );
  return { head: { position, rotation }, left, right: other };
}

/** Seats the page's body as a match would. Gives the eye, and the frames that are really drawn. */
function seat({ body }, { cabinet, eye, aspect }) {
  const { screen } = CABINET_LAYOUTS[cabinet];
  const rivalry = aspect && {
    own: cabinet,
    rivals: [0],
    knockedOut: false,
    isSeated: true,
    aspect,
    eye: aspect < Infinity ? pointOn(screen, ...eye) : null,
  };
  body.sitAt(cabinet);
  body.keepInView(reachOfRivals(rivalry || null));
  const backOfWell = { ...screen, centre: pointOn(screen, 0, 0, -0.12), width: 0.45, height: 0.9 };
  return {
    screen,
    eye: pointOn(screen, ...eye),
    frames: [screen, backOfWell, ...(rivalry ? panelsOf(rivalry).map(({ frame }) => asDrawn(frame)) : [])],
  };
}

/** Whether a point is between a frame and either eye of a headset. */
function coverTest(eye, frames) {
  const tests = frames.flatMap(({ centre, yaw, width, height }) => {
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    const rightOf = ({ x, z }) => (x - centre.x) * cos - (z - centre.z) * sin;
    const outOf = ({ x, z }) => (centre.x - x) * sin + (centre.z - z) * cos;
    return [-0.045, 0.045].map((aside) => (point) => {
      const onwards = outOf(eye) / (outOf(eye) - outOf(point));
      const right = rightOf(eye) + aside + (rightOf(point) - rightOf(eye) - aside) * onwards;
      const up = eye.y - centre.y + (point.y - eye.y) * onwards;
      return onwards > 1 && Math.abs(right) < width / 2 && Math.abs(up) < height / 2;
    });
  });
  return (point) => tests.some((test) => test(point));
}

test('in no frame is any part of anybody in your face, or between you and your well or your rivals', async () => {
  const [page, { scene, crowd, frame }] = [await world.open(), await dressedCrowd()];
  let [now, frames, seen] = [0, 0, 0];
  const property = fc.property(viewer, pest, (viewer, pest) => {
    const { look, emote, lines, from, pace } = pest;
    const { screen, eye, frames: guarded } = seat(page, viewer);
    const covers = coverTest(eye, guarded);
    const isInFace = ({ x, y, z }) => (x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2 < 0.1 ** 2;
    const avatar = crowd.add({ ...WALKER, ...look }, poseOf(screen, from, pest));
    if (emote) avatar.figure.emoting.start(emote, now - 500);
    if (lines) avatar.say(Array(lines).fill('W'.repeat(27)), now - 500);
    const way = [viewer.eye[0] / 2 - from[0], 0, viewer.eye[2] / 2 - from[2]];
    let isClear = true;
    for (let step = 0; isClear && step < 16; step++) {
      const gone = Math.min(1, ((step / 4 + 1) * pace) / (Math.hypot(...way) + 0.01));
      if (step % 4 === 0)
        avatar.setPose(
          poseOf(
            screen,
            from.map((start, axis) => start + way[axis] * gone),
            pest,
          ),
          now,
        );
      avatar.figure.speech.hear(1, now);
      frame((now += 25), eye, page.body.watched);
      const points = [
        ...pointsOfPeople(scene, crowd.closet.shelf),
        ...pointsOfBadges(scene),
        ...pointsOfLetters(scene, eye),
      ];
      frames++;
      if (points.length > 0) seen++;
      isClear = !points.some(isInFace) && !points.some(covers);
    }
    avatar.dispose();
    return isClear;
  });
  fc.assert(property, { seed: 14, numRuns: 250 });
  // Hiding everybody would pass too. They run into the way, so most frames are rightly empty.
  expect(seen / frames).toBeGreaterThan(0.2);
});

test('nor is a cheer, wherever it is thrown from', async () => {
  const [page, { scene }] = [await world.open(), await dressedCrowd()];
  const cheers = new Cheers(scene);
  const thrower = fc.tuple(between(-3, 3), between(-0.8, 0.6), between(0.7, 7));
  const property = fc.property(viewer, thrower, fc.nat(7), (viewer, from, cabinet) => {
    const { screen, eye, frames } = seat(page, viewer);
    const land = cheers.throw('heart', pointOn(screen, ...from), cabinet, 0);
    const covered = [];
    for (let now = 0; now < CHEER_LIFE; now += 20) {
      cheers.update(now, eye, page.body.watched);
      covered.push(...drawn(scene, 'cheers', 'place').filter(coverTest(eye, frames)));
    }
    land();
    return covered.length === 0;
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
});
