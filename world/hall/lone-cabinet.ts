import type { Scene } from '@babylonjs/core/scene.js';
import { CABINET_LAYOUTS, type CabinetLayout } from '../floor-plan/layout.ts';
import { MIDNIGHT, WHITE } from '../render/mesh/colours.ts';
import { Drawing, type Shader } from '../render/mesh/drawing.ts';
import { pool } from '../render/mesh/halos.ts';
import { FLAT, Model, placeBelow, shining } from '../render/mesh/model.ts';
import { PLAIN_FRAGMENT } from '../render/mesh/shader-parts.ts';
import { addCabinetBody } from './scenery/cabinet/cabinet.ts';
import { bake } from './scenery/lighting.ts';
import { SceneryModel } from './scenery/scenery-model.ts';
import { GLOW_SHADER } from './shaders.ts';

const BAKED_SHADER: Shader = {
  vertex: `
varying vec3 colour;
void main() {
  colour = paint.rgb;
  gl_Position = project(position);
}`,
  fragment: PLAIN_FRAGMENT,
};

/** It darkens the real floor or table, without which the cabinet seems to hover. */
const SHADOW_SHADER: Shader = {
  blend: 'alpha',
  vertex: `
varying vec2 across;
void main() {
  across = tag.xy;
  gl_Position = project(position);
}`,
  fragment: `
varying vec2 across;
void main() {
  float beyond = length(max(abs(across) - 0.55, 0.0)) / 0.45;
  if (beyond >= 1.0) discard;
  gl_FragColor = vec4(0.0, 0.0, 0.0, 0.6 * (1.0 - beyond) * (1.0 - beyond));
}`,
};

function drawingsOf(scene: Scene, layout: CabinetLayout, cabinet: number): Drawing[] {
  const [scenery, shadow] = [new SceneryModel(), new Model()];
  const place = placeBelow(layout.screen);
  addCabinetBody(scenery, layout, cabinet);
  // A home is brighter than the hall, and lit from all round.
  scenery.within(place, () => {
    for (const side of [-1, 1]) scenery.light([side * 1.8, 2.2, -1.4], WHITE, 2.4, 7);
    scenery.light([0, 3.6, 1.6], WHITE, 2.4, 7);
  });
  bake(scenery.solid, scenery.lights);
  shadow.within(place, () => shadow.add(pool(2, 1.4), shining(MIDNIGHT), { at: [0, 0, 0.15], pitch: FLAT }));
  const shade = new Drawing(scene, 'lone cabinet shadow', shadow, SHADOW_SHADER);
  // It shares the floor with the guests' own shadows.
  shade.material.forceDepthWrite = false;
  return [
    new Drawing(scene, 'lone cabinet', scenery.solid, BAKED_SHADER),
    shade,
    new Drawing(scene, 'lone cabinet glow', scenery.glow, GLOW_SHADER),
  ];
}

/** Any one cabinet with no hall round it, for a real room. All are built at once, so that changing costs nothing. */
export class LoneCabinet {
  private readonly cabinets: Drawing[][];
  private shown: number | null = null;

  constructor(scene: Scene) {
    this.cabinets = CABINET_LAYOUTS.map((layout, cabinet) => drawingsOf(scene, layout, cabinet));
    for (const { mesh } of this.cabinets.flat()) mesh.setEnabled(false);
  }

  async ready(): Promise<void> {
    await Promise.all(this.cabinets.flat().map((drawing) => drawing.ready()));
  }

  show(cabinet: number | null): void {
    if (cabinet === this.shown) return;
    this.shown = cabinet;
    this.cabinets.forEach((drawings, index) =>
      drawings.forEach(({ mesh }) => mesh.setEnabled(index === cabinet)),
    );
  }
}
