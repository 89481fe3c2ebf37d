import { rgbOf, type Rgb } from '../render/colour.ts';
import { FLAT, Model, type Paint } from '../render/mesh/model.ts';
import type { PartShelf } from '../render/mesh/part-shelf.ts';
import { ball, convex, disc, lathe, points } from '../render/mesh/shapes.ts';
import { arc, mix, type Vec3 } from '../render/mesh/vectors.ts';
import { onFace, onHead, oval, SLOTS } from './clothes/fitting.ts';
import { shelveLevels } from './detail/coarser.ts';
import { Cutter, type Cut } from './detail/cutter.ts';
import { addShadow, BLUSH, painted, SIDES, SKIN, tinted } from './paints.ts';
import { BONE, MOUTH_HEIGHT } from './skeleton.ts';

const WIDE: Vec3 = [1.1, 1, 1];

/** Of a shape, at the middle level and the far: the bands between its rows and the sides between its columns. */
type Coarseness = readonly ([bands: number, sides: number] | null)[];
/** Says it of the shape that was added last. */
type Thin = (...levels: Coarseness) => void;

function addHead(model: Model, thin: Thin): void {
  // Spun about the line of sight, from the back of the hood to the rim round the face.
  const hood = [...arc([0, 0], 0.232, -0.25, 0.1, 5), ...points(0.172, 0.185, 0.15, 0.165)];
  onHead(model, () => model.add(lathe(hood, 16), tinted(BONE.head, 1), { pitch: FLAT, scale: WIDE }));
  thin([6, 12], [4, 8]);
  onFace(model, () => {
    const skin = ([x, y]: Vec3): Rgb => mix(SKIN, BLUSH, Math.hypot(x, y + 0.05) * 1.6);
    model.add(disc(0.16, 16), painted(BONE.head, skin, { glow: 0.6 }), { scale: WIDE });
    thin([1, 12], [1, 8]);
    for (const side of SIDES) {
      const at: Vec3 = [side * 0.108, -0.052, -0.002];
      model.add(oval(0.026, 0.0156, 8), painted(BONE.head, BLUSH, { glow: 0.6 }), { at });
      thin([2, 1], null);
    }
    const inside = (colour: string): Paint => painted(BONE.mouth, rgbOf(colour), { glow: 1 });
    const mouth = [
      ...arc([0, -0.008], 0.044, 0.5, 1, 8),
      ...points(0.036, 0.006, 0, 0.002, -0.036, 0.006, -0.044, -0.008),
    ];
    model.add(convex(mouth), inside('#5c1636'), { at: [0, MOUTH_HEIGHT, -0.004], scale: [1, 1.15, 1] });
    thin([3, 1], null);
    model.add(oval(0.024, 0.014, 8), inside('#ff7d94'), { at: [0, MOUTH_HEIGHT - 0.042, -0.007] });
    thin(null, null);
  });
}

function addArm(model: Model, side: number, thin: Thin): void {
  const wear = { side };
  model.add(lathe(points(0.05, 0, 0.072, 0.3, 0.072, 0.65, 0.054, 1), 7), tinted(BONE.arm, 0.86, wear));
  thin([3, 4], [2, 3]);
  model.add(ball(0.066, 8), painted(BONE.hand, SKIN, wear), { at: [0, 0, 0.01], scale: [0.9, 1, 1.15] });
  thin([4, 4], [2, 3]);
  model.add(lathe(points(0.028, 0, 0.024, 0.035, 0, 0.05), 4), painted(BONE.hand, SKIN, wear), {
    at: [-side * 0.015, 0.045, 0.015],
    pitch: 0.4,
  });
  thin(null, null);
}

/** What every person has, a hood and two arms, with blanks for what they wear: a model for each level of detail. */
export function buildPeople(shelf: PartShelf): Model[] {
  const model = new Model();
  const cuts: (Cut | null)[][] = [[], []];
  const thin: Thin = (...levels) => {
    const cutter = new Cutter(model, model.grids.at(-1)!);
    levels.forEach((counts, level) => cuts[level].push(counts && cutter.into(...counts)));
  };
  addShadow(model);
  thin([1, 8], [1, 6]);
  addHead(model, thin);
  for (const side of SIDES) addArm(model, side, thin);
  const people = shelveLevels(shelf, model, cuts);
  Object.values(SLOTS).forEach((rooms, slot) => {
    let firstPlace = 0;
    rooms.forEach((room, level) => {
      people[level].addBlanks(slot, room, firstPlace);
      firstPlace += room;
    });
  });
  return people;
}
