import { FLAT } from '../../../../render/mesh/model.ts';
import { lathe, points, rectangle, tube } from '../../../../render/mesh/shapes.ts';
import { arc, mix, polar, scaled, smoothStep, TURN } from '../../../../render/mesh/vectors.ts';
import type { Dab, Diorama, Spot } from '../../models/diorama.ts';
import { lighting } from '../../models/props.ts';
import { aloft, box, DEGREE, evenly, limb, lump, plus, product } from '../../models/space.ts';
import { colours, type LayerOf } from '../realm.ts';
import { BELT_HUB, STATION, type ORBIT } from './orbit.ts';

export type Orbit = Diorama<LayerOf<typeof ORBIT>>;

const [STEEL, CELLS, FOIL, PORT, BASALT, HOT, THRUST] = colours(
  '#c8d0e0',
  '#2448b0',
  '#e0a040',
  '#ffe0a0',
  '#786c78',
  '#ff7020',
  '#70e0ff',
);
const sunlit = lighting([-0.9, 0.3, -0.25], [1.1, 1, 0.9], [0.1, 0.15, 0.32]);

function painted(colour: Dab['colour']): (spot: Spot) => Dab {
  return ({ normal }) => ({ colour: scaled(sunlit(colour, normal), 0.7), peak: sunlit(colour, normal) });
}

export const metal = painted(STEEL);

/** Solar cells in the x-y plane, `columns` long. */
function addArray(orbit: Orbit, columns: number, cell: number, from: number): void {
  for (let index = 0; index < 2 * columns; index++) {
    const colour = mix(scaled(CELLS, 0.6), THRUST, 0.25 * orbit.random() ** 2);
    orbit.add(
      rectangle(0.92 * cell, 0.92 * cell),
      ({ u }) => ({ colour: scaled(colour, 0.6 + 0.3 * u), peak: scaled(colour, 1 + 0.5 * u) }),
      { at: [from + cell * Math.floor(index / 2), cell * ((index % 2) - 0.5), 0] },
    );
  }
}

/** A wheel that turns on a spindle. Both are built about z, which is then turned to the wheel's axis. */
export function addStation(orbit: Orbit): void {
  const [x, y, z] = STATION.axis;
  const place = { at: STATION.hub, yaw: Math.atan2(x, z), pitch: -Math.asin(y) };
  orbit.thing('wheel', place, () => {
    // Lit along its axis, so that the light does not turn with it.
    const hull = ({ normal }: Spot): Dab => {
      const colour = mix(
        scaled(CELLS, 0.3),
        STEEL,
        smoothStep(0.6, -1, normal[0] * x + normal[1] * y + normal[2] * z),
      );
      return { colour: scaled(colour, 0.65), peak: product(colour, [0.95, 0.78, 0.66]) };
    };
    for (const [radius, along] of [
      [7, 0],
      [4.4, 3.2],
    ]) {
      orbit.add(tube(arc([0, 0], radius, 0, 1, 48), 0.075 * radius, 8), hull, { at: [0, 0, along] });
      for (let part = 0; part < 48; part++) {
        orbit.within({ at: [0, 0, along], roll: (part * TURN) / 48 }, () => {
          if (part % 8 === 0)
            orbit.add(
              limb(
                1,
                5,
                (out) => [out * radius, 0, 0],
                () => 0.14,
              ),
              hull,
            );
          if (part % 4 === 0)
            orbit.add(box([0.19 * radius, 0.12 * radius, 0.19 * radius]), hull, { at: [radius, 0, 0] });
          else
            orbit.add(
              box([0.16 * radius, 0.05 * radius, 0.03 * radius]),
              { colour: PORT },
              { at: [radius, 0, -0.025 * radius] },
            );
        });
      }
    }
  });
  orbit.thing('bodies', place, () => {
    orbit.add(
      lathe(
        points(
          0,
          -5,
          0.5,
          -4.6,
          0.5,
          -2,
          1.2,
          -1.2,
          1.2,
          1,
          0.6,
          1.6,
          0.6,
          4.5,
          0.9,
          5,
          0.9,
          6.5,
          0.2,
          7,
          0.15,
          11,
        ),
        12,
      ),
      metal,
      { pitch: FLAT },
    );
    for (const roll of [0.9, 0.9 + Math.PI])
      for (const along of [7.4, 10])
        orbit.within({ at: [0, 0, along], roll }, () =>
          orbit.within({ pitch: FLAT }, () => addArray(orbit, 6, 1.1, 1)),
        );
  });
}

/** Satellites and shuttles, heading along -x. */
export function addCraft(orbit: Orbit): void {
  for (let craft = 0; craft < 16; craft++) {
    const bearing = (22.5 * craft + 33) * DEGREE;
    const at = plus(BELT_HUB, polar(bearing, orbit.between(9, 20), orbit.between(-3, 6)));
    orbit.thing(
      'craft',
      { at, yaw: bearing, rank: ((craft * 7) % 16) / 16, roll: craft % 2 ? 0 : 0.5, pitch: -0.4 },
      () => {
        if (craft % 2 === 0) {
          orbit.add(box([0.4, 0.5, 0.4]), painted(FOIL));
          orbit.add(lathe(points(0, 0.25, 0.18, 0.32, 0.28, 0.45), 8), metal);
          for (const roll of [0, Math.PI]) orbit.within({ roll }, () => addArray(orbit, 4, 0.24, 0.4));
          return;
        }
        orbit.add(lathe(points(0.12, -0.6, 0.17, -0.5, 0.15, 0.3, 0.08, 0.6, 0, 0.7), 8), metal, {
          roll: FLAT,
        });
        orbit.add(lathe(points(0.6, -0.55, 0.15, 0.1, 0, 0.4), 4), metal, {
          roll: FLAT,
          scale: [0.06, 1, 1],
        });
        orbit.add(
          lathe(points(0, -1.9, 0.09, -0.8, 0.07, -0.6), 5),
          ({ v }) => ({ colour: mix(CELLS, scaled(THRUST, 1.5), v) }),
          { roll: FLAT },
        );
      },
    );
  }
}

export function addBelt(orbit: Orbit): void {
  for (let rock = 0; rock < 70; rock++) {
    const distance = orbit.between(7, 30);
    const at = plus(BELT_HUB, polar(2.4 * rock, distance, 1.5 + distance * orbit.between(-0.3, 0.05)));
    const size = distance * (0.006 + 0.026 * orbit.random() ** 3);
    orbit.thing('belt', { at, roll: rock, scale: [1.3 * size, size, size] }, () =>
      orbit.add(lump(size > 0.02 * distance ? 10 : 6, 0.7, rock), painted(BASALT)),
    );
  }
  for (let piece = 0; piece < 70; piece++) {
    const at = plus(
      aloft(orbit.between(-70, 70), orbit.between(-15, 35), orbit.between(8, 18)),
      [4.5, 2.5, 1.5],
    );
    orbit.thing('wreckage', { at, scale: evenly(orbit.between(0.1, 0.35)) }, () =>
      orbit.add(lump(5, 0.9, piece), ({ at: [x, y], normal }) => ({
        colour: mix(
          scaled(BASALT, 0.3),
          scaled(HOT, 1.8),
          smoothStep(0, 1, -0.8 * normal[0] - 0.5 * normal[1]),
        ),
        bend: [0.4 * y, -0.4 * x, 0],
      })),
    );
  }
}
