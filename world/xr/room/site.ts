import { CABINET_BODY } from '../../floor-plan/furnishing.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { bearing, type Point, type Spot } from '../../geometry/space.ts';
import { clamp } from '../../render/mesh/vectors.ts';

// Everything here is in the wearer's room, in real metres.

/** Where the cabinet stands: the point under its screen, and the yaw of somebody who looks straight at it. */
export interface Site extends Point, Spot {
  /** 1 is as it is in the hall. */
  readonly size: number;
}

export type Ground = 'floor' | 'table';
type Head = Point & Spot;

export const SIZES = { min: 0.2, max: 1.2 };
/** What is lower than the least of these is the floor. */
export const TABLE_HEIGHTS = { min: 0.25, max: 1.5 };
export const CABINET_HEIGHT = 2.54;
/** Nothing is put further off, and a cabinet that is found further off is brought back. */
const FURTHEST = 5;

const { screen } = CABINET_LAYOUTS[0];
const USUAL_TABLE = 0.72;
/** The largest stays under a ceiling. `drop` is from the eyes to the well's middle. */
const USUAL_SIZES = {
  floor: { drop: 0.15, min: 0.5, max: 0.94 },
  table: { drop: 0.25, min: 0.36, max: 0.45 },
};
/** From the eyes to the glass, as a share of the size. The smaller one is no nearer than eyes like to converge. */
const DISTANCES: Record<Ground, number> = { floor: 1.35, table: 1.7 };
/** Between the face and the deck. */
const ELBOW_ROOM = 0.25;
/** The height of the least letters on the glass, and the least angle at which they are easily read. */
const [SMALL_PRINT, READABLE] = [0.022, (0.6 * Math.PI) / 180];

export const groundOf = ({ y }: Point): Ground => (y < TABLE_HEIGHTS.min ? 'floor' : 'table');

/** The nearest to `y` at which it is still on the same ground. */
export const heightNear = (site: Site, y: number): number =>
  groundOf(site) === 'floor' ? 0 : clamp(y, TABLE_HEIGHTS.min, TABLE_HEIGHTS.max);

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);

/** The well's middle is a little under the eyes, standing or seated, as far as the usual sizes allow. */
function usualSize(y: number, head: Head): number {
  const { drop, min, max } = USUAL_SIZES[y > 0 ? 'table' : 'floor'];
  return clamp((head.y - y - drop) / screen.centre.y, min, max);
}

export function shifted(site: Site, right: number, away: number): Site {
  const [sin, cos] = [Math.sin(site.yaw), Math.cos(site.yaw)];
  return { ...site, x: site.x + right * cos + away * sin, z: site.z - right * sin + away * cos };
}

export const resized = (site: Site, size: number): Site => ({
  ...site,
  size: clamp(size, SIZES.min, SIZES.max),
});

/** Straight ahead, at the distance that it is best played from. */
export function broughtBefore(head: Head, { y, size }: Pick<Site, 'y' | 'size'>): Site {
  const here = { ...head, y, size };
  return shifted(here, 0, Math.max(0.5, size * DISTANCES[groundOf(here)]));
}

export function usualSite(ground: Ground, head: Head): Site {
  const y = ground === 'table' ? USUAL_TABLE : 0;
  return broughtBefore(head, { y, size: usualSize(y, head) });
}

/** Neither round the wearer's head nor out of reach. */
export function keptNear(site: Site, head: Head): Site {
  const distance = apart(site, head);
  const wanted = clamp(distance, CABINET_BODY.front * site.size + ELBOW_ROOM, FURTHEST - 1);
  if (wanted === distance) return site;
  const way = distance > 0.01 ? bearing(head, site) : head.yaw;
  return { ...site, x: head.x + Math.sin(way) * wanted, z: head.z + Math.cos(way) * wanted };
}

/** On that spot and facing the wearer. Between the floor and a table it takes the usual size. */
export function putAt(site: Site, spot: Point, head: Head): Site {
  const ground = groundOf(spot);
  const y = ground === 'floor' ? 0 : Math.min(spot.y, TABLE_HEIGHTS.max);
  const size = ground === groundOf(site) ? site.size : usualSize(y, head);
  return keptNear({ x: spot.x, y, z: spot.z, yaw: bearing(head, spot), size }, head);
}

/** In another room. */
export const isFar = (site: Site, head: Head): boolean => apart(site, head) > FURTHEST;

/** That, or round the wearer. */
export const isAstray = (site: Site, head: Head): boolean =>
  isFar(site, head) || apart(site, head) < (CABINET_BODY.width / 2) * site.size;

export function isReadable(site: Site, head: Point): boolean {
  const [level, rise] = [apart(site, head), site.y + screen.centre.y * site.size - head.y];
  // From above, letters are foreshortened as well as further off.
  return (SMALL_PRINT * site.size * level) / (level ** 2 + rise ** 2) >= READABLE;
}

/** The same real place after the room's axes have moved, so that what was at `from` is now said to be at `to`. */
export function carriedOver(site: Site, from: Head, to: Head): Site {
  const turn = to.yaw - from.yaw;
  const base = { ...to, yaw: turn, size: site.size };
  const { x, z } = shifted(base, site.x - from.x, site.z - from.z);
  return { ...site, x, z, yaw: site.yaw + turn };
}
