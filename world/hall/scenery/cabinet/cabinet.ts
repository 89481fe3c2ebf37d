import { rgbOf } from '../../../render/colour.ts';
import type { CabinetLayout } from '../../../floor-plan/layout.ts';
import { placeBelow } from '../../../render/mesh/model.ts';
import type { SceneryModel } from '../scenery-model.ts';
import { addBezel, addMarquee, addOverheadMount } from './displays.ts';
import { addBase, addDeck } from './pedestal.ts';
import { addSide } from './sides.ts';

/** Without the board that hangs over it. */
export function addCabinetBody(scenery: SceneryModel, layout: CabinetLayout, cabinet: number): void {
  const accent = rgbOf(layout.accent);
  scenery.within(placeBelow(layout.screen), () => {
    addSide(scenery, -1, accent, cabinet);
    addSide(scenery, 1, accent, cabinet);
    addBezel(scenery, layout.screen, accent);
    addMarquee(scenery, layout.marquee, accent);
    addDeck(scenery, accent);
    addBase(scenery, accent, cabinet);
    scenery.light([0, 0.75, -0.95], accent, 4.5, 2.5);
    scenery.light([0, 1.6, 1.3], accent, 1.6, 3);
  });
}

export function addCabinet(scenery: SceneryModel, layout: CabinetLayout, cabinet: number): void {
  addCabinetBody(scenery, layout, cabinet);
  scenery.within(placeBelow(layout.screen), () =>
    addOverheadMount(scenery, layout.overhead, rgbOf(layout.accent)),
  );
}
