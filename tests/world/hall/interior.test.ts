import { describe, expect, it } from 'vitest';
import { CABINETS, MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import { CHEER_KINDS } from '../../../server/protocol/vocabulary.ts';
import { Cheers, MAX_CHEERS } from '../../../world/avatar/cheers.ts';
import { Crowd } from '../../../world/avatar/crowd.ts';
import { Interior } from '../../../world/hall/interior.ts';
import { FAR_EYE, newScene, poseAt, recordingText, WALKER } from '../avatar/support.ts';

const shown = (scene) => scene.meshes.filter((mesh) => mesh.isEnabled() && mesh.isVisible);
const namesOfHidden = (scene) =>
  scene.meshes.flatMap((mesh) => (shown(scene).includes(mesh) ? [] : mesh.name));
const uniformsOf = (scene, name) => scene.getMaterialByName(name).serialize();
const waveColour = (scene) => uniformsOf(scene, 'hall floor').vectors3.waveColour;

describe('the interior', () => {
  it('gives way to a quiet place, with the people and their cheers, and comes back', () => {
    const [scene, text] = [newScene(), recordingText()];
    const [interior, crowd, cheers] = [new Interior(scene), new Crowd(scene, text), new Cheers(scene)];
    crowd.add(WALKER, poseAt({ x: 0, z: 2 }));
    cheers.throw('star', FAR_EYE, 0, 0);
    function showOnly(cabinet, now) {
      interior.showQuietPlace(cabinet);
      for (const part of [interior, crowd, cheers]) part.setVisible(cabinet === null);
      for (const part of [interior, crowd, cheers]) part.update(now, FAR_EYE, []);
      return [shown(scene).map(({ name }) => name), text.labels[0].alpha];
    }
    const hall = showOnly(null, 500);
    expect(hall).toEqual([expect.arrayContaining(['hall', 'people', 'cheers']), 1]);
    expect(showOnly(3, 600)).toEqual([['quiet place'], 0]);
    interior.celebrate(0, 'record', 700);
    expect(showOnly(null, 1000)).toEqual(hall);
  });

  it('keeps to its share of the budget when full and celebrating, and makes nothing after loading', async () => {
    const scene = newScene();
    const [interior, crowd, cheers] = [
      new Interior(scene),
      new Crowd(scene, recordingText()),
      new Cheers(scene),
    ];
    await Promise.all([interior.ready(), crowd.ready(), cheers.ready()]);
    const made = () => [scene.meshes.length, scene.materials.length, scene.textures.length];
    const loaded = made();

    for (let person = 0; person < MAX_PEOPLE; person++) crowd.add(WALKER, poseAt({ x: person / 10, z: 2 }));
    for (let cabinet = 0; cabinet < CABINETS; cabinet++)
      crowd.add({ ...WALKER, device: 'bot', cabinet }, null);
    for (let cheer = 0; cheer < MAX_CHEERS; cheer++)
      cheers.throw(CHEER_KINDS[cheer % 4], FAR_EYE, cheer % 8, 0);
    interior.celebrate(0, 'record', 1000);
    interior.update(1000);
    cheers.update(1000, FAR_EYE, []);
    crowd.update(1000, FAR_EYE, []);

    const meshes = shown(scene);
    expect(namesOfHidden(scene)).toEqual(['quiet place']);
    expect(meshes.length).toBeLessThanOrEqual(16);
    const triangles = meshes.reduce(
      (sum, mesh) => sum + (mesh.getTotalIndices() / 3) * (mesh.forcedInstanceCount || 1),
      0,
    );
    expect(triangles).toBeLessThanOrEqual(135_000);
    const texels = scene.textures.reduce(
      (sum, texture) => sum + texture.getSize().width * texture.getSize().height,
      0,
    );
    expect(texels * 4 * (4 / 3)).toBeLessThan(14e6);
    expect(made()).toEqual(loaded);
  });

  it('celebrates in the cabinet’s colour, softly and without moving at calm, and not at off', () => {
    const scene = newScene();
    const interior = new Interior(scene);
    interior.celebrate(2, 'tetris', 0);
    interior.update(0);
    expect(waveColour(scene)).toEqual([1, 0xd8 / 255, 0x4d / 255]);

    const { turn } = uniformsOf(scene, 'hall mobile').floats;
    interior.setEffects('calm');
    interior.celebrate(3, 'record', 200);
    const reds = [200, 1000].map((now) => (interior.update(now), waveColour(scene)[0]));
    expect([reds[0], reds[1] > 0, reds[1] < 0.4]).toEqual([0, true, true]);
    expect(scene.getMeshByName('hall fireworks').isVisible).toBe(false);
    expect(uniformsOf(scene, 'hall mobile').floats.turn).toBe(turn);

    interior.setEffects('off');
    interior.celebrate(3, 'record', 1000);
    for (const now of [1000, 1800]) interior.update(now);
    expect(waveColour(scene)).toEqual([0, 0, 0]);
  });

  it('draws nothing while it is off, celebration or not', () => {
    const scene = newScene();
    const interior = new Interior(scene);
    interior.setVisible(false);
    interior.celebrate(3, 'record', 0);
    interior.update(0);
    expect(shown(scene)).toEqual([]);
    interior.setVisible(true);
    expect(namesOfHidden(scene)).toEqual(['hall fireworks', 'quiet place']);
  });
});
