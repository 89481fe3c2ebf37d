import { expect, test } from 'vitest';
import { Model, shining, VERTEX_FLOATS } from '../../../world/render/mesh/model.ts';
import { ball, block, convex, disc, lathe, points, stroke, tube } from '../../../world/render/mesh/shapes.ts';
import { stripOf } from '../../../world/render/mesh/strip.ts';
import { arc, times } from '../../../world/render/mesh/vectors.ts';

/** The sum of the triangles' areas, and of their areas along each axis with the sign of their winding. */
function measureOf({ vertices }, triangles) {
  const sums = [0, 0, 0, 0];
  for (const triangle of triangles) {
    const [a, b, c] = triangle.map((index) => vertices.subarray(index * VERTEX_FLOATS));
    const cross = [1, 2, 0].map(
      (i, _, __, j = (i + 1) % 3) => (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]),
    );
    // Weighted by the place, or a closed shape would sum to nothing whichever way it faced.
    cross.forEach((part, axis) => (sums[axis] += part * (3 + (a[axis] + b[axis] + c[axis]) / 3)));
    sums[3] += Math.hypot(...cross);
  }
  return sums;
}

test.each([
  ['a ball', [ball(1, 8)]],
  ['a lathe, which is taller than it is round', [lathe(arc([0, 0], 1, -0.2, 0.2, 9), 4)]],
  ['a lathe that faces in', [lathe(points(1, 1, 1, 0), 6)]],
  ['flat shapes', [disc(1), convex(arc([0, 0], 1, 0, 1, 7)), stroke(points(0, 0, 1, 0, 2, 0), 0.1)]],
  ['a block and a tube', [block([1, 2, 3], 0.2), tube(points(0, 0, 0, 1), 0.1)]],
])('a strip of %s covers the same surface, facing the same way', (_, shapes) => {
  const model = new Model();
  shapes.forEach((shape, index) => model.add(shape, shining([1, 1, 1]), { at: [index, 0, index] }));
  const [strip, blanks] = [stripOf(model), new Model()];
  blanks.addBlanks(0, strip.length);
  const trianglesOf = (indices) =>
    times(indices.length / 3, (index) => indices.slice(index * 3, index * 3 + 3));
  const fromStrip = measureOf(model, trianglesOf(blanks.indices.map((blank) => strip[blank])));
  expect(fromStrip).toEqual(
    measureOf(model, trianglesOf(model.indices)).map((sum) => expect.closeTo(sum, 3)),
  );
});
