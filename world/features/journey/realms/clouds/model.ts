import { FLAT } from '../../../../render/mesh/model.ts';
import { ball, lathe, patch, plate, points, starOutline, stroke } from '../../../../render/mesh/shapes.ts';
import { arc, mix, polar, scaled, TURN } from '../../../../render/mesh/vectors.ts';
import type { Built } from '../../models/built.ts';
import { Diorama, type Dab, type Spot } from '../../models/diorama.ts';
import { noise } from '../../models/noise.ts';
import { addHousing, addHush, FLOOR, floorRing } from '../../models/props.ts';
import { DEGREE, plus } from '../../models/space.ts';
import { colours } from '../realm.ts';
import { CLOUDS } from './clouds.ts';
import { addBalloons, addBirds, addFlurries, addIslands } from './fliers.ts';
import { addCloudSea, addHeavens, sunlit, type Heights } from './weather.ts';

const [MARBLE, BRASS, AZURE, NAVY] = colours('#f2e6ea', '#ffc978', '#5a78c8', '#2a2f68');
const PAVED = 1.6;

const marble = ({ normal }: Spot): Dab => sunlit(MARBLE, normal);

/** Paved where the player stands, and glass out to its rim, so that clouds are seen underfoot. */
function addTerrace(heights: Heights): void {
  const { centre, radius } = FLOOR;
  heights.thing('terrace', {}, () => {
    addHousing(heights, NAVY, BRASS);
    const column = lathe(points(0.07, 0, 0.07, 0.04, 0.04, 0.07, 0.028, 0.8, 0.055, 0.86, 0.055, 0.88), 10);
    for (const side of [-1, 1]) heights.add(column, marble, { at: [side * 0.4, 0, 0.1] });
    for (let tile = 0; tile < 48; tile++) {
      const [ring, sector] = [Math.floor(tile / 16), tile % 16];
      const slab = patch(2, 1, (u, v) =>
        plus(centre, polar(((sector + u) * TURN) / 16, ((ring + v) * PAVED) / 3, 0)),
      );
      heights.add(
        slab,
        sunlit(
          scaled(mix(MARBLE, AZURE, (ring + sector) % 2 ? 0.45 : 0.1), 0.8 + 0.1 * noise(tile, 0)),
          [0, 1, 0],
        ),
      );
    }
    heights.add(
      plate(starOutline(8, 0.5, 0.19)),
      ({ u }) => sunlit(scaled(BRASS, 0.8 + 0.2 * Math.cos(8 * u * TURN)), [0, 1, 0]),
      { at: plus(centre, [0, 0.004, 0]), pitch: FLAT },
    );
    for (const [out, width] of [
      [PAVED, 0.05],
      [2.55, 0.014],
      [radius, 0.12],
    ])
      heights.add(stroke(arc([0, 0], out, 0, 1, 64), width), sunlit(BRASS, [0, 1, 0]), {
        at: plus(centre, [0, 0.004, 0]),
        pitch: FLAT,
      });
    for (let spoke = 0; spoke < 16; spoke++)
      heights.add(stroke(points(0, PAVED, 0, radius), 0.014), sunlit(BRASS, [0, 1, 0]), {
        at: centre,
        pitch: FLAT,
        yaw: ((spoke + 0.5) * TURN) / 16,
      });
  });
  const mast = lathe(points(0.07, -0.3, 0.08, 0.05, 0.03, 0.12, 0.015, 2.7), 8);
  for (const [index, bearing] of [-140, -100, -66, 66, 100, 140, 180].entries()) {
    const at = plus(centre, polar(bearing * DEGREE, radius + 0.05, 0));
    heights.thing('terrace', { at }, () => {
      heights.add(mast, marble);
      heights.add(ball(0.045, 8), ({ normal }) => sunlit(BRASS, normal), { at: [0, 2.72, 0] });
    });
    const streamer = patch(12, 1, (u, v) => [
      -Math.sign(bearing) * 0.9 * u,
      2.55 + (v - 0.5) * 0.2 * (1 - u) - 0.15 * u * u,
      0.6 * u,
    ]);
    heights.thing('pennants', { at }, () =>
      heights.add(streamer, ({ u }) => ({
        ...sunlit(index % 2 ? [1, 0.35, 0.4] : [0.2, 0.7, 0.9], [0, Math.cos(9 * u), 0.5]),
        bend: [0, 0.07 * u, 0.06 * u],
        lag: 8 * u,
      })),
    );
  }
}

export function buildClouds(): Built {
  const heights = new Diorama(CLOUDS, 1024);
  addTerrace(heights);
  addBirds(heights);
  addIslands(heights);
  addHeavens(heights);
  addCloudSea(heights);
  addBalloons(heights);
  heights.thing('glass', {}, () =>
    heights.add(
      floorRing(48, 3, (part) => PAVED + part * (FLOOR.radius - PAVED), -0.002),
      ({ v }) => ({ colour: mix(AZURE, [0.5, 0.9, 1], 0.4), alpha: v % 1 === 0 ? 0.5 : 0.22 }),
    ),
  );
  addFlurries(heights);
  addHush(heights, 'hush');
  return heights.finish();
}
