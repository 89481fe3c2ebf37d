import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Spot } from '../geometry/space.ts';
import { CABINET_LAYOUTS, ENTRANCE } from './layout.ts';
import { STAGE } from './stage.ts';
import { apart, choicesAmong, isFreeFloor, SPACING, type FloorPoint } from './standing-room.ts';

/** Metres from the stage. */
const FIRST_ROW = 3.2;
const ROWS = 12;
/** From further to the side, the statue would hide a well. */
const WIDEST = { angle: 0.8, across: 6 };
/** Left to those who arrive, and to those who play. */
const ROOM = { entrance: 1.7, seat: 1.6 };
/** A wearer sees the whole screen from here without craning. A flat screen's camera is elsewhere, and leaves them that. */
const BEST_DISTANCE = { headset: 7.2, flat: 0 };
/** Two people who choose at the same moment then seldom choose the same. */
const NEARLY_BEST = 4;

function isFit(mark: Spot): boolean {
  if (Math.abs(mark.x) > WIDEST.across || apart(mark, ENTRANCE) < ROOM.entrance) return false;
  if (CABINET_LAYOUTS.some(({ playerSpot }) => apart(mark, playerSpot) < ROOM.seat)) return false;
  return isFreeFloor(mark);
}

/** The places that are marked on the floor, in arcs round the stage. Each row looks between those of the row before. */
export const MARKS: readonly Spot[] = Array.from({ length: ROWS }, (_, row) => {
  const radius = FIRST_ROW + row * SPACING;
  const count = 2 * Math.floor((WIDEST.angle * radius) / SPACING) + (row % 2);
  return Array.from({ length: count }, (_, place): Spot => {
    const angle = ((place - (count - 1) / 2) * SPACING) / radius;
    const { x, z } = pointOn(STAGE, radius * Math.sin(angle), 0, radius * Math.cos(angle));
    return { x, z, yaw: STAGE.yaw - angle };
  });
})
  .flat()
  .filter(isFit);

/** One of the best marks on which nobody stands. `chance` is from 0 up to 1. */
export function freeMark(
  others: readonly FloorPoint[],
  device: keyof typeof BEST_DISTANCE,
  chance: number,
): Spot {
  const best = pointOn(STAGE, 0, 0, BEST_DISTANCE[device]);
  const free = MARKS.filter((mark) => others.every((other) => apart(mark, other) > 0.7 * SPACING));
  const choice = (free.length > 0 ? free : [...MARKS])
    .sort((a, b) => apart(a, best) - apart(b, best))
    .slice(0, NEARLY_BEST + choicesAmong(others));
  return choice[Math.floor(chance * choice.length)];
}

const part = (across: number, width: number, from: number, to: number): Frame => ({
  centre: pointOn(STAGE, across, (from + to) / 2 - STAGE.centre.y),
  yaw: STAGE.yaw,
  width,
  height: to - from,
});

/** What a flat screen's camera takes in: the stage with the front rows, or one side of it. */
export const STAGE_VIEWS = {
  whole: part(0, 10.7, -0.7, 7.8),
  sides: [-1, 1].map((side) => part(side * 3.2, 3.7, 1.2, 7.6)),
};
/** Whoever stands between one of the audience and this ducks, as that person sees it. */
export const SIGHT_OF_WELLS = part(0, 8.2, 2, 7);
/** A flat screen's camera looks over the heads from this height. */
export const BALCONY_EYE = 3.7;
