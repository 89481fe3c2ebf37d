import type { Rgb } from '../../render/colour.ts';
import { PANELS } from '../../floor-plan/layout.ts';
import type { Frame } from '../../geometry/frame.ts';
import { placeBelow } from '../../render/mesh/model.ts';
import { block, rectangle } from '../../render/mesh/shapes.ts';
import { roundedOutline } from '../../render/mesh/vectors.ts';
import { SHELL } from './cabinet/measures.ts';
import { ACCENTS, addNeon } from './ornaments.ts';
import { BRASS, INDIGO, MIDNIGHT } from '../../render/mesh/colours.ts';
import type { SceneryModel } from './scenery-model.ts';

const COLOURS: Record<keyof typeof PANELS, Rgb> = {
  wall: ACCENTS[5],
  scores: ACCENTS[2],
  ratings: ACCENTS[0],
  bracket: ACCENTS[1],
  controls: ACCENTS[4],
  scoring: ACCENTS[7],
};

/** One whose foot is higher than this stands on another. */
const TALLEST_PLINTH = 2;

/** A lit frame on a slatted plinth, deep enough to meet the wall behind. */
function addStand(scenery: SceneryModel, panel: Frame, colour: Rgb): void {
  const { solid } = scenery;
  const { width, height, centre } = panel;
  const plinth = centre.y - height / 2 - 0.14;
  scenery.within(placeBelow(panel), () => {
    solid.add(
      block([width + 0.28, height + 0.28, 1.5], 0.07, 2),
      { colour: SHELL },
      { at: [0, centre.y, 0.775] },
    );
    addNeon(
      scenery,
      roundedOutline(width + 0.12, height + 0.12, 0.08),
      colour,
      0.02,
      { at: [0, centre.y, 0] },
      0,
    );
    if (plinth > TALLEST_PLINTH) return;
    solid.add(block([width + 0.2, plinth, 1.5], 0.02), { colour: MIDNIGHT }, { at: [0, plinth / 2, 0.75] });
    solid.add(
      block([width + 0.3, 0.04, 0.3], 0.015),
      { colour: BRASS, glow: 0.3 },
      { at: [0, plinth, 0.05] },
    );
    const slats = Math.round(width / 0.16);
    for (let slat = 0; slat <= slats; slat++) {
      solid.add(
        rectangle(0.1, plinth - 0.08),
        { colour: INDIGO },
        { at: [(slat / slats - 0.5) * width, plinth / 2, -0.01] },
      );
    }
    const lamps = Math.ceil(width / 2.3);
    for (let lamp = 0; lamp < lamps; lamp++) {
      scenery.light([((lamp + 0.5) / lamps - 0.5) * width, 1.2, -0.9], colour, 2.2, 3);
    }
  });
}

export function addPanelStands(scenery: SceneryModel): void {
  for (const name of Object.keys(PANELS) as (keyof typeof PANELS)[])
    addStand(scenery, PANELS[name], COLOURS[name]);
}
