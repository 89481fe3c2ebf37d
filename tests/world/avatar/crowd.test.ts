import { beforeEach, describe, expect, it, vi } from 'vitest';
import { AVATAR_COLOURS } from '../../../server/protocol/vocabulary.ts';
import { AVATAR_HUES } from '../../../world/avatar/colours.ts';
import { Crowd } from '../../../world/avatar/crowd.ts';
import { FADE_TIME } from '../../../world/avatar/figure.ts';
import { CABINET_BODY } from '../../../world/floor-plan/furnishing.ts';
import { CABINET_LAYOUTS, HALL_RADIUS } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { drawn, drawnPeople, FAR_EYE, newScene, placed, poseAt, recordingText, WALKER } from './support.ts';

const { screen, playerSpot } = CABINET_LAYOUTS[2];
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
const eyeAt = ({ x, z }) => ({ x, y: 1.6, z });
let scene, text, crowd;
const drawnAs = (mesh, attribute) =>
  mesh === 'people' ? drawnPeople(scene, attribute) : drawn(scene, mesh, attribute);
const heads = (mesh = 'people') => drawnAs(mesh, 'head');

beforeEach(() => {
  scene = newScene();
  text = recordingText();
  crowd = new Crowd(scene, text);
});

describe('where people are drawn', () => {
  it('is in place from the first frame, with their name overhead', () => {
    crowd.add(WALKER, poseAt({ x: 2, z: 1 }));
    crowd.update(0, FAR_EYE, []);
    expect(heads()).toMatchObject([{ x: 2, z: 1, w: 1 }]);
    expect(text.labels).toMatchObject([{ text: 'Mika', alpha: 1, at: { x: 2, z: 1 } }]);
    expect(text.labels[0].at.y).toBeGreaterThan(2);
  });

  it('leaves a player’s name to the marquee, and gives it back when they stand', () => {
    const avatar = crowd.add({ ...WALKER, cabinet: 2 }, poseAt(playerSpot));
    crowd.update(0, FAR_EYE, []);
    expect(text.labels).toMatchObject([{ text: '' }]);
    avatar.setLook(WALKER);
    expect(text.labels).toMatchObject([{ text: 'Mika' }]);
  });

  it('is nowhere until they have a pose', () => {
    const avatar = crowd.add(WALKER, null);
    crowd.update(0, FAR_EYE, []);
    expect(heads()).toEqual([]);
    avatar.setPose(poseAt({ x: 2, z: 1 }), 10);
    crowd.update(20, FAR_EYE, []);
    expect(heads()).toMatchObject([{ x: 2, z: 1 }]);
  });

  it.each([
    ['keyboard', 'people', poseAt({ x: 0, z: 0 })],
    ['bot', 'robots', null],
  ])('is at the cabinet, hands on its deck, for a %s', (device, mesh, pose) => {
    crowd.add({ ...WALKER, device, cabinet: 2 }, pose);
    crowd.update(0, FAR_EYE, []);
    expect(apart(heads(mesh)[0], pointOn(screen, 0, 0, 0.8))).toBeLessThan(0.1);
    for (const [hand, side] of [
      ['left', -1],
      ['right', 1],
    ]) {
      const [at] = drawnAs(mesh, hand);
      expect(apart(at, pointOn(screen, side * 0.22, 0, 0.28))).toBeLessThan(0.1);
      expect(at.y - CABINET_BODY.deckHeight).toBeCloseTo(0.07);
    }
  });

  it('is back at their pose once they stand up', () => {
    const avatar = crowd.add({ ...WALKER, cabinet: 2 }, poseAt({ x: 1, z: 0 }));
    avatar.setLook(WALKER);
    crowd.update(0, FAR_EYE, []);
    expect(heads()).toMatchObject([{ x: 1, z: 0 }]);
  });

  it('follows a seated headset’s head and hands, as far as an arm reaches', () => {
    const pose = {
      ...poseAt(playerSpot),
      left: placed(playerSpot.x - 0.2, 1.9, playerSpot.z),
      right: placed(0, 1, 0),
    };
    crowd.add({ ...WALKER, device: 'headset', cabinet: 2 }, pose);
    crowd.update(0, FAR_EYE, []);
    expect(apart(heads()[0], playerSpot)).toBeCloseTo(0);
    expect(drawnPeople(scene, 'left')[0].y).toBeCloseTo(1.9);
    expect(apart(drawnPeople(scene, 'right')[0], playerSpot)).toBeLessThan(1.2);
  });

  it('is outside walls and cabinets, whatever the pose', () => {
    crowd.add(WALKER, poseAt({ x: 0, z: -15 }));
    crowd.add(WALKER, poseAt(screen.centre));
    crowd.update(0, FAR_EYE, []);
    expect(Math.hypot(heads()[0].x, heads()[0].z)).toBeLessThan(HALL_RADIUS);
    expect(apart(heads()[1], screen.centre)).toBeGreaterThan(CABINET_BODY.front);
  });
});

