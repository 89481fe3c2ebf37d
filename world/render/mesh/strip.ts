import { VERTEX_FLOATS, type Grid, type Model } from './model.ts';
import { times } from './vectors.ts';

/** A grid's vertices in lines that run its longer way, ordered so that a strip between two faces the front. */
function linesOf({ first, rows, columns, isFlipped }: Grid): number[][] {
  const isTall = rows > columns;
  const lines = isTall
    ? times(columns, (column) => times(rows, (row) => first + row * columns + column))
    : times(rows, (row) => times(columns, (column) => first + row * columns + column));
  return isTall === isFlipped ? lines.reverse() : lines;
}

/** The whole of a model as one triangle strip of its vertices. Triangles with no area join the runs. */
export function stripOf({ grids, vertices }: Model): number[] {
  const meet = (a: number, b: number): boolean =>
    [0, 1, 2].every(
      (axis) => Math.abs(vertices[a * VERTEX_FLOATS + axis] - vertices[b * VERTEX_FLOATS + axis]) < 1e-6,
    );
  const strip: number[] = [];
  for (const lines of grids.map(linesOf)) {
    for (let line = 1; line < lines.length; line++) {
      const [from, to, last] = [lines[line - 1], lines[line], strip.at(-1)];
      // Round a closed shape, each run ends where the next begins.
      if (last !== undefined && !meet(last, from[0])) strip.push(last, from[0]);
      from.forEach((vertex, along) => strip.push(vertex, to[along]));
    }
  }
  return strip;
}
