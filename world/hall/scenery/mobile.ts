import { Model, shining } from '../../render/mesh/model.ts';
import { block, lathe, points, tube } from '../../render/mesh/shapes.ts';
import { arc, mix, polar, scaled, TURN } from '../../render/mesh/vectors.ts';
import { CEILING_TOP } from './ceiling.ts';
import { ACCENTS } from './ornaments.ts';
import { BLOCK_SHAPES } from '../../render/mesh/block-shapes.ts';
import { BRASS, WHITE } from '../../render/mesh/colours.ts';

const CELL = 0.34;
/** Any lower, and from the far side of the hall they would hang before the main stage. */
const LOWEST = 6.5;
const HOOP = { radius: 1.9, y: 8.2 };

/** Block shapes hung from a hoop. Each one's tag is the (x, z) of the wire that it spins on, and its speed. */
export function buildMobile(): Model {
  const model = new Model();
  const wire = shining(scaled(BRASS, 0.7));
  model.add(tube(arc([0, 0], HOOP.radius, 0, 1, 28), 0.03), wire, { at: [0, HOOP.y, 0], pitch: TURN / 4 });
  const cube = block([CELL, CELL, CELL], 0.04);
  BLOCK_SHAPES.forEach((cells, shape) => {
    const yaw = (shape / BLOCK_SHAPES.length) * TURN;
    const at = polar(yaw, HOOP.radius, LOWEST + ((shape * 3) % 7) * 0.17);
    model.add(lathe(points(0.008, 0, 0.008, HOOP.y - at[1]), 3), wire, { at });
    model.add(tube(points(HOOP.radius, HOOP.y, 0, CEILING_TOP), 0.008, 3), wire, { yaw: yaw - TURN / 4 });
    const colour = mix(ACCENTS[(shape + 7) % ACCENTS.length], WHITE, 0.05);
    model.within({ at, roll: shape * 0.9 + 0.3, pitch: 0.3 }, () => {
      const tag = [at[0], at[2], shape % 2 ? 3 : -4];
      for (const [x, y] of cells) model.add(cube, { colour, tag }, { at: [x * CELL, y * CELL, 0] });
    });
  });
  return model;
}
