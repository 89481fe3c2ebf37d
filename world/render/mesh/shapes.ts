import { arc, sweep, times, TURN, type Vec2, type Vec3 } from './vectors.ts';

// Flat shapes lie in the x-y plane and face -z, towards somebody who looks along +z.

export interface Vertex {
  readonly at: Vec3;
  readonly normal: Vec3;
  /** Whatever the shader needs per vertex, if not the paint's. */
  readonly tag?: readonly number[];
}

/** Rows of equal length, stitched to their neighbours. The normals decide which side is the front. */
export type Shape = readonly (readonly Vertex[])[];

export const FRONT: Vec3 = [0, 0, -1];

/** The unit normal at each point of a line, on the right of travel. A repeated point makes a hard edge. */
export function normalsAlong(line: readonly Vec2[]): Vec2[] {
  const last = line.length - 1;
  const closed = last > 2 && Math.hypot(line[0][0] - line[last][0], line[0][1] - line[last][1]) < 1e-6;
  const direction = (from: Vec2, to: Vec2): Vec2 => {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  };
  return line.map((point, index) => {
    const before = direction(line[index - 1] ?? (closed ? line[last - 1] : point), point);
    const after = direction(point, line[index + 1] ?? (closed ? line[1] : point));
    return direction([0, 0], [before[1] + after[1], -before[0] - after[0]]);
  });
}

/** Any patch that faces one way. `place` takes two parts from 0 to 1. */
export function patch(
  across: number,
  up: number,
  place: (u: number, v: number) => Vec3,
  normal = FRONT,
): Shape {
  return sweep(up, (v) => sweep(across, (u) => ({ at: place(u, v), normal })));
}

export function rectangle(width: number, height: number, across = 1, up = 1): Shape {
  return patch(across, up, (u, v) => [(u - 0.5) * width, (v - 0.5) * height, 0]);
}

/** Fills a closed outline, all of which can be seen from the origin. */
export function plate(outline: readonly Vec2[], rings = 1): Shape {
  return sweep(rings, (part) => outline.map(([x, y]) => ({ at: [x * part, y * part, 0], normal: FRONT })));
}

export function disc(radius: number, sides = 12, rings = 1): Shape {
  return plate(arc([0, 0], radius, 0, 1, sides), rings);
}

/** Fills a closed, convex outline from side to side, which makes a shorter strip than a `plate` does. */
export function convex(outline: readonly Vec2[]): Shape {
  const last = outline.length - 1;
  return times(Math.ceil(last / 2), (row) =>
    [outline[row], outline[last - 1 - row]].map(([x, y]) => ({ at: [x, y, 0], normal: FRONT })),
  );
}

/** Spins (radius, height) points about y. Going up, it faces out. */
export function lathe(profile: readonly Vec2[], sides: number): Shape {
  const round = arc([0, 0], 1, 0, 1, sides);
  return normalsAlong(profile).map(([out, up], row) => {
    const [radius, y] = profile[row];
    return round.map(([x, z]) => ({ at: [x * radius, y, z * radius], normal: [x * out, up, z * out] }));
  });
}

export function ball(radius: number, sides = 8): Shape {
  return lathe(arc([0, 0], radius, -0.25, 0.25, Math.ceil(sides / 2)), sides);
}

/** A box about the origin whose edges are rounded in `steps`. */
export function block([width, height, depth]: Vec3, radius: number, steps = 1): Shape {
  const round = times(4, (corner) => arc([0, 0], 1, corner / 4, (corner + 1) / 4, steps)).flat();
  const halves = [-1, 1].map((side) => {
    const y = side * (height / 2 - radius);
    const rows = arc([0, 0], 1, 0, side / 4, steps).map(([out, up]) =>
      times(round.length + 1, (column): Vertex => {
        const [x, z] = round[column % round.length];
        const corner = Math.floor(column / (steps + 1)) % 4;
        const cornerX = (corner % 3 === 0 ? 1 : -1) * (width / 2 - radius);
        const cornerZ = (corner < 2 ? 1 : -1) * (depth / 2 - radius);
        return {
          at: [cornerX + x * out * radius, y + up * radius, cornerZ + z * out * radius],
          normal: [x * out, up, z * out],
        };
      }),
    );
    const middle: Vertex = { at: [0, (side * height) / 2, 0], normal: [0, side, 0] };
    return [...rows, rows[0].map(() => middle)];
  });
  return [...halves[0].reverse(), ...halves[1]];
}

/** Drags a section of (right of travel, z) points along a line. From -z towards +z, it faces right. */
export function moulding(line: readonly Vec2[], section: readonly Vec2[]): Shape {
  const facing = normalsAlong(section);
  return normalsAlong(line).map(([x, y], row) =>
    section.map(([out, z], column) => ({
      at: [line[row][0] + x * out, line[row][1] + y * out, z],
      normal: [x * facing[column][0], y * facing[column][0], facing[column][1]],
    })),
  );
}

export function tube(line: readonly Vec2[], radius: number, sides = 4): Shape {
  return moulding(line, arc([0, 0], radius, 0, 1, sides));
}

/** A flat line. */
export function stroke(line: readonly Vec2[], width: number): Shape {
  return moulding(line, [
    [-width / 2, 0],
    [width / 2, 0],
  ]);
}

/** An anticlockwise closed outline, puffed up on both sides. */
export function pillow(outline: readonly Vec2[], thickness: number): Shape {
  const normals = normalsAlong(outline);
  return arc([0, 0], 1, -0.25, 0.25, 6).map(([out, z]) =>
    outline.map(([x, y], column) => ({
      at: [x * out, y * out, (z * thickness) / 2],
      normal: [normals[column][0] * out, normals[column][1] * out, z],
    })),
  );
}

/** A closed outline with `points` tips. */
export function starOutline(points: number, outer: number, inner: number): Vec2[] {
  return sweep(points * 2, (part) => {
    const radius = Math.round(part * points * 2) % 2 === 0 ? outer : inner;
    return [-Math.sin(part * TURN) * radius, Math.cos(part * TURN) * radius];
  });
}

/** Closed and anticlockwise, within 1 of the origin. */
export function heartOutline(steps: number): Vec2[] {
  return sweep(steps, (part) => {
    const angle = -part * TURN;
    const up = 13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle);
    return [Math.sin(angle) ** 3 * 0.92, (up + 2) / 17];
  });
}

/** Pairs up x, y, x, y and so on, so that a profile fits on a line. */
export function points(...values: number[]): Vec2[] {
  return times(values.length / 2, (index) => [values[2 * index], values[2 * index + 1]]);
}
