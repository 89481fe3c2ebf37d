import { Model, VERTEX, VERTEX_FLOATS, type Grid } from '../../render/mesh/model.ts';
import type { PartShelf } from '../../render/mesh/part-shelf.ts';
import type { Vertex } from '../../render/mesh/shapes.ts';
import { stripOf } from '../../render/mesh/strip.ts';
import { lerp, mix, times, type Vec3 } from '../../render/mesh/vectors.ts';
import { Cutter, type Cut, type Kept } from './cutter.ts';

// A model's coarser levels are cut from the model itself. Each vertex is told, in the last part of its tag, where on the
// shelf the vertex is that stands for it at the next level. The shader slides it there before the level changes.

/** For each shape of a model. Null leaves it out. */
type Cuts = readonly (Cut | null)[];

/** In square metres: where the search for a fit begins and ends, and the ratio of its steps. */
const [LEAST_LOSS, MOST_LOSS, LOSS_STEP] = [2e-5, 1, 1.12];
/** A shape that is worth this share of its part's greatest is never left out. */
const ESSENTIAL = 0.9;
const SUCCESSOR = VERTEX.tag + 3;

interface Painted extends Vertex {
  readonly colour: Vec3;
}

function vertexAt(vertices: Float32Array, { first, columns }: Grid, row: number, column: number): Painted {
  const floatAt = (line: number, along: number, part: number): number =>
    vertices[(first + line * columns + along) * VERTEX_FLOATS + part];
  const alongRow = (line: number, part: number): number =>
    lerp(floatAt(line, Math.floor(column), part), floatAt(line, Math.ceil(column), part), column % 1);
  const mixed = (part: number): number =>
    lerp(alongRow(Math.floor(row), part), alongRow(Math.ceil(row), part), row % 1);
  const vector = (start: number): Vec3 => [mixed(start), mixed(start + 1), mixed(start + 2)];
  return { at: vector(VERTEX.position), normal: vector(VERTEX.normal), colour: vector(VERTEX.paint) };
}

/** A triangle or a square inside a circle looks much thinner than it. This gives it the same width on average. */
function filledOut(ring: readonly Painted[]): readonly Painted[] {
  const sides = ring.length - 1;
  if (sides > 4) return ring;
  const middle = ring.slice(1).reduce((mean, { at }, count) => mix(mean, at, 1 / (count + 1)), ring[0].at);
  const growth = Math.PI / sides / Math.sin(Math.PI / sides);
  return ring.map((vertex) => ({ ...vertex, at: mix(middle, vertex.at, growth) }));
}

function cutFrom({ vertices, grids }: Model, cuts: Cuts): Model {
  const model = new Model();
  grids.forEach((grid, index) => {
    if (!cuts[index]) return;
    const { rows, columns } = cuts[index];
    const shape = rows.lines.map((row) => {
      const ring = columns.lines.map((column) => vertexAt(vertices, grid, row, column));
      return columns.isRound && ring.length < grid.columns ? filledOut(ring) : ring;
    });
    const colours = new Map(shape.flat().map(({ at, colour }) => [at, colour]));
    const [glow, ...tag] = vertices.subarray(grid.first * VERTEX_FLOATS + VERTEX.paint + 3).subarray(0, 4);
    model.add(shape, { colour: (at) => colours.get(at)!, glow, tag });
  });
  return model;
}

const whole = (count: number): Kept => ({ lines: times(count, (line) => line), error: 0, isRound: false });

function nearestTo(line: number, { lines }: Kept): number {
  let index = 0;
  while (index < lines.length - 1 && line > (lines[index] + lines[index + 1]) / 2) index++;
  return index;
}

/** The model, and one more for each set of cuts. `placeOf` says where a level's vertex is on the shelf. */
function linkLevels(
  models: readonly Model[],
  coarser: readonly Cuts[],
  placeOf: (level: number, vertex: number) => number,
): void {
  const cuts = [
    models[0].grids.map(({ rows, columns }) => ({ rows: whole(rows), columns: whole(columns) })),
    ...coarser,
  ];
  const gridOf = (level: number, shape: number): Grid =>
    models[level].grids[cuts[level].slice(0, shape).filter(Boolean).length];
  coarser.forEach((nextCuts, level) => {
    const { vertices } = models[level];
    cuts[level].forEach((cut, shape) => {
      if (!cut) return;
      const [{ first, rows, columns }, next, nextGrid] = [
        gridOf(level, shape),
        nextCuts[shape],
        gridOf(level + 1, shape),
      ];
      // What the next level leaves out shrinks to one of its own points.
      const vanishing = placeOf(level, first + Math.floor((rows * columns) / 2));
      for (let index = 0; index < rows * columns; index++) {
        const [row, column] = [
          cut.rows.lines[Math.floor(index / columns)],
          cut.columns.lines[index % columns],
        ];
        vertices[(first + index) * VERTEX_FLOATS + SUCCESSOR] = next
          ? placeOf(
              level + 1,
              nextGrid.first + nearestTo(row, next.rows) * nextGrid.columns + nearestTo(column, next.columns),
            )
          : vanishing;
      }
    });
  });
}

/** No less than `stripOf` gives for it. */
function stripLength(cut: Cut | null): number {
  if (!cut) return 0;
  const { rows, columns } = cut;
  const [along, across] = rows.lines.length > columns.lines.length ? [rows, columns] : [columns, rows];
  const runs = across.lines.length - 1;
  return runs * 2 * along.lines.length + (along.isRound ? 2 : 2 * runs);
}

/** Puts a part on the shelf as a strip for each level, one after the other and as fine as its room allows. */
export function shelvePart(shelf: PartShelf, part: Model, rooms: readonly number[]): number {
  const cutters: Cutter[] = [];
  for (const grid of part.grids) cutters.push(new Cutter(part, grid, cutters.at(-1)));
  const essential = ESSENTIAL * Math.max(...cutters.map(({ worth }) => worth));
  let loss = LEAST_LOSS;
  const coarser = rooms.slice(1).map((room) => {
    for (; loss < MOST_LOSS; loss *= LOSS_STEP) {
      const cuts = cutters.map((cutter) =>
        cutter.worth < Math.min(loss, essential) ? null : cutter.within(loss),
      );
      // The first shape is joined to nothing.
      if (cuts.reduce((length, cut) => length + stripLength(cut), -2) <= room) return cuts;
    }
    throw new Error(`A part cannot be cut down to ${room} vertices`);
  });
  const models = [part, ...coarser.map((cuts) => cutFrom(part, cuts))];
  const [strips, starts] = [models.map(stripOf), rooms.map((room) => shelf.reserve(room))];
  linkLevels(models, coarser, (level, vertex) => starts[level] + strips[level].indexOf(vertex));
  models.forEach((model, level) => shelf.put(model, strips[level], starts[level], rooms[level]));
  return starts[0];
}

/** Gives a model for each level, which is drawn from its own vertices. The shelf has them only to slide to. */
export function shelveLevels(shelf: PartShelf, model: Model, coarser: readonly Cuts[]): Model[] {
  const models = [model, ...coarser.map((cuts) => cutFrom(model, cuts))];
  const orders = models.map(({ vertices }) => times(vertices.length / VERTEX_FLOATS, (vertex) => vertex));
  const starts = orders.map(({ length }) => shelf.reserve(length));
  linkLevels(models, coarser, (level, vertex) => starts[level] + vertex);
  models.forEach((each, level) => shelf.put(each, orders[level], starts[level], orders[level].length));
  return models;
}
