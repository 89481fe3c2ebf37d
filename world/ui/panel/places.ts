import type { Viewpoint } from '../../geometry/viewpoint.ts';
import { pointOn, type Frame } from '../../geometry/frame.ts';
import { bearing, type Point } from '../../geometry/space.ts';
import { CAP_HEIGHT } from '../../render/glyph-painter.ts';
import { isBrief, type Menu } from '../menu.ts';
import { SMALLEST_TEXT } from './boxes.ts';
import { PANEL } from './layout.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** One panel pixel in a headset, as a share of its distance. The smallest capitals are 0.6° tall even in a corner. */
const PIXEL_ANGLE = 0.00092;
const MENU_HALF_ANGLE = Math.atan((PANEL.width * PIXEL_ANGLE) / 2);
/** In the wearer's metres. */
const READING_DISTANCE = 1;
/**
 * At a cabinet: before the glass at its nearest, since the eyes cannot agree on what is drawn over it but lies
 * behind. It is the same for every fit, so that a ray stays on the button that changes the fit.
 */
const PLAYER_DISTANCE = 0.76;
const SIDE_GAP = 0.008;
/** A hand is about this far to the side of the eyes, as seen at a panel's distance. */
const RAY_GAP = 0.2;
// Heights over the eyes, as shares of the distance: of a menu's middle, and of the top edge of the others.
const MENU_RISE = -0.08;
const SIDE_TOP = 0.1;
const UNDER_PAUSE_TOP = -0.02;
const LOW_TOP = -0.26;

function upright(
  { width, height }: Size,
  { eye, rig, isPlayer, reach = Infinity }: Viewpoint,
  yaw: number,
  rise: number,
): Frame {
  const distance = rig.scale * Math.min(reach, isPlayer ? PLAYER_DISTANCE : READING_DISTANCE);
  const [x, z] = [eye.x + Math.sin(yaw) * distance, eye.z + Math.cos(yaw) * distance];
  const pixel = PIXEL_ANGLE * distance;
  return { centre: { x, y: eye.y + rise * distance, z }, yaw, width: width * pixel, height: height * pixel };
}

function hanging(size: Size, viewpoint: Viewpoint, yaw: number, top = SIDE_TOP): Frame {
  return upright(size, viewpoint, yaw, top - (size.height * PIXEL_ANGLE) / 2);
}

/** The way to a panel right (`side` 1) or left (-1) of what lies `halfAngle` either way of `ahead`. */
function beside({ width }: Size, side: number, ahead: number, halfAngle: number): number {
  return ahead + side * (halfAngle + SIDE_GAP + Math.atan((width * PIXEL_ANGLE) / 2));
}

/** For its player it also clears the menu, so that it stays put as menus come and go. */
function besideGame(size: Size, side: number, { eye, isPlayer }: Viewpoint, game: Frame): number {
  const ahead = bearing(eye, game.centre);
  const toEdge = Math.acos(Math.cos(bearing(eye, pointOn(game, (side * game.width) / 2, 0)) - ahead));
  return beside(size, side, ahead, Math.max(toEdge, isPlayer ? MENU_HALF_ANGLE : 0));
}

const SMALLEST_LETTER = (0.6 * Math.PI) / 180;
/** Clear of the pieces in hold and next. */
const OVER_GLASS = 0.02;

/** The screen of the wearer's cabinet, if this menu belongs there and can be read from where they are. */
export function glassFor(menu: Menu, { eye, game, isPlayer }: Viewpoint): Frame | null {
  if (menu.place || menu.floats || isBrief(menu) || !game || !isPlayer) return null;
  const letter = (SMALLEST_TEXT * CAP_HEIGHT * game.width) / PANEL.width;
  const isReadable = (corner: Point): boolean => {
    const [level, rise] = [Math.hypot(corner.x - eye.x, corner.z - eye.z), Math.abs(corner.y - eye.y)];
    return Math.atan2(rise + letter, level) - Math.atan2(rise, level) >= SMALLEST_LETTER;
  };
  const corners = [-0.5, 0.5].flatMap((x) =>
    [-0.5, 0.5].map((y) => pointOn(game, x * game.width, y * game.height)),
  );
  return corners.every(isReadable) ? { ...game, centre: pointOn(game, 0, 0, OVER_GLASS) } : null;
}

/** Before the cabinet that the wearer sits at, or else before their eyes. A menu at the side goes right of the game. */
export function placeInHeadset(menu: Size, aside: boolean, viewpoint: Viewpoint, standsOff = false): Frame {
  const { eye, yaw, game, isPlayer } = viewpoint;
  // One of full height would hang too low to be read.
  if (aside && game && menu.height === PANEL.maxHeight)
    return upright(menu, viewpoint, besideGame(menu, 1, viewpoint, game), MENU_RISE);
  if (aside && game)
    return hanging(menu, viewpoint, besideGame(menu, 1, viewpoint, game) + (standsOff ? RAY_GAP : 0));
  return upright(menu, viewpoint, game && isPlayer ? bearing(eye, game.centre) : yaw, MENU_RISE);
}

/** What a headset's captions keep clear of, besides the game. */
export interface Obstacles {
  /** The way to a menu that is not at the side. */
  readonly menuYaw: number | null;
  /** Something stands left of the game. */
  readonly isLeftTaken: boolean;
}

/** Left of the game or the menu, or else right. With nothing in the way, ahead and low. */
export function placeCaptions(size: Size, viewpoint: Viewpoint, { menuYaw, isLeftTaken }: Obstacles): Frame {
  const { yaw, game, isPlayer } = viewpoint;
  if (game && isLeftTaken)
    return hanging(size, viewpoint, besideGame(size, 1, viewpoint, game), UNDER_PAUSE_TOP);
  if (game && (isPlayer || menuYaw === null))
    return hanging(size, viewpoint, besideGame(size, -1, viewpoint, game));
  if (menuYaw !== null) return hanging(size, viewpoint, beside(size, -1, menuYaw, MENU_HALF_ANGLE));
  return hanging(size, viewpoint, yaw, LOW_TOP);
}
