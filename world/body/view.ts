import type { Placement } from '../../server/protocol/pose.ts';
import { hitFrame, NO_REACH, pointOn, type Frame } from '../geometry/frame.ts';
import { AHEAD, facing, rotated } from '../geometry/rotation.ts';
import type { Point, Ray } from '../geometry/space.ts';

/** Where a flat screen's camera is. A positive `pitch` looks down. */
export interface View extends Point {
  readonly yaw: number;
  readonly pitch: number;
  /** A filming camera's vertical field of view. */
  readonly field?: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Gives a view for each frame, in a window of that size. */
export type Filming = (now: number, window: Size) => View;

/** In CSS pixels of the window. */
interface Area extends Size {
  readonly left: number;
  readonly top: number;
}

const DEGREE = Math.PI / 180;
const FIELD = 60 * DEGREE;
const NARROWEST_ACROSS = 52 * DEGREE;
const TALLEST = 88 * DEGREE;
const MARGIN = 1.02;

/** The vertical field of view: a tall window opens it up, so as not to be a slit. */
export function fieldOfView({ width, height }: Size): number {
  const needed = 2 * Math.atan((Math.tan(NARROWEST_ACROSS / 2) * height) / width);
  return Math.min(TALLEST, Math.max(FIELD, needed));
}

/** In pixels: the distance at which a metre across is a pixel across. */
function focalLength(window: Size): number {
  return window.height / 2 / Math.tan(fieldOfView(window) / 2);
}

/**
 * Looks square at `frame`, from where it just fits into `area` of the window with what is `kept` beside it.
 * Together they are in the middle of the window's width, as far as the area allows.
 */
export function viewFitting(frame: Frame, window: Size, area: Area, kept = NO_REACH): View {
  const across = frame.width + kept.left;
  const metresPerPixel =
    MARGIN * Math.max(across / Math.max(1, area.width), (frame.height + kept.top) / Math.max(1, area.height));
  const half = (MARGIN * across) / 2 / metresPerPixel;
  const middle = Math.min(area.left + area.width - half, Math.max(area.left + half, window.width / 2));
  const right = (window.width / 2 - middle) * metresPerPixel - kept.left / 2;
  const up = (area.top + area.height / 2 - window.height / 2) * metresPerPixel + kept.top / 2;
  return { ...pointOn(frame, right, up, focalLength(window) * metresPerPixel), yaw: frame.yaw, pitch: 0 };
}

/** A view that looks square at a frame, moved to that height and tilted to keep the frame's middle where it was. */
export function seenFrom(y: number, view: View, { centre }: Frame): View {
  const distance = (centre.x - view.x) * Math.sin(view.yaw) + (centre.z - view.z) * Math.cos(view.yaw);
  return { ...view, y, pitch: Math.atan2(centre.y - view.y, distance) + Math.atan2(y - centre.y, distance) };
}

/** Where a frame is in the window, for a view that looks square at it. */
export function areaOf(frame: Frame, view: View, window: Size): Area {
  const { distance, right, up } = hitFrame(frame, view, rotated(facing(view.yaw, 0), AHEAD))!;
  const pixels = focalLength(window) / distance;
  const [width, height] = [frame.width * pixels, frame.height * pixels];
  return {
    left: (window.width - width) / 2 - right * pixels,
    top: (window.height - height) / 2 + up * pixels,
    width,
    height,
  };
}

/** The ray through a pixel, counted from the window's top left. */
export function rayThrough(view: View, window: Size, x: number, y: number): Ray {
  const right = x - window.width / 2;
  const up = window.height / 2 - y;
  const ahead = focalLength(window);
  const length = Math.sqrt(right * right + up * up + ahead * ahead);
  const { yaw, pitch } = view;
  const level = (up * Math.sin(pitch) + ahead * Math.cos(pitch)) / length;
  const across = right / length;
  const direction = {
    x: across * Math.cos(yaw) + level * Math.sin(yaw),
    y: (up * Math.cos(pitch) - ahead * Math.sin(pitch)) / length,
    z: level * Math.cos(yaw) - across * Math.sin(yaw),
  };
  return { origin: view, direction };
}

/** The same angle, between -π and π. */
function shortestTurn(angle: number): number {
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

export function viewBetween(from: View, to: View, share: number): View {
  const mix = (field: Exclude<keyof View, 'field'>): number =>
    from[field] + (to[field] - from[field]) * share;
  const yaw = from.yaw + shortestTurn(to.yaw - from.yaw) * share;
  return { x: mix('x'), y: mix('y'), z: mix('z'), yaw, pitch: mix('pitch') };
}

export function placementOf({ x, y, z, yaw, pitch }: View): Placement {
  return { position: { x, y, z }, rotation: facing(yaw, pitch) };
}
