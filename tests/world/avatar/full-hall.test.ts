import { beforeEach, describe, expect, it } from 'vitest';
import { CABINETS, MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import { NAME_FADE_TIME } from '../../../world/avatar/badges/name-tag.ts';
import { MOST_NAMED, NEAREST_NAMED, SMALL_COMPANY } from '../../../world/avatar/badges/names.ts';
import { Crowd } from '../../../world/avatar/crowd.ts';
import { CROWD_TRIANGLES } from '../../../world/avatar/detail/levels.ts';
import { HIGHLIGHT_TIME } from '../../../world/avatar/highlight.ts';
import { MIRROR } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { times } from '../../../world/render/mesh/vectors.ts';
import { drawn, drawnPeople, gazeAt, newScene, PEOPLE, poseAt, recordingText, WALKER } from './support.ts';

const EYE = { x: 0, y: 1.6, z: 0 };
const FRAME = 20;
let scene, text, crowd, now;

beforeEach(() => {
  [scene, text, now] = [newScene(), recordingText(), 0];
  crowd = new Crowd(scene, text);
});

/** A sunflower's spiral round the eye, the nearest first. */
const spotOf = (index) => ({
  x: Math.sin(index * 2.4) * (1.2 + 0.45 * Math.sqrt(index)),
  z: Math.cos(index * 2.4) * (1.2 + 0.45 * Math.sqrt(index)),
});
const gather = (count = MAX_PEOPLE) =>
  times(count, (index) => crowd.add({ ...WALKER, name: `P${index}` }, poseAt(spotOf(index))));
const towards = (yaw, eye = EYE) => ({
  ...gazeAt(eye, { x: eye.x + Math.sin(yaw), y: eye.y, z: eye.z + Math.cos(yaw) }),
  roams: false,
});
const frame = (gaze = null, eye = EYE) => crowd.update((now += FRAME), eye, [], gaze);
const pass = (time, gaze = null) => times(time / FRAME, () => frame(gaze));

const triangles = () =>
  [...PEOPLE, 'robots', 'reflections'].reduce(
    (sum, mesh) => sum + (drawn(scene, mesh, 'who').length * scene.getMeshByName(mesh).getTotalIndices()) / 3,
    0,
  );
/** By slot: the level that they are drawn at, and their way to the next. */
const coarseness = () =>
  new Map(PEOPLE.flatMap((mesh, level) => drawn(scene, mesh, 'who').map(({ y, w }) => [w, level + y])));

describe('levels of detail', () => {
  it('leave a small company as fine as can be, unless they are far off', () => {
    gather(32);
    frame();
    expect(new Set(coarseness().values())).toEqual(new Set([0]));
    times(60, () => frame(null, { ...EYE, z: 30 }));
    expect(new Set(coarseness().values())).toEqual(new Set([2]));
  });

  it('go by rank when everybody stands round you, but for the featured and the speakers', () => {
    const people = gather();
    const player = crowd.add({ ...WALKER, cabinet: 0 }, null);
    frame();
    const levels = people.map(({ figure }) => coarseness().get(figure.slot));
    expect([levels[0], levels[18], levels[127], coarseness().get(player.figure.slot)]).toEqual([0, 1, 2, 2]);
    expect(levels).toEqual(levels.toSorted());
    crowd.feature([0]);
    people[127].figure.speech.hear(1, now);
    pass(1000);
    expect([player, people[127]].map(({ figure }) => coarseness().get(figure.slot))).toEqual([0, 0]);
  });

  it('hold the budget in every frame, with robots, the statue and the mirror, however the viewer turns and jumps', () => {
    gather();
    times(CABINETS, (cabinet) => crowd.add({ ...WALKER, device: 'bot', cabinet }, null));
    crowd.showStatue({ ...WALKER, isBot: false });
    crowd.reflections.standIn = poseAt(pointOn(MIRROR, 0, 0, 1));
    const counts = times(300, (step) => {
      const eye = { x: (Math.floor(step / 40) % 3) * 4 - 4, y: 1.6, z: 0 };
      frame(step % 50 < 10 ? null : towards(step / 9 + Math.floor(step / 30), eye), eye);
      return triangles();
    });
    expect(Math.max(...counts)).toBeLessThanOrEqual(CROWD_TRIANGLES);
    expect(Math.max(...counts)).toBeGreaterThan(0.9 * CROWD_TRIANGLES);
  });

  it('change by degrees for somebody who walks through the crowd, and not at all for a sway', () => {
    gather();
    const stepsOn = (eyes) => {
      let before = coarseness();
      return eyes.flatMap((eye) => {
        frame(towards(1.5, eye), eye);
        const [earlier, after] = [before, (before = coarseness())];
        return [...after].flatMap(([slot, level]) =>
          earlier.has(slot) ? Math.abs(level - earlier.get(slot)) : [],
        );
      });
    };
    const walk = Math.max(...stepsOn(times(200, (step) => ({ ...EYE, x: step * 0.03 - 6 }))));
    expect([walk > 0, walk < 0.05]).toEqual([true, true]);
    const swaying = times(100, (step) => ({ ...EYE, z: 0.01 * Math.sin(step / 4) }));
    stepsOn(swaying);
    expect(Math.max(...stepsOn(swaying))).toBe(0);
  });
});

describe('those behind the viewer', () => {
  it('are left out, are still heard where they go, and are there at once on turning round', () => {
    const [ahead, behind] = [3, -3].map((z) => crowd.add(WALKER, poseAt({ x: 0, z })));
    frame(towards(0));
    behind.setPose(poseAt({ x: 0.5, z: -3 }), now);
    pass(600, towards(0));
    expect([drawnPeople(scene, 'who').map(({ w }) => w), behind.head.x]).toEqual([[ahead.figure.slot], 0.5]);
    frame(towards(Math.PI));
    expect(drawnPeople(scene, 'head')).toMatchObject([{ x: 0.5, z: -3, w: 1 }]);
  });

  it('still show in the mirror', () => {
    const eye = { ...pointOn(MIRROR, 0, 0, 3), y: 1.6 };
    crowd.add(WALKER, poseAt(pointOn(MIRROR, 0.8, 0, 6)));
    frame(towards(MIRROR.yaw, eye), eye);
    expect([drawnPeople(scene, 'head').length, drawn(scene, 'reflections', 'head').length]).toEqual([0, 1]);
    frame(towards(MIRROR.yaw + Math.PI, eye), eye);
    expect([drawnPeople(scene, 'head').length, drawn(scene, 'reflections', 'head').length]).toEqual([1, 0]);
  });
});

describe('the light on whoever is aimed at', () => {
  const light = () =>
    scene
      .getMeshByName('people')
      .material.uniforms.find(({ name }) => name === 'aimed')
      .vector.asArray();

  it('swells, and dies away before it goes to the next', () => {
    const [first, second] = gather(2);
    frame();
    crowd.setAimed(first);
    pass(100);
    expect(light()).toEqual([0, expect.closeTo(100 / HIGHLIGHT_TIME)]);
    pass(HIGHLIGHT_TIME);
    crowd.setAimed(second);
    pass(100);
    expect(light()).toEqual([0, expect.closeTo(1 - 100 / HIGHLIGHT_TIME)]);
    pass(2 * HIGHLIGHT_TIME);
    expect(light()).toEqual([1, 1]);
    crowd.setAimed(null);
    pass(2 * HIGHLIGHT_TIME);
    expect(light()[1]).toBe(0);
  });

  it('stays faint while ten people a second cross the aim', () => {
    const people = gather(30);
    frame();
    const strengths = people.map((person) => (crowd.setAimed(person), pass(100), light()[1]));
    expect(Math.max(...strengths)).toBeLessThan(0.4);
  });
});

describe('names', () => {
  const named = () => text.labels.filter(({ alpha }) => alpha > 0).map((label) => label.text);

  it('are on everybody in small company', () => {
    gather(SMALL_COMPANY);
    frame();
    expect(named()).toHaveLength(SMALL_COMPANY);
  });

  it('are on a few who are near and ahead in a crowd, and no others hold any letters', () => {
    const people = gather();
    pass(400, towards(0));
    expect(named().length).toBeGreaterThan(1);
    expect(named().length).toBeLessThanOrEqual(NEAREST_NAMED);
    for (const name of named()) expect(people[name.slice(1)].head.z).toBeGreaterThan(1);
    const first = named();
    pass(400, towards(Math.PI));
    expect(named().filter((name) => first.includes(name))).toEqual([]);
    expect(text.labels.filter((label) => label.text).map((label) => label.text)).toEqual(named());
  });

  it('fade in on a host, a speaker and whoever is aimed at, and out again', () => {
    const people = gather();
    pass(400);
    const alphas = () => [120, 121, 122].map((index) => text.labels[index].alpha);
    expect(alphas()).toEqual([0, 0, 0]);
    people[120].setLook({ ...WALKER, isHost: true });
    people[121].figure.speech.hear(1, now);
    crowd.setAimed(people[122]);
    pass(100);
    expect(alphas()).toEqual(Array(3).fill(expect.closeTo(100 / NAME_FADE_TIME)));
    pass(400);
    crowd.setAimed(null);
    pass(100);
    expect(alphas()).toEqual([1, 1, expect.closeTo(1 - 100 / NAME_FADE_TIME)]);
    pass(3000);
    expect(alphas()).toEqual([1, 0, 0]);
  });

  it('fade in no faster on those far off, who are moved only in some frames', () => {
    const people = gather(2 * SMALL_COMPANY);
    const passFarOff = (time) => times(time / 10, () => crowd.update((now += 10), { ...EYE, z: 30 }, []));
    passFarOff(2000);
    for (const leaver of people.slice(SMALL_COMPANY)) leaver.dispose();
    passFarOff(90);
    expect(people.some(({ figure }) => figure.sitsOut)).toBe(true);
    expect(text.labels[0].alpha).toBeCloseTo(90 / NAME_FADE_TIME);
  });

  it('stay few when everybody speaks, and so do the symbols when everybody emotes', () => {
    for (const { figure } of gather()) {
      figure.speech.hear(1, 0);
      figure.emoting.start('love', 0);
    }
    pass(300);
    expect(named()).toHaveLength(MOST_NAMED);
    // A ring and a heart each.
    expect(drawn(scene, 'badges', 'spot').length).toBeGreaterThan(2 * MAX_PEOPLE);
    expect(drawn(scene, 'badges', 'spot').length).toBeLessThan(3 * MAX_PEOPLE);
  });
});

describe('far people take turns to move', () => {
  const QUICK_FRAME = 14;
  const headsBySlot = () => {
    const heads = drawnPeople(scene, 'head');
    return new Map(drawnPeople(scene, 'who').map(({ w }, index) => [w, heads[index]]));
  };

  /** For each of the people, in how many of 60 frames they were seen to move as they drifted sideways. */
  function movesOf(people, interval, eyeAt = () => EYE) {
    const moves = people.map(() => 0);
    let [before, posedAt] = [null, -Infinity];
    for (let step = -60; step < 60; step++) {
      now += interval;
      if (now - posedAt >= 100) {
        posedAt = now;
        people.forEach((each, index) =>
          each.setPose(poseAt({ ...spotOf(index), x: spotOf(index).x + now / 20_000 }), now),
        );
      }
      crowd.update(now, eyeAt(step), [], null);
      const heads = headsBySlot();
      expect(heads.size).toBe(people.length);
      if (step >= 0)
        people.forEach(
          ({ figure: { slot } }, index) => (moves[index] += heads.get(slot).x !== before.get(slot).x),
        );
      before = heads;
    }
    return moves;
  }

  it('in every third frame, and are drawn in each', () => {
    const moves = movesOf(gather(), QUICK_FRAME);
    expect([moves[0], moves[30], moves[127]]).toEqual([60, 60, 20]);
  });

  it('but not when frames are few, or the viewer is leaping about', () => {
    const people = gather();
    expect(movesOf(people, 2 * QUICK_FRAME)[127]).toBe(60);
    expect(movesOf(people, QUICK_FRAME, (step) => ({ ...EYE, y: 1.6 + (step & 1) / 5 }))[127]).toBe(60);
  });
});
