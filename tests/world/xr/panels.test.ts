import { describe, expect, it } from 'vitest';
import { viewingSpot } from '../../../world/floor-plan/places.ts';
import { settled } from '../../../world/geometry/viewpoint.ts';
import { Rig } from '../../../world/xr/rig.ts';
import { panelsOf } from '../../../world/cabinet/rivals/rivals.ts';
import { hitFrame, pointOn } from '../../../world/geometry/frame.ts';
import { CAP_HEIGHT } from '../../../world/render/glyph-painter.ts';
import { DEFAULT_SETTINGS, SETTINGS } from '../../../world/storage/settings.ts';
import { SMALLEST_TEXT } from '../../../world/ui/panel/boxes.ts';
import { PANEL } from '../../../world/ui/panel/layout.ts';
import { glassFor, placeCaptions, placeInHeadset } from '../../../world/ui/panel/places.ts';
import { PLATE, rowsOf } from '../../../world/ui/caption-rows.ts';
import { Stand } from '../../../world/xr/stand.ts';
import { asDrawn } from '../cabinet/as-drawn.ts';
import { CABINET, screen } from './booth.ts';

const MENU = { width: PANEL.width, height: PANEL.maxHeight };
const ASIDE = { width: PANEL.asideWidth, height: 500 };
const CAPTIONS = { width: PLATE.width, height: PLATE.maxHeight };
const CLEAR = { menuYaw: null, isLeftTaken: false };
const IN_MATCH = { menuYaw: null, isLeftTaken: true };

const tenths = ([min, max]) =>
  Array.from({ length: Math.round((max - min) * 10) + 1 }, (_, i) => min + i / 10);
const viewpointOf = (rig, game, isPlayer) => ({
  eye: rig.eye,
  yaw: rig.heading,
  rig: rig.place,
  game,
  isPlayer,
});

function sitting(changes = {}) {
  const rig = new Rig();
  new Stand(rig, () => ({ ...DEFAULT_SETTINGS.vr, ...changes })).sitAt(CABINET);
  return viewpointOf(rig, screen, true);
}

function standing(scatter, game) {
  const rig = new Rig();
  new Stand(rig, () => DEFAULT_SETTINGS.vr).arriveAt(viewingSpot(screen, scatter));
  return viewpointOf(rig, game, false);
}

const rangeOf = (name) =>
  SETTINGS.entries.vr.entries[name].wrapped.pipe.flatMap(({ requirement }) => requirement ?? []);
const SEATS = tenths(rangeOf('boardDistance')).flatMap((boardDistance) =>
  tenths(rangeOf('boardSize')).flatMap((boardSize) =>
    ['standing', 'seated'].map((posture) => sitting({ boardDistance, boardSize, posture })),
  ),
);
const AT_GAMES = [...SEATS, standing([-1, -1], screen), standing([1, 1], screen)];
const WALKING = standing([0, 0], null);

function towards(eye, point) {
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => point[axis] - eye[axis]);
  const length = Math.hypot(x, y, z);
  return { x: x / length, y: y / length, z: z / length };
}

const cornersOf = (frame) =>
  [-0.5, 0.5].flatMap((right) =>
    [-0.5, 0.5].map((up) => pointOn(frame, right * frame.width, up * frame.height)),
  );

/** The least angle of a capital, in degrees, which is at one of the corners. */
function smallestLetter({ eye }, frame, size, textSize) {
  const height = (textSize * CAP_HEIGHT * frame.width) / size.width;
  const angles = cornersOf(frame).map((corner) => {
    const [a, b] = [towards(eye, corner), towards(eye, { ...corner, y: corner.y + height })];
    return (Math.acos(a.x * b.x + a.y * b.y + a.z * b.z) * 180) / Math.PI;
  });
  return Math.min(...angles);
}

/** Whether the line of sight to any point down the edges of `behind` goes through `panel`. */
function covers({ eye }, panel, behind) {
  const sights = [-0.5, 0, 0.5].flatMap((right) =>
    tenths([-0.5, 0.5]).map((up) => towards(eye, pointOn(behind, right * behind.width, up * behind.height))),
  );
  return sights.some((sight) => hitFrame(panel, eye, sight)?.inside);
}

