import { CABINET_LAYOUTS } from '../../../floor-plan/layout.ts';
import { addCabinet } from '../../../hall/scenery/cabinet/cabinet.ts';
import { BACK, FRONT_EDGE, TOP, WIDTH } from '../../../hall/scenery/cabinet/measures.ts';
import { SceneryModel } from '../../../hall/scenery/scenery-model.ts';
import { WHITE } from '../../../render/mesh/colours.ts';
import { VERTEX_FLOATS } from '../../../render/mesh/model.ts';
import { FRONT, lathe, points, type Shape } from '../../../render/mesh/shapes.ts';
import { times, type Vec3 } from '../../../render/mesh/vectors.ts';
import type { Built } from './built.ts';
import { Diorama, type Dab, type Spot } from './diorama.ts';
import { FLOOR } from './props.ts';
import { box, EYE, minus, turned, unit } from './space.ts';

const [{ screen, marquee, overhead }] = CABINET_LAYOUTS;

/** From the hall's measures to the first cabinet's. */
function atCabinet([x, y, z]: Vec3): Vec3 {
  return turned([x - screen.centre.x, y, z - screen.centre.z], { yaw: -screen.yaw });
}

/** The very surfaces of a cabinet, since a box round it would cover its screen and the rivals beside it. */
function cabinetShapes(): Shape[] {
  const scenery = new SceneryModel();
  addCabinet(scenery, CABINET_LAYOUTS[0], 0);
  const { vertices, grids } = scenery.solid;
  const pointAt = (index: number): Vec3 => {
    const from = index * VERTEX_FLOATS;
    return atCabinet([vertices[from], vertices[from + 1], vertices[from + 2]]);
  };
  return grids
    .map(({ first, rows, columns }) =>
      times(rows, (row) =>
        times(columns, (column) => ({ at: pointAt(first + row * columns + column), normal: FRONT })),
      ),
    )
    .filter((shape) => shape.flat().some(({ at }) => at[1] < marquee.centre.y));
}

/**
 * What covers the hall with haze in one draw call. Haze is coloured by the way that one looks, so any surface of it
 * looks like the same far air: it is a room round the people who stay, and a skin on all of the hall within that.
 */
export function buildVeil(): Built {
  const diorama = new Diorama({ solid: [], sheer: ['veil'] }, 256);
  const brush = ({ world }: Spot): Dab => {
    const [x, y, z] = unit(minus(world, EYE));
    const isInWell =
      Math.abs(world[0]) < screen.width / 2 + 0.01 &&
      Math.abs(world[1] - screen.centre.y) < screen.height / 2 + 0.01 &&
      Math.abs(world[2] - 0.1) < 0.05;
    return {
      colour: WHITE,
      alpha: 0,
      shine: isInWell ? 0 : 1,
      grain: [0.22 * (x + 0.3 * z), 0.3 * (y + 0.4 * z)],
    };
  };
  const { radius, centre } = FLOOR;
  const room = points(
    0,
    0.02,
    1,
    0.02,
    2,
    0.02,
    radius,
    0.02,
    radius,
    1,
    radius,
    2,
    radius,
    3,
    2,
    3.4,
    0,
    3.5,
  );
  diorama.thing('veil', {}, () => {
    diorama.add(lathe(room, 24), brush, { at: centre });
    for (const shape of cabinetShapes()) diorama.add(shape, brush);
    // Each cabinet has other pieces in relief on its base.
    diorama.add(box([WIDTH - 0.2, 0.5, 0.1]), brush, { at: [0, 0.36, -0.23] });
    const [bottom, top] = [
      screen.centre.y + screen.height / 2 + 0.025,
      overhead.centre.y + overhead.height / 2,
    ];
    diorama.add(box([WIDTH + 0.3, top - bottom, 1]), brush, { at: [0, (top + bottom) / 2, 0.3] });
    for (const { screen: other } of CABINET_LAYOUTS.slice(1, 3)) {
      const [x, , z] = atCabinet([other.centre.x, 0, other.centre.z]);
      for (const side of [-1, 1]) {
        diorama.within({ at: [side * x, 0, z], yaw: side * (other.yaw - screen.yaw) }, () =>
          diorama.add(box([WIDTH + 0.25, 2 * TOP, BACK + FRONT_EDGE + 0.1]), brush, {
            at: [0, TOP, (BACK - FRONT_EDGE) / 2],
          }),
        );
      }
    }
  });
  return diorama.finish();
}
