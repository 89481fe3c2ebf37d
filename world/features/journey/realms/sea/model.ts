import { rgbOf } from '../../../../render/colour.ts';
import { WHITE } from '../../../../render/mesh/colours.ts';
import { patch } from '../../../../render/mesh/shapes.ts';
import { mix, scaled, smoothStep } from '../../../../render/mesh/vectors.ts';
import type { Built } from '../../models/built.ts';
import { Diorama } from '../../models/diorama.ts';
import { addHousing, addHush, addSky, floorRing } from '../../models/props.ts';
import { aloft, DEGREE, limb, sited } from '../../models/space.ts';
import { colours } from '../realm.ts';
import { addJellies, addSwimmers } from './creatures.ts';
import { addReef, addSand, litByWater, type Sea } from './reef.ts';
import { SEA } from './sea.ts';

const SURFACE = 17;
const [SUNLIGHT, MOONLIGHT, PEARL, DRIFTWOOD] = colours('#b8fff0', '#3f78e0', '#8ff5e6', '#2c6f80');

function addStand(sea: Sea): void {
  sea.thing('reef', {}, () => {
    addHousing(sea, rgbOf('#0b3350'), PEARL);
    for (const side of [-1, 1]) {
      const stem = limb(
        8,
        6,
        (part) => [side * (0.36 + 0.1 * Math.sin(4 * part) + 0.14 * (1 - part) ** 3), part, 0.12],
        (part) => 0.018 + 0.04 * (1 - part) ** 4,
      );
      sea.add(stem, ({ normal }) => ({ colour: litByWater(DRIFTWOOD, normal) }));
    }
  });
}

function addLight(sea: Sea): void {
  sea.thing('surface', {}, () =>
    sea.add(
      floorRing(32, 12, (part) => 110 * part ** 1.6, SURFACE),
      ({ at: [x, , z], v }) => {
        const sun = Math.exp(-Math.hypot(x + 10, z - 16) / 16);
        const fade = smoothStep(1, 0.55, v);
        return {
          colour: SUNLIGHT,
          peak: MOONLIGHT,
          alpha: 0.35 * sun * fade,
          shine: (0.1 + 0.5 * sun) * fade,
          grain: [x / 26, z / 26],
        };
      },
    ),
  );
  for (let shaft = 0; shaft < 16; shaft++) {
    const bearing = shaft < 8 ? (shaft % 2 ? 1 : -1) * (24 + 3.5 * shaft) : 40 * shaft - 255;
    const [distance, width, offset] = [sea.between(8, 16), sea.between(2, 4), sea.random()];
    const beam = patch(2, 3, (u, v) => [(u - 0.5) * width * (1.3 - 0.6 * v) + 5 * (0.4 - v), v * SURFACE, 0]);
    sea.thing('shafts', { at: sited(bearing, distance), yaw: bearing * DEGREE }, () =>
      sea.add(beam, ({ u, v }) => ({
        ...{ colour: SUNLIGHT, peak: MOONLIGHT, alpha: 0, grain: [offset + 0.25 * u, offset + 0.015 * v] },
        shine: u === 0.5 && v < 1 ? 0.9 * v ** 0.6 : 0,
      })),
    );
  }
}

function addSpecks(sea: Sea): void {
  const lights = colours('#6ffff0', '#ff8fe8', '#9fb8ff', '#fff0a0');
  for (let mote = 0; mote < 800; mote++) {
    const distance = 2 + 14 * sea.random() ** 1.6;
    const at = aloft(sea.between(-180, 180) * (mote % 2 ? 1 : 0.33), sea.between(-28, 55), distance);
    if (at[1] > 0.2)
      sea.dot('motes', { at }, 0.02 + 0.007 * distance, {
        colour: mix(SUNLIGHT, WHITE, 0.4),
        peak: sea.anyOf(lights),
      });
  }
  const sprite = sea.picture.paint(64, 64, (x, y) => {
    const out = Math.hypot(x, y);
    return (
      smoothStep(0.98, 0.88, out) * (0.08 + 0.8 * smoothStep(0.55, 0.95, out) ** 2) +
      smoothStep(0.24, 0.08, Math.hypot(x + 0.3, y - 0.36))
    );
  });
  for (let vent = 0; vent < 26; vent++) {
    const bearing = vent < 14 ? (vent % 2 ? 1 : -1) * sea.between(8, 46) : sea.between(50, 310);
    const distance = vent < 4 ? sea.between(2.1, 2.8) : sea.between(4, 10);
    for (let bubble = 0; bubble < 16; bubble++)
      sea.dot(
        'bubbles',
        { at: sited(bearing + sea.between(-2, 2), distance) },
        (0.008 + 0.03 * sea.random() ** 3) * (1 + distance),
        { colour: scaled(SUNLIGHT, 0.9), sprite },
      );
  }
}

export function buildSea(): Built {
  const sea = new Diorama(SEA);
  addStand(sea);
  addLight(sea);
  addReef(sea);
  addSwimmers(sea);
  addSand(sea);
  addSky(sea, 'water', () => ({ colour: WHITE }));
  addJellies(sea);
  addSpecks(sea);
  addHush(sea, 'hush');
  return sea.finish();
}
