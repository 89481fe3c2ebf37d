import { CABINET_LAYOUTS, pointOn, type Frame, type Point } from '../hall/layout.ts';
import type { Rect } from './menu-layout.ts';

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

/** Where somebody in a headset was when the menu opened. `scale` is how many metres of hall make one of theirs. */
export interface Stance {
  readonly eye: Point;
  readonly yaw: number;
  readonly scale: number;
}

const READING_DISTANCE = 1;
/** The angle of one panel pixel in a headset, in radians. It makes the smallest capitals 0.75° tall. */
export const PIXEL_ANGLE = 0.00082;
const ASIDE_TURN = 0.66;

/** Upright in front of the eyes, or turned in from the right of the game; never behind a cabinet's glass. */
export function placeInHeadset(
  menu: Size,
  aside: boolean,
  { eye, yaw, scale }: Stance,
  cabinet: number | null,
): Frame {
  const glass = cabinet === null ? null : pointOn(CABINET_LAYOUTS[cabinet].screen, 0, 0, 0.15);
  const distance = Math.min(
    READING_DISTANCE * scale,
    glass ? Math.hypot(glass.x - eye.x, glass.z - eye.z) : Infinity,
  );
  const ahead = cabinet === null ? yaw : CABINET_LAYOUTS[cabinet].screen.yaw;
  const heading = ahead + (aside ? ASIDE_TURN : 0);
  const drop = (aside ? 0.25 : 0.08) * distance;
  return {
    centre: {
      x: eye.x + Math.sin(heading) * distance,
      y: eye.y - drop,
      z: eye.z + Math.cos(heading) * distance,
    },
    yaw: heading,
    width: menu.width * PIXEL_ANGLE * distance,
    height: menu.height * PIXEL_ANGLE * distance,
  };
}
