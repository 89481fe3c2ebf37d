import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { addCabinet } from './cabinet/cabinet.ts';
import { addCeiling } from './ceiling.ts';
import { addFloor } from './floor.ts';
import { addFurniture } from './furniture.ts';
import { bake } from './lighting.ts';
import { addMirrorStand } from './mirror-stand.ts';
import { addPanelStands } from './panel-stands.ts';
import { addRoom } from './room.ts';
import { addSkyline } from './skyline.ts';
import { SceneryModel } from './scenery-model.ts';
import { addStage } from './stage.ts';
import { addTitle } from './title.ts';

/** Everything that stands still, lit. Near things come first, so that what they hide is never shaded. */
export function buildScenery(): SceneryModel {
  const scenery = new SceneryModel();
  CABINET_LAYOUTS.forEach((layout, cabinet) => addCabinet(scenery, layout, cabinet));
  for (const add of [
    addFurniture,
    addMirrorStand,
    addPanelStands,
    addStage,
    addTitle,
    addRoom,
    addCeiling,
    addSkyline,
    addFloor,
  ])
    add(scenery);
  bake(scenery.solid, scenery.lights);
  return scenery;
}
