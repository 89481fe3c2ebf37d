import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { SLOTS } from '../../../world/avatar/clothes/fitting.ts';
import { BONE } from '../../../world/avatar/skeleton.ts';
import { times } from '../../../world/render/mesh/vectors.ts';
import { drawn } from './support.ts';

// Where the shaders put things, worked out again from nothing but what the scene would hand them.

const vectorOf = ({ x, y, z }) => new Vector3(x, y, z);
const turnOf = ({ x, y, z, w }) => new Quaternion(x, y, z, w);
const AROUND = [-1, 1].flatMap((side) =>
  times(3, (axis) => Vector3.FromArray(times(3, (at) => (at === axis ? side : 0)))),
);

/** Every instance of a mesh, with its attributes by name. */
export function instancesOf(scene, mesh, ...attributes) {
  const columns = attributes.map((attribute) => drawn(scene, mesh, attribute));
  return columns[0].map((_, index) =>
    Object.fromEntries(attributes.map((name, at) => [name, columns[at][index]])),
  );
}

const unpacked = new WeakMap();

/** The vertices of the part in that slot which starts there on the shelf, each once, with its bone. */
export function verticesOn(shelf, slot, start, level = 0) {
  const parts = unpacked.get(shelf) ?? unpacked.set(shelf, {}).get(shelf);
  const rooms = Object.values(SLOTS)[slot];
  const first = rooms.slice(0, level).reduce((sum, room) => sum + room, start);
  const vertexAt = (index) => {
    const at = (first + index) * 16;
    return {
      at: Vector3.FromArray(shelf.floats, at),
      bone: shelf.floats[at + 12],
      successor: shelf.floats[at + 15],
    };
  };
  return (parts[[slot, first]] ??= [
    ...new Map(times(rooms[level], vertexAt).map((each) => [`${each.at}`, each])).values(),
  ]);
}

/** Points of every person who is drawn: all that they wear, their hood, and their arms at their most bent. */
export function pointsOfPeople(scene, shelf) {
  const people = instancesOf(scene, 'people', 'head', 'headTurn', 'left', 'right', 'manner', 'worn');
  return people.flatMap(({ head, headTurn, left, right, manner, worn }) => {
    const bodyTurn = Quaternion.RotationYawPitchRoll(left.w, 0, 0);
    const neck = vectorOf(head).add(new Vector3(0, 0, -0.05).applyRotationQuaternion(bodyTurn));
    const onHead = (at) => neck.add(at.applyRotationQuaternion(turnOf(headTurn)));
    const stretch = (head.y - manner.y - 0.17) / 1.33;
    const onBody = ({ x, y, z }) =>
      new Vector3(x, y * stretch, z)
        .applyRotationQuaternion(bodyTurn)
        .addInPlaceFromFloats(neck.x, manner.y, neck.z);
    const clothes = Object.values(worn)
      .flatMap((start, slot) => verticesOn(shelf, slot, start))
      .map(({ at, bone }) => (bone < BONE.torso ? onHead(at) : onBody(at)));
    const arms = [left, right].flatMap((hand, side) => {
      const shoulder = onBody({ x: side ? 0.13 : -0.13, y: 1.14, z: 0 });
      const slack =
        Math.sqrt(Math.max(0.004, 0.25 - Vector3.DistanceSquared(shoulder, vectorOf(hand)))) * 0.7;
      return times(11, (step) => step / 10).flatMap((along) => {
        const middle = Vector3.Lerp(shoulder, vectorOf(hand), along);
        return AROUND.map((way) => middle.add(way.scale(0.085 + 2 * along * (1 - along) * slack)));
      });
    });
    return [...clothes, ...arms, ...AROUND.map((way) => onHead(way.scale(0.29)))];
  });
}

const STEPS = times(9, (step) => step / 4 - 1);
const across = ({ x, y, z }, yaw, right, up) =>
  new Vector3(x + right * Math.cos(yaw), y + up, z - right * Math.sin(yaw));

/** Points all over each badge that is in the hall, and not in the mirror. */
export function pointsOfBadges(scene) {
  return instancesOf(scene, 'badges', 'spot', 'size', 'turn')
    .filter(({ turn }) => !turn.z)
    .flatMap(({ spot, size, turn: { x: yaw, y: roll } }) =>
      STEPS.flatMap((u) =>
        STEPS.map((v) => {
          const [x, y] = [u * size.x, v * size.y];
          return across(
            spot,
            yaw,
            x * Math.cos(roll) - y * Math.sin(roll),
            x * Math.sin(roll) + y * Math.cos(roll),
          );
        }),
      ),
    );
}

/** Each letter that a real text batch would draw. */
export function lettersOf(scene) {
  const mesh = scene.getMeshByName('text');
  const data = mesh.getVertexBuffer('world0').getData();
  return times(mesh.isVisible ? mesh.thinInstanceCount : 0, (index) => {
    const [x, y, z, yaw, left, bottom, width, height, , , , flags] = data.subarray(index * 16);
    return { anchor: { x, y, z }, yaw, left, bottom, width, height, turns: flags % 2 === 1 };
  });
}

export function pointsOfLetters(scene, eye) {
  return lettersOf(scene).flatMap(({ anchor, yaw, left, bottom, width, height, turns }) => {
    const facing = turns ? Math.atan2(anchor.x - eye.x, anchor.z - eye.z) : yaw;
    return [0, 1].flatMap((u) =>
      [0, 1].map((v) => across(anchor, facing, left + u * width, bottom + v * height)),
    );
  });
}
