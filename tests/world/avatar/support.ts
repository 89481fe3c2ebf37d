import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { PLAIN_OUTFIT } from '../../../server/protocol/outfit.ts';
import { Crowd } from '../../../world/avatar/crowd.ts';
import { TextBatch } from '../../../world/render/text-batch.ts';
import { boxPainter, headlessScene } from '../render/headless.ts';

export const WALKER = {
  name: 'Mika',
  colour: 2,
  outfit: PLAIN_OUTFIT,
  device: 'keyboard',
  cabinet: -1,
  isHost: false,
  isMuted: false,
  hidden: false,
};
export const FAR_EYE = { x: 8, y: 1.6, z: -4 };

export const newScene = () => headlessScene().scene;

export function placed(x, y, z, yaw = 0) {
  return { position: { x, y, z }, rotation: Quaternion.RotationYawPitchRoll(yaw, 0, 0) };
}

export function poseAt({ x, z }, yaw = 0) {
  return { head: placed(x, 1.6, z, yaw), left: null, right: null };
}

/** Stands in for the text batch, and notes what its labels were told. */
export function recordingText() {
  const labels = [];
  const label = () => {
    const made = {
      setText: (text) => (made.text = text),
      setAlpha: (alpha) => (made.alpha = alpha),
      setZoom() {},
      setColour: (colour) => (made.colour = colour),
      place: (at) => (made.at = { ...at }),
      dispose: () => labels.includes(made) && labels.splice(labels.indexOf(made), 1),
    };
    labels.push(made);
    return made;
  };
  return { labels, label };
}

/** One attribute of every instance that a mesh would draw. */
export function drawn(scene, meshName, attribute) {
  const mesh = scene.getMeshByName(meshName);
  const buffer = mesh.getVertexBuffer(attribute);
  return Array.from({ length: mesh.isVisible ? mesh.forcedInstanceCount : 0 }, (_, instance) => {
    const start = (instance * buffer.byteStride + buffer.byteOffset) / 4;
    const [x, y, z, w] = buffer.getData().subarray(start, start + 4);
    return { x, y, z, w };
  });
}

/** By level of detail. */
export const PEOPLE = ['people', 'middling people', 'far people'];

/** The same, of the people at every level. */
export const drawnPeople = (scene, attribute) => PEOPLE.flatMap((mesh) => drawn(scene, mesh, attribute));

/** From an eye to a point, in a wide window, of somebody who roams. */
export function gazeAt(eye, { x, y, z }) {
  const length = Math.hypot(x - eye.x, y - eye.y, z - eye.z);
  return {
    x: (x - eye.x) / length,
    y: (y - eye.y) / length,
    z: (z - eye.z) / length,
    halfField: 0.87,
    roams: true,
  };
}

/** A crowd whose words are really laid out, with all its clothes fetched. `frame` is a frame of it. */
export async function dressedCrowd() {
  const scene = newScene();
  const text = new TextBatch(scene, boxPainter);
  const crowd = new Crowd(scene, text);
  await crowd.closet.load();
  const frame = (now, eye = FAR_EYE, watched = [], gaze = null) => {
    crowd.update(now, eye, watched, gaze);
    text.update();
  };
  return { scene, crowd, frame };
}