describe("a headset's panels", () => {
  it('have letters at least 0.6° tall, for every board distance and size', () => {
    const letters = [...AT_GAMES, WALKING].flatMap((viewpoint) => [
      smallestLetter(viewpoint, placeInHeadset(MENU, false, viewpoint), MENU, SMALLEST_TEXT),
      smallestLetter(viewpoint, placeInHeadset(ASIDE, true, viewpoint), ASIDE, SMALLEST_TEXT),
      ...[CLEAR, { ...CLEAR, menuYaw: viewpoint.yaw }, IN_MATCH].map((obstacles) =>
        smallestLetter(viewpoint, placeCaptions(CAPTIONS, viewpoint, obstacles), CAPTIONS, PLATE.textSize),
      ),
    ]);
    expect(Math.min(...letters)).toBeGreaterThanOrEqual(0.6);
  });

  it("lie on the cabinet's glass from the usual seat, and wherever else they can be read there", () => {
    const menu = { rows: [[{ kind: 'button' }]] };
    expect(glassFor(menu, sitting())).toMatchObject({ width: screen.width, height: screen.height });
    expect(glassFor(menu, sitting({ boardDistance: 2 }))).toBeNull();
    expect(glassFor(menu, AT_GAMES.at(-1))).toBeNull();
    for (const viewpoint of SEATS.filter((seat) => glassFor(menu, seat)))
      expect(
        smallestLetter(viewpoint, glassFor(menu, viewpoint), MENU, SMALLEST_TEXT),
      ).toBeGreaterThanOrEqual(0.6);
  });

  it('keep captions and side menus off the game', () => {
    for (const viewpoint of AT_GAMES) {
      expect(covers(viewpoint, placeInHeadset(MENU, false, viewpoint), screen)).toBe(true);
      expect(covers(viewpoint, placeInHeadset(ASIDE, true, viewpoint), screen)).toBe(false);
      expect(covers(viewpoint, placeCaptions(CAPTIONS, viewpoint, CLEAR), screen)).toBe(false);
    }
  });

  it("keep captions off the rivals' boards and the game in a match", () => {
    const seated = { own: CABINET, knockedOut: false, isSeated: true, aspect: Infinity, eye: null };
    const panels = [[0], [0, 1]].flatMap((rivals) => panelsOf({ ...seated, rivals }));
    const frames = [screen, ...panels.map(({ frame }) => asDrawn(frame))];
    for (const viewpoint of SEATS) {
      const captions = placeCaptions(CAPTIONS, viewpoint, IN_MATCH);
      expect(frames.filter((frame) => covers(viewpoint, captions, frame))).toEqual([]);
    }
  });

  it('leave the menu where it is in the room as the fit changes', () => {
    const distances = SEATS.map((viewpoint) => {
      const { x, z } = placeInHeadset(MENU, false, viewpoint).centre;
      return Math.hypot(x - viewpoint.eye.x, z - viewpoint.eye.z) / viewpoint.rig.scale;
    });
    expect(Math.max(...distances)).toBeCloseTo(Math.min(...distances), 6);
  });

  it('keep captions off the menu', () => {
    for (const viewpoint of [...AT_GAMES, WALKING]) {
      const menu = placeInHeadset(MENU, false, viewpoint);
      expect(
        covers(viewpoint, placeCaptions(CAPTIONS, viewpoint, { ...CLEAR, menuYaw: viewpoint.yaw }), menu),
      ).toBe(false);
    }
  });

  it("put the menu in front of the cabinet's glass", () => {
    for (const viewpoint of SEATS) {
      const sight = towards(viewpoint.eye, screen.centre);
      const [menu, glass] = [placeInHeadset(MENU, false, viewpoint), screen].map((frame) =>
        hitFrame(frame, viewpoint.eye, sight),
      );
      expect(menu.distance).toBeLessThan(glass.distance);
    }
  });

  it('show the whole of the captions from the usual seat, in a view of 90°', () => {
    const viewpoint = sitting();
    for (const corner of cornersOf(placeCaptions(CAPTIONS, viewpoint, CLEAR))) {
      const { x, z } = towards(viewpoint.eye, corner);
      expect(Math.abs(Math.atan2(x, z) - viewpoint.yaw)).toBeLessThan((43 * Math.PI) / 180);
    }
  });

  it('open a menu where a spectator looks, not where the game is', () => {
    expect(placeInHeadset(MENU, false, { ...standing([0, 0], screen), yaw: 2 }).yaw).toBe(2);
  });

  it.each([
    ['a glance', { yaw: WALKING.yaw + 0.9 }, false],
    ['a lean', { eye: { ...WALKING.eye, x: WALKING.eye.x + 0.3 } }, false],
    ['turning round', { yaw: WALKING.yaw + 3 }, true],
    ['a step', { eye: { ...WALKING.eye, x: WALKING.eye.x + 0.6 } }, true],
    ['a snap turn, a recentring or a new fit', { rig: { ...WALKING.rig } }, true],
    ['another game', { game: screen }, true],
  ])('stay or move after %s', (_, change, moves) => {
    const now = { ...WALKING, ...change };
    expect(settled(WALKING, now, 1)).toBe(moves ? now : WALKING);
  });
});

describe("a headset's captions", () => {
  const measure = (text) => text.length * 12;

  it('break a link that no row can hold, and lose none of it', () => {
    const text = `https://hall.example/?replay=${'a'.repeat(80)}`;
    const rows = rowsOf([{ kind: 'notice', text }], measure).map((row) => row.text);
    expect(rows.join('')).toBe(text);
    expect(Math.max(...rows.map(measure))).toBeLessThanOrEqual(PLATE.width - 2 * PLATE.padding);
  });

  it('keep the last rows of more than the plate holds', () => {
    const chat = { kind: 'chat', text: 'on and on '.repeat(100) };
    const rows = rowsOf([chat, { kind: 'notice', text: 'Reconnecting' }], measure);
    expect(rows.length * PLATE.rowHeight + 2 * PLATE.padding).toBeLessThanOrEqual(PLATE.maxHeight);
    expect(rows.at(-1).text).toBe('Reconnecting');
  });
});
