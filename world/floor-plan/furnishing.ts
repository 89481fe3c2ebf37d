import furniture from '../../assets/furniture.json';
import { CABINET_LAYOUTS, MIRROR, PANELS } from './layout.ts';
import { MIRROR_CLEARANCE } from './mirror.ts';
import { DECK, STAGE } from './stage.ts';
import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Spot } from '../geometry/space.ts';

/** A rectangle on the floor with rounded corners. Its width runs to the right of its yaw. */
interface Footprint extends Spot {
  readonly width: number;
  readonly depth: number;
  readonly corner: number;
}

const SIZES = {
  sofa: { width: 2.2, depth: 0.9, corner: 0.15 },
  table: { width: 1, depth: 1, corner: 0.5 },
  bench: { width: 1.56, depth: 1.04, corner: 0.1 },
  lamp: { width: 0.4, depth: 0.4, corner: 0.2 },
  plant: { width: 0.6, depth: 0.6, corner: 0.3 },
  drinks: { width: 1.1, depth: 0.8, corner: 0.05 },
  rug: null,
};

export type FurnitureKind = keyof typeof SIZES;

/** `yaw` is that of somebody who looks at its front. */
interface Furniture extends Spot {
  readonly kind: FurnitureKind;
  readonly colour: string;
}

export const FURNITURE: readonly Furniture[] = furniture.map(({ kind, x, z, facing, colour }) => ({
  kind: kind as FurnitureKind,
  x,
  z,
  yaw: ((facing + 180) * Math.PI) / 180,
  colour,
}));

/** A cabinet's body, measured from the middle of its screen. */
export const CABINET_BODY = { width: 1.3, front: 0.44, back: 0.55, deckHeight: 0.83 };

/** Where a player's hands go, from the middle of the screen. */
export const DECK_GRIPS = { left: -0.24, right: 0.2, out: 0.3, y: CABINET_BODY.deckHeight + 0.07 };

function around(frame: Frame, width: number, front: number, back: number): Footprint {
  const { x, z } = pointOn(frame, 0, 0, (front - back) / 2);
  return { x, z, yaw: frame.yaw, width, depth: front + back, corner: 0.05 };
}

/** Everything that stands on the floor: it stops people, and casts a shadow. */
export const FOOTPRINTS: readonly Footprint[] = [
  ...CABINET_LAYOUTS.map(({ screen }) =>
    around(screen, CABINET_BODY.width, CABINET_BODY.front, CABINET_BODY.back),
  ),
  ...Object.values(PANELS).map((panel) => around(panel, panel.width + 0.3, 0.1, 1.6)),
  around(STAGE, DECK.width + 2.2, DECK.depth, 2),
  around(MIRROR, MIRROR.width + 1.5, MIRROR_CLEARANCE, 0.3),
  ...FURNITURE.flatMap(({ kind, x, z, yaw }) => (SIZES[kind] ? [{ x, z, yaw, ...SIZES[kind] }] : [])),
];

/** How far a place is from a footprint's edge; negative inside. */
export function distanceTo(footprint: Footprint, x: number, z: number): number {
  const { yaw, width, depth, corner } = footprint;
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  const across = Math.abs((x - footprint.x) * cos - (z - footprint.z) * sin) - width / 2 + corner;
  const along = Math.abs((x - footprint.x) * sin + (z - footprint.z) * cos) - depth / 2 + corner;
  const outside = across > 0 && along > 0 ? Math.sqrt(across ** 2 + along ** 2) : Math.max(across, along);
  return outside - corner;
}
