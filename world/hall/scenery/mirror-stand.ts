import { MIRROR } from '../../floor-plan/layout.ts';
import { MIRROR_SIGN } from '../../floor-plan/mirror.ts';
import { rgbOf } from '../../render/colour.ts';
import { BRASS, CREAM, LAMPLIGHT, MIDNIGHT, WHITE } from '../../render/mesh/colours.ts';
import { orb } from '../../render/mesh/halos.ts';
import { FLAT, Model, placeBelow, shining, type Transform } from '../../render/mesh/model.ts';
import { block, convex, disc, lathe, moulding, points, stroke } from '../../render/mesh/shapes.ts';
import { arc, mix, roundedOutline, scaled, type Vec2 } from '../../render/mesh/vectors.ts';
import { ACCENTS, addNeon } from './ornaments.ts';
import type { SceneryModel } from './scenery-model.ts';

const RADIUS = MIRROR.width / 2;
const [FOOT, SPRING] = [MIRROR.centre.y - MIRROR.height / 2, MIRROR.centre.y + MIRROR.height / 2 - RADIUS];
const BORDER = 0.2;
const LACQUER = rgbOf('#96366a');
const BULB = lathe(points(0.046, 0, 0.036, 0.03, 0, 0.046), 10);

/** Anticlockwise from the right foot, `out` from the edge of the glass. */
const archway = (out: number, steps = 16, foot = 0): Vec2[] => [
  [RADIUS + out, foot],
  ...arc([0, SPRING], RADIUS + out, 0, 0.5, steps),
  [-RADIUS - out, foot],
];

export function buildGlass(): Model {
  const glass = new Model();
  const outline = archway(0.02, 16, FOOT - 0.02);
  glass.add(convex([...outline, outline[0]]), shining(MIDNIGHT), placeBelow(MIRROR));
  return glass;
}

function addHatBoxes({ solid }: SceneryModel, side: number): void {
  let y = 0;
  [0.24, 0.21, 0.17].slice(side < 0 ? 1 : 0).forEach((radius, box) => {
    const [height, colour] = [radius * 1.35, scaled(ACCENTS[(box * 2 + side + 5) % 8], 0.8)];
    const place: Transform = { at: [side * (RADIUS + 0.48) + (box % 2) * 0.03, y, 0.05] };
    const lid = points(
      radius + 0.012,
      height - 0.07,
      radius + 0.012,
      height,
      radius,
      height + 0.01,
      0,
      height + 0.01,
    );
    solid.add(lathe(points(radius, 0, radius, height), 12), { colour: mix(colour, CREAM, 0.45) }, place);
    solid.add(lathe(lid, 12), { colour }, place);
    y += height + 0.01;
  });
}

/** An arched dressing-room mirror in a ring of bulbs, under a sign, on a rug. The glass is drawn apart. */
export function addMirrorStand(scenery: SceneryModel): void {
  const { solid, glow, floor } = scenery;
  scenery.within(placeBelow(MIRROR), () => {
    const back = archway(BORDER);
    solid.add(moulding(archway(0), points(0, 0.01, 0, -0.03, 0.03, -0.03)), { colour: BRASS, glow: 0.6 });
    const border = points(0.03, -0.02, BORDER - 0.02, -0.02, BORDER, 0, BORDER, 0.2);
    solid.add(moulding(archway(0), border), { colour: LACQUER, glow: 0.3 });
    solid.add(convex([...back, back[0]]), { colour: LACQUER }, { at: [0, 0, 0.2], yaw: Math.PI });
    solid.add(block([MIRROR.width + 0.5, FOOT, 0.34], 0.02), { colour: BRASS }, { at: [0, FOOT / 2, 0.1] });
    const bulbs = [
      ...arc([0, SPRING], RADIUS + 0.11, 0, 0.5, 10),
      ...[1, 2, 3, 4].flatMap((step) =>
        [-1, 1].map((side) => [side * (RADIUS + 0.11), SPRING - step * 0.35]),
      ),
    ];
    for (const [x, y] of bulbs) {
      solid.add(
        BULB,
        shining(([, tip]) => mix(LAMPLIGHT, WHITE, 0.45 + tip * 14)),
        { at: [x, y, -0.02], pitch: -FLAT },
      );
      glow.add(orb(0.24), shining(scaled(LAMPLIGHT, 0.55)), { at: [x, y, -0.05] });
    }

    const { width, height, centre } = MIRROR_SIGN;
    solid.add(
      block([width + 0.14, height + 0.14, 0.2], 0.06),
      { colour: MIDNIGHT },
      { at: [0, centre.y, 0.08] },
    );
    addNeon(
      scenery,
      roundedOutline(width + 0.06, height + 0.06, 0.1),
      ACCENTS[0],
      0.016,
      { at: [0, centre.y, -0.03] },
      0,
    );
    for (const side of [-1, 1]) addHatBoxes(scenery, side);
    floor.within({ at: [0, 0.008, -1], pitch: FLAT, scale: [1.25, 0.85, 1] }, () => {
      floor.add(disc(1, 24), { colour: mix(LACQUER, MIDNIGHT, 0.35) });
      floor.add(stroke(arc([0, 0], 0.88, 0, 1, 24), 0.03), { colour: BRASS }, { at: [0, 0, -0.004] });
    });
    scenery.light([0, 1.6, -0.9], LAMPLIGHT, 3.2, 3.4);
  });
}
