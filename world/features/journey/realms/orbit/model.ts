import { FLAT } from '../../../../render/mesh/model.ts';
import { patch, points, stroke } from '../../../../render/mesh/shapes.ts';
import { arc, mix, polar, scaled, TURN } from '../../../../render/mesh/vectors.ts';
import type { Built } from '../../models/built.ts';
import { Diorama } from '../../models/diorama.ts';
import { addHousing, addHush, FLOOR, floorRing } from '../../models/props.ts';
import { aloft, box, limb, plus } from '../../models/space.ts';
import { colours, SCREEN_CENTRE } from '../realm.ts';
import { addBelt, addCraft, addStation, metal, type Orbit } from './hardware.ts';
import { addFirmament, addGiant, addMeteors } from './heavens.ts';
import { ORBIT } from './orbit.ts';
import { addPlanet } from './planet.ts';

const [HULL, ION, VIOLET, ICE] = colours('#222c48', '#58d8ff', '#b070ff', '#e0f4ff');
const PLATED = 1.55;

/** Plates where the player stands, and a lit pane out to the rim. */
function addDeck(orbit: Orbit): void {
  const { centre, radius } = FLOOR;
  orbit.thing('deck', {}, () => {
    addHousing(orbit, HULL, ION);
    for (const side of [-1, 1])
      orbit.add(
        limb(
          1,
          6,
          (part) => [side * (0.55 - 0.2 * part), 0.9 * part, 0.12],
          (part) => 0.03 - 0.012 * part,
        ),
        metal,
      );
    for (let plate = 0; plate < 12; plate++) {
      const wedge = patch(3, 1, (u, v) =>
        plus(centre, polar(((plate + 0.02 + 0.96 * u) * TURN) / 12, 0.4 + (PLATED - 0.4) * v, 0)),
      );
      orbit.add(wedge, ({ v }) => ({ colour: scaled(HULL, 1 + 0.6 * v + 0.2 * (plate % 2)) }));
      orbit.add(box([0.22, 0.05, 0.1]), metal, {
        at: plus(centre, polar((plate * TURN) / 12, radius, 0)),
        yaw: (plate * TURN) / 12,
      });
    }
    orbit.add(
      floorRing(24, 1, (part) => PLATED * part, -0.01),
      { colour: scaled(HULL, 0.5) },
    );
    orbit.add(
      floorRing(64, 1, (part) => radius - 0.05 + 0.1 * part),
      { colour: scaled(HULL, 1.5) },
    );
  });
}

function addGlass(orbit: Orbit): void {
  const { centre, radius } = FLOOR;
  const level = { at: plus(centre, [0, 0.004, 0]), pitch: FLAT };
  orbit.thing('glass', {}, () => {
    for (const [out, alpha] of [
      [0.4, 0.6],
      [PLATED, 1],
      [2.2, 0.25],
      [2.85, 0.25],
      [radius - 0.06, 1],
    ])
      orbit.add(stroke(arc([0, 0], out, 0, 1, 64), 0.014), { colour: ION, alpha }, level);
    for (let spoke = 0; spoke < 24; spoke++)
      orbit.add(
        stroke(points(0, PLATED, 0, radius), 0.008),
        { colour: ION, alpha: 0.25 },
        { ...level, yaw: ((spoke + 0.5) * TURN) / 24 },
      );
  });
  for (let lamp = 0; lamp < 12; lamp++)
    orbit.dot('lamps', { at: plus(centre, polar((lamp * TURN) / 12, radius, 0.06)) }, 0.22, { colour: ICE });
}

/** Broken rings, one behind another. Each step of a Ren adds one. */
function addGates(orbit: Orbit): void {
  for (let gate = 5; gate >= 0; gate--) {
    const z = 3 + 2.2 * (5 - gate);
    const radius = (z + 1.1) * (0.6 + 0.075 * gate);
    const colour = mix(ION, VIOLET, gate / 5);
    orbit.thing('gates', { at: plus(SCREEN_CENTRE, [0, 0, z]), rank: gate / 6.5 }, () => {
      for (let piece = 0; piece < 8; piece++) {
        const band = patch(8, 4, (u, v) => {
          const [angle, out] = [
            ((piece + 0.75 * u + 0.37 * gate) * TURN) / 8,
            radius * (1 + [-0.022, -0.004, 0, 0.004, 0.022][4 * v]),
          ];
          return [Math.cos(angle) * out, Math.sin(angle) * out, 0];
        });
        orbit.add(band, ({ u, v }) => ({
          colour: v === 0.5 ? ICE : colour,
          alpha: (v === 0.5 ? 0.9 : v % 1 ? 0.4 : 0) * (0.15 + 0.85 * u),
        }));
      }
    });
  }
}

export function buildOrbit(): Built {
  const orbit = new Diorama(ORBIT, 1024);
  addDeck(orbit);
  addBelt(orbit);
  addCraft(orbit);
  addStation(orbit);
  const addSpace = addFirmament(orbit);
  addGiant(orbit);
  addPlanet(orbit);
  addSpace();
  addMeteors(orbit);
  addGates(orbit);
  for (let mote = 0; mote < 400; mote++) {
    const distance = orbit.between(3, 12);
    const at = plus(
      aloft(orbit.between(-180, 180) * (mote % 2 ? 1 : 0.33), orbit.between(-40, 45), distance),
      [0, 0, 2.5],
    );
    orbit.dot('dust', { at }, 0.02 + 0.005 * distance, { colour: orbit.anyOf([ION, ICE, VIOLET]) });
  }
  addGlass(orbit);
  addHush(orbit, 'hush');
  return orbit.finish();
}
