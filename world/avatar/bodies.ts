import type { Scene } from '@babylonjs/core/scene.js';
import { Drawing } from '../render/mesh/drawing.ts';
import { Instances } from '../render/mesh/instances.ts';
import type { Model } from '../render/mesh/model.ts';
import { CROWD_TRIANGLES, FAR, Levels } from './detail/levels.ts';
import type { Figure } from './figure.ts';
import { buildRobot } from './robot-model.ts';
import { SKELETON_ATTRIBUTES, SKELETON_SHADER } from './skeleton.ts';

/** By level of detail. */
const NAMES = ['people', 'middling people', 'far people'];

const trianglesOf = ({ indices }: Model): number => indices.length / 3;

/** Draws figures: a call for the people at each level of detail, and one for the robots. */
export class Bodies {
  readonly drawings: Drawing[];
  private readonly batches: Instances[];
  private readonly levels: Levels;
  private readonly personCost: number;
  private readonly robotCost: number;
  private readonly ranked: Figure[] = [];
  private count = 0;
  private triangles = CROWD_TRIANGLES;

  /** `people` has a model for each level. */
  constructor(scene: Scene, people: readonly Model[], capacity: number) {
    const robot = buildRobot();
    this.drawings = [
      ...people.map((model, level) => new Drawing(scene, NAMES[level], model, SKELETON_SHADER)),
      new Drawing(scene, 'robots', robot, SKELETON_SHADER),
    ];
    // From the back to the front, so that whoever fades has somebody behind them to show through.
    this.drawings.forEach(({ mesh }, index) => (mesh.alphaIndex -= index / 10));
    this.batches = this.drawings.map(({ mesh }) => new Instances(mesh, SKELETON_ATTRIBUTES, capacity));
    this.levels = new Levels(people.map(trianglesOf));
    this.personCost = trianglesOf(people[0]);
    this.robotCost = trianglesOf(robot);
  }

  /** For each figure that will be drawn in this frame, foremost first. */
  expect(figure: Figure): void {
    if (figure.isRobot) this.triangles -= this.robotCost;
    else this.ranked[this.count++] = figure;
  }

  /** After `expect`. The `fine` others, in the mirror or on the plinth, have no coarser level. */
  shareDetail(fine: number): void {
    this.levels.share(this.ranked, this.count, this.triangles - fine * this.personCost);
    this.count = 0;
    this.triangles = CROWD_TRIANGLES;
  }

  draw(figure: Figure): void {
    if (!figure.sitsOut || figure.coarseness < FAR) figure.write(figure.values);
    this.batches[figure.isRobot ? NAMES.length : Math.floor(figure.coarseness)].push(figure.values);
  }

  flush(): void {
    for (let batch = 0; batch < this.batches.length; batch++) this.batches[batch].flush();
  }
}
