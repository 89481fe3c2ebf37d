import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Drawing } from '../../render/mesh/drawing.ts';
import { Model } from '../../render/mesh/model.ts';
import { rectangle } from '../../render/mesh/shapes.ts';
import type { Vr } from '../../xr/vr.ts';
import { REALM_SHADER } from './shader.ts';

/** One model is drawn at a time, so they all wear the same two. */
export type RealmMaterials = Readonly<Record<'solid' | 'sheer', ShaderMaterial>>;

/** Compiles them now, and again on entering or leaving VR. A mesh that is never shown holds each one's program. */
export function makeMaterials(scene: Scene, vr: Pick<Vr, 'events'>): RealmMaterials {
  const model = new Model();
  model.add(rectangle(1, 1), { colour: [0, 0, 0] });
  const [solid, sheer] = ([undefined, 'add'] as const).map((blend) => {
    const keeper = new Drawing(scene, 'realms', model, { ...REALM_SHADER, blend });
    keeper.mesh.setEnabled(false);
    void keeper.ready();
    vr.events.on('change', () => void keeper.ready());
    return keeper.material;
  });
  return { solid, sheer };
}
