import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distanceTo, FOOTPRINTS, FURNITURE } from '../../../world/floor-plan/furnishing.ts';
import { CABINET_LAYOUTS, ENTRANCE, HALL_RADIUS, MIRROR, PANELS } from '../../../world/floor-plan/layout.ts';
import { pointOn } from '../../../world/geometry/frame.ts';
import { BODY_RADIUS, keepWalkable } from '../../../world/floor-plan/walkable.ts';

const coordinate = fc.integer({ min: -16_000, max: 16_000 }).map((millimetres) => millimetres / 1000);
const anywhere = (check) => fc.assert(fc.property(coordinate, coordinate, check), { seed: 1, numRuns: 3000 });
const moved = ({ x, z }) => Math.hypot(keepWalkable(x, z).x - x, keepWalkable(x, z).z - z);

function walk(from, yaw, steps) {
  const path = [from];
  for (let step = 0; step < steps; step++) {
    const { x, z } = path.at(-1);
    path.push(keepWalkable(x + Math.sin(yaw) * 0.05, z + Math.cos(yaw) * 0.05));
  }
  return path;
}

describe('keepWalkable', () => {
  it('puts any place inside the wall and clear of everything that stands', () => {
    anywhere((x, z) => {
      const place = keepWalkable(x, z);
      expect(Math.hypot(place.x, place.z)).toBeLessThan(HALL_RADIUS - BODY_RADIUS);
      const gaps = FOOTPRINTS.map((footprint) => distanceTo(footprint, place.x, place.z));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(BODY_RADIUS);
    });
  });

  it('leaves a place that it gave where it is', () => {
    anywhere((x, z) => moved(keepWalkable(x, z)) < 0.001);
  });

  it('moves people out of cabinets and furniture, but lets them stand on rugs', () => {
    for (const { screen } of CABINET_LAYOUTS) expect(moved(screen.centre)).toBeGreaterThan(0.6);
    for (const piece of FURNITURE.filter(({ kind }) => kind !== 'rug'))
      expect(moved(piece)).toBeGreaterThan(0.4);
    const rug = FURNITURE.find(({ kind }) => kind === 'rug');
    expect(moved({ x: rug.x - 1, z: rug.z + 1 })).toBe(0);
  });

  it('leaves a straight way from the entrance to every seat, the wall, the scores, the bracket and the mirror', () => {
    const goals = [
      ...CABINET_LAYOUTS.map(({ playerSpot }) => playerSpot),
      pointOn(PANELS.wall, 0, 0, 1),
      pointOn(PANELS.scores, 0, 0, 1),
      pointOn(PANELS.bracket, 0, 0, 1),
      pointOn(MIRROR, 0, 0, 1),
    ];
    for (const goal of goals) {
      for (let part = 0; part <= 1; part += 0.01) {
        const place = {
          x: ENTRANCE.x + (goal.x - ENTRANCE.x) * part,
          z: ENTRANCE.z + (goal.z - ENTRANCE.z) * part,
        };
        expect(moved(place)).toBe(0);
      }
    }
  });

  it('stops somebody who walks straight at a cabinet, and slides somebody who walks at a slant', () => {
    const { playerSpot, screen } = CABINET_LAYOUTS[2];
    const stopped = walk(playerSpot, playerSpot.yaw, 100).at(-1);
    const deck = pointOn(screen, 0, 0, 0.69);
    expect(Math.hypot(stopped.x - deck.x, stopped.z - deck.z)).toBeLessThan(0.02);

    const { wall } = PANELS;
    const slid = walk(pointOn(wall, 0, 0, 0.4), wall.yaw + Math.PI / 6, 80).at(-1);
    const along = pointOn(wall, 2, 0, 0.35);
    expect(Math.hypot(slid.x - along.x, slid.z - along.z)).toBeLessThan(0.02);
  });

  it('never throws a walker, in whatever corner they end up', () => {
    for (let degrees = 0; degrees < 360; degrees += 5) {
      const path = walk(ENTRANCE, (degrees * Math.PI) / 180, 400);
      const steps = path.slice(1).map(({ x, z }, step) => Math.hypot(x - path[step].x, z - path[step].z));
      expect(Math.max(...steps), `heading ${degrees}`).toBeLessThan(0.15);
    }
  });

  it.each([NaN, Infinity])('gives the middle of the hall for %s', (x) => {
    expect(keepWalkable(x, 1)).toEqual({ x: 0, z: 0 });
  });
});
