import type { Stance } from '../body/stance.ts';
import { pointOn, type Frame, type Point } from '../hall/layout.ts';
import { PANEL, type Rect } from './menu-layout.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

const TOP_BAR = 48;
const MARGIN = 10;
/** The share of a wide window's height that a cabinet's screen takes across, with its bezel. */
const SCREEN_ACROSS = 0.82;

/** In the middle of the window; a menu at the side goes right of the game, or under it where there is no room. */
export function placeInWindow(menu: Size, aside: boolean, window: Size): Rect {
  const height = window.height - TOP_BAR - MARGIN;
  const beside = (window.width - window.height * SCREEN_ACROSS) / 2 - 2 * MARGIN;
  const comfortable = Math.max(0.62, window.height / 1250);
  const underneath = aside && beside < menu.width * 0.4;
  const room = {
    width: aside && !underneath ? beside : window.width - 2 * MARGIN,
    height: underneath ? height * 0.3 : height,
  };
  const scale = Math.min(comfortable, room.width / menu.width, room.height / menu.height);
  const size = { width: menu.width * scale, height: menu.height * scale };
  const x =
    aside && !underneath
      ? window.width - MARGIN - (beside + size.width) / 2
      : (window.width - size.width) / 2;
  const y = TOP_BAR + (height - size.height) / (underneath ? 1 : 2);
  return { x: Math.round(x), y: Math.round(y), ...size };
}

/** One panel pixel in a headset, as a share of its distance. The smallest capitals are 0.6° tall even in a corner. */
const PIXEL_ANGLE = 0.00092;
const MENU_HALF_ANGLE = Math.atan((PANEL.width * PIXEL_ANGLE) / 2);
// In the wearer's metres.
const READING_DISTANCE = 1;
const GLASS_CLEARANCE = 0.1;
/** What stands at the side comes nearer, to clear the cabinet's wings. */
const SIDE_NEARNESS = 0.85;
const SIDE_GAP = 0.008;
// Heights over the eyes, as shares of the distance: of a menu's middle, and of the top edge of the others.
const MENU_RISE = -0.08;
const SIDE_TOP = 0.1;
const LOW_TOP = -0.26;

function bearing(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

/** The eyes cannot agree on a panel that is drawn over the glass but lies behind it. */
function readingDistance({ eye, rig: { scale }, game, seated }: Stance): number {
  const glass = game && seated ? Math.hypot(game.centre.x - eye.x, game.centre.z - eye.z) / scale : Infinity;
  return scale * Math.max(READING_DISTANCE / 2, Math.min(READING_DISTANCE, glass - GLASS_CLEARANCE));
}

function upright({ width, height }: Size, eye: Point, yaw: number, distance: number, rise: number): Frame {
  const [x, z] = [eye.x + Math.sin(yaw) * distance, eye.z + Math.cos(yaw) * distance];
  const pixel = PIXEL_ANGLE * distance;
  return { centre: { x, y: eye.y + rise * distance, z }, yaw, width: width * pixel, height: height * pixel };
}

function hanging(size: Size, stance: Stance, yaw: number, top: number): Frame {
  const rise = top - (size.height * PIXEL_ANGLE) / 2;
  return upright(size, stance.eye, yaw, readingDistance(stance) * SIDE_NEARNESS, rise);
}

/** `side` is 1 for right of what lies `halfAngle` either way of `ahead`, and -1 for left. */
function beside(size: Size, stance: Stance, side: number, ahead: number, halfAngle: number): Frame {
  const turn = halfAngle + SIDE_GAP + Math.atan((size.width * PIXEL_ANGLE) / 2);
  return hanging(size, stance, ahead + side * turn, SIDE_TOP);
}

/** At a seat it also clears the menu, so that it stays put as menus come and go. */
function besideGame(size: Size, stance: Stance, side: number, game: Frame): Frame {
  const ahead = bearing(stance.eye, game.centre);
  const turn = bearing(stance.eye, pointOn(game, (side * game.width) / 2, 0)) - ahead;
  return beside(
    size,
    stance,
    side,
    ahead,
    Math.max(Math.acos(Math.cos(turn)), stance.seated ? MENU_HALF_ANGLE : 0),
  );
}

/** Before the cabinet that the wearer sits at, or else before their eyes. A menu at the side goes right of the game. */
export function placeInHeadset(menu: Size, aside: boolean, stance: Stance): Frame {
  const { eye, yaw, game, seated } = stance;
  if (aside && game) return besideGame(menu, stance, 1, game);
  const ahead = game && seated ? bearing(eye, game.centre) : yaw;
  return upright(menu, eye, ahead, readingDistance(stance), MENU_RISE);
}

/** Left of the game, or of the menu that lies towards `menuYaw`. With neither, ahead and low. */
export function placeCaptions(size: Size, stance: Stance, menuYaw: number | null): Frame {
  const { yaw, game, seated } = stance;
  if (game && (seated || menuYaw === null)) return besideGame(size, stance, -1, game);
  if (menuYaw !== null) return beside(size, stance, -1, menuYaw, MENU_HALF_ANGLE);
  return hanging(size, stance, yaw, LOW_TOP);
}
