import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Point, Spot } from '../geometry/space.ts';
import { STAGE } from './layout.ts';

export { STAGE };

/** Left and right, as the audience sees them. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
/** The same in every set, since two neighbouring cabinets are too alike. Neither is danger's red or a final's gold. */
export const SIDE_COLOURS = ['#35c8ff', '#f062ff'];
/** How much is made of what is on, from a game alone to a tournament's final. */
export const OCCASION = { game: 0, match: 1, tournament: 2, final: 3 };

export const STAGE_CELL = 0.22;
/** From the middle of the screen to that of a well. Its floor is over people's heads. */
export const WELL_OFFSET = { across: 2.85, up: -0.2 };

/** The 10 by 20 cells of the left well and of the right, as the audience sees them. */
export const STAGE_WELLS: readonly Frame[] = [-1, 1].map((side) => ({
  centre: pointOn(STAGE, side * WELL_OFFSET.across, WELL_OFFSET.up),
  yaw: STAGE.yaw,
  width: 10 * STAGE_CELL,
  height: 20 * STAGE_CELL,
}));

/** The platform under the screen. `depth` is out from the screen. */
export const DECK = { width: 9.4, depth: 1.3, height: 0.5 };

export const PLINTH = { width: 1.9, depth: 1.1, out: 0.68 };

/** The top of the plinth, between the wells, and the way that the statue faces. */
export const STATUE_SPOT: Point & Spot = {
  ...pointOn(STAGE, 0, 1.35 - STAGE.centre.y, PLINTH.out),
  yaw: STAGE.yaw - Math.PI,
};

/** The front of the plinth. */
export const PLAQUE: Frame = {
  centre: pointOn(
    STAGE,
    0,
    (DECK.height + STATUE_SPOT.y) / 2 - STAGE.centre.y,
    PLINTH.out + PLINTH.depth / 2,
  ),
  yaw: STAGE.yaw,
  width: PLINTH.width,
  height: STATUE_SPOT.y - DECK.height,
};