describe('fading', () => {
  it('takes somebody out of your personal space gradually, name and all, and brings them back', () => {
    crowd.add(WALKER, poseAt({ x: 2, z: 1 }));
    const near = eyeAt({ x: 2, z: 0.35 });
    crowd.update(0, FAR_EYE, []);
    crowd.update(FADE_TIME / 2, near, []);
    expect([heads()[0].w, text.labels[0].alpha]).toEqual([0.5, 0.5]);
    crowd.update(FADE_TIME, near, []);
    expect([heads(), text.labels[0].alpha]).toEqual([[], 0]);
    crowd.update(2 * FADE_TIME, FAR_EYE, []);
    expect(heads()[0].w).toBe(1);
  });

  it.each([
    ['between you and the screen', 0, 1.2, screen, 0],
    ['at the edge of the screen', 0.6, 1.2, screen, 0],
    ['beside the screen', 1.3, 1.2, screen, 1],
    ['behind you', 0, 5, screen, 1],
    ['in front of a screen that you do not watch', 0, 1.2, null, 1],
  ])('of somebody %s', (_, right, out, watched, visible) => {
    crowd.add(WALKER, poseAt(pointOn(screen, right, 0, out)));
    crowd.update(0, eyeAt(pointOn(screen, 0, 0, 4)), watched ? [watched] : []);
    expect(heads()).toHaveLength(visible);
  });

  it('does not flicker for somebody who sways on the edge of your space', () => {
    crowd.add(WALKER, poseAt({ x: 2, z: 1 }));
    for (let frame = 0; frame < 20; frame++) {
      crowd.update(frame * 50, eyeAt({ x: 2, z: frame % 2 ? 0.22 : 0.28 }), []);
      expect(heads()).toEqual([]);
    }
  });

  it('never shows somebody who is hidden', () => {
    crowd.add({ ...WALKER, hidden: true }, poseAt({ x: 2, z: 1 }));
    crowd.update(0, FAR_EYE, []);
    expect([heads(), text.labels[0].alpha]).toEqual([[], 0]);
  });
});

describe('the crowd', () => {
  it('has a hue for every colour', () => {
    expect(new Set(AVATAR_HUES).size).toBe(AVATAR_COLOURS);
  });

  it('frees a leaver’s place and name, and ignores them afterwards', () => {
    const leaver = crowd.add(WALKER, poseAt({ x: 2, z: 1 }));
    leaver.dispose();
    crowd.add({ ...WALKER, name: 'Ada' }, poseAt({ x: 3, z: 1 }));
    leaver.dispose();
    crowd.update(0, FAR_EYE, []);
    expect(heads()).toMatchObject([{ x: 3 }]);
    expect(text.labels).toMatchObject([{ text: 'Ada' }]);
  });

  it('uploads nothing once everybody stands still', () => {
    const upload = vi.spyOn(scene.getEngine(), 'updateDynamicVertexBuffer');
    crowd.add(WALKER, poseAt({ x: 2, z: 1 })).setPose(poseAt({ x: 2.3, z: 1 }, 1), 0);
    for (let now = 0; now < 4000; now += 16) crowd.update(now, FAR_EYE, []);
    expect(upload).toHaveBeenCalled();
    upload.mockClear();
    crowd.update(4016, FAR_EYE, []);
    expect(upload).not.toHaveBeenCalled();
  });
});
