import { beforeEach, expect, test } from 'vitest';
import { Crowd, CROWDED } from '../../../world/avatar/crowd.ts';
import { SLOW_FADE_TIME } from '../../../world/avatar/figure.ts';
import { DWELL, STRAY } from '../../../world/avatar/glance.ts';
import { CABINET_LAYOUTS, ENTRANCE, PANELS, STAGE } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { times } from '../../../world/render/mesh/vectors.ts';
import { gazeAt, newScene, poseAt, recordingText, WALKER } from './support.ts';

const { screen } = CABINET_LAYOUTS[2];
const FRAME = 25;
const SETTLED = DWELL + STRAY + SLOW_FADE_TIME + 100;
let crowd, now;

beforeEach(() => void ([crowd, now] = [new Crowd(newScene(), recordingText()), 0]));

const eyeBefore = (frame, out, right = 0) => ({ ...pointOn(frame, right, 0, out), y: 1.6 });
const before = (frame, right, out, turn = 0) =>
  crowd.add(WALKER, poseAt(pointOn(frame, right, 0, out), frame.yaw + turn));
const alphasOf = (...people) => people.map(({ figure }) => figure.alpha);

/** `view` gives the eye and what it looks at, by the frame. Returns that person's alpha in each. */
const look = (time, view, person = null) =>
  times(Math.round(time / FRAME), (step) => {
    const [eye, target] = view(step);
    crowd.update((now += FRAME), eye, [], gazeAt(eye, target));
    return person?.figure.alpha;
  });

test.each([
  ['a cabinet', screen],
  ['the wall', PANELS.wall],
  ['the high scores', PANELS.scores],
])('whoever stands before %s that you stand and look at fades slowly, and comes back', (_, frame) => {
  const [between, beside] = [before(frame, 0, 3.5), before(frame, 2.4, 4.2)];
  const eye = eyeBefore(frame, 5);
  const alphas = look(SETTLED, () => [eye, frame.centre], between);
  expect(alphas[DWELL / FRAME - 1]).toBe(1);
  expect(alphas.filter((alpha) => alpha > 0 && alpha < 1).length).toBeGreaterThan(15);
  expect(alphasOf(between, beside)).toEqual([0, 1]);
  look(SETTLED, () => [eye, { ...between.head, y: 0 }]);
  expect(alphasOf(between)).toEqual([1]);
});

test('the player stays, and so does a friend who faces you, speaks or writes', () => {
  const player = crowd.add({ ...WALKER, cabinet: 2 }, null);
  const [facing, speaking, writing, stranger] = [Math.PI, 0, 0, 0].map((turn, index) =>
    before(screen, 0, 3.6 - index / 2, turn),
  );
  speaking.figure.speech.hear(1, 0);
  writing.say(['look!'], 0);
  look(SETTLED, () => [eyeBefore(screen, 5), screen.centre]);
  expect(alphasOf(player, facing, speaking, writing, stranger)).toEqual([1, 1, 1, 1, 0]);
});

test('nobody fades for a gaze that sweeps past, or for somebody on their way', () => {
  const person = before(screen, 0, 2.5);
  const sweeping = look(
    3000,
    (step) => [eyeBefore(screen, 5), pointOn(screen, 4 * Math.sin(step / 12), 0)],
    person,
  );
  const walking = look(1200, (step) => [eyeBefore(screen, 6 - step * 0.05), screen.centre], person);
  expect(new Set([...sweeping, ...walking])).toEqual(new Set([1]));
});

test('nobody flickers while a gaze wanders over the edge and a head sways', () => {
  const people = times(12, (index) => before(screen, 0.4 + index * 0.04, 3));
  look(SETTLED, () => [eyeBefore(screen, 5), screen.centre]);
  const wandering = (step) => [
    eyeBefore(screen, 5, 0.08 * Math.sin(step / 7)),
    pointOn(screen, 0.9 + 0.4 * Math.sin(step / 20), 0),
  ];
  look(2000, wandering);
  const settled = alphasOf(...people);
  expect(new Set(settled)).toEqual(new Set([0, 1]));
  for (let step = 0; step < 200; step++) {
    look(FRAME, () => wandering(step));
    expect(alphasOf(...people)).toEqual(settled);
  }
});

test.each([
  ['the games overhead', { ...ENTRANCE, y: 1.6 }, { x: 0, y: 2.9, z: 7.3 }],
  ['the stage', { x: 0, y: 1.6, z: 1 }, { ...STAGE.centre, y: 2 }],
])('in a crowd, and not in small company, people duck under %s for a level gaze', (_, eye, foot) => {
  const way = Math.sign(foot.z - eye.z);
  const person = crowd.add(WALKER, poseAt({ x: 0, z: eye.z + 1.5 * way }, way > 0 ? 0 : Math.PI));
  const ahead = () => [eye, { ...foot, y: 1.6 }];
  look(SETTLED, ahead);
  expect(person.figure.shownHead.y).toBeCloseTo(1.6);
  times(CROWDED, () => crowd.add(WALKER, null));
  look(SETTLED, ahead);
  const top = person.figure.shownHead.y + 0.3;
  expect([person.figure.alpha, eye.y + ((top - eye.y) / 1.5) * Math.abs(foot.z - eye.z) < foot.y]).toEqual([
    1,
    true,
  ]);
});
