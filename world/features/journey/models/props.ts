import { CABINET_LAYOUTS } from '../../../floor-plan/layout.ts';
import type { Rgb } from '../../../render/colour.ts';
import { moulding, patch, points, rectangle, tube, type Shape } from '../../../render/mesh/shapes.ts';
import { mix, roundedOutline, scaled, smoothStep, TURN, type Vec3 } from '../../../render/mesh/vectors.ts';
import { SCREEN_CENTRE, UP } from '../realms/realm.ts';
import type { Dab, Diorama, Spot } from './diorama.ts';
import { aloft, box, dot, EYE, minus, product, unit } from './space.ts';

// What the realms have in common.

const { screen } = CABINET_LAYOUTS[0];
/** The floor is level so far round the player, which is a little further than people stay in sight. */
export const FLOOR = { centre: [0, 0, -1.2] as Vec3, radius: 3.5 };

/** The colour at `part`, between stops that are spread evenly from 0 to 1. */
export function ramp(stops: readonly Rgb[], part: number): Rgb {
  const along = Math.min(stops.length - 1.0001, Math.max(0, part * (stops.length - 1)));
  return mix(stops[Math.floor(along)], stops[Math.floor(along) + 1], along % 1);
}

/** Paints a colour as it is under one lamp, whose far side is in `shade`. */
export function lighting(towards: Vec3, lamp: Rgb, shade: Rgb): (colour: Rgb, normal: Vec3) => Rgb {
  const way = unit(towards);
  return (colour, normal) => product(colour, mix(shade, lamp, smoothStep(-0.5, 1, dot(normal, way))));
}

/** 1 where the player sees a surface edge on. */
export const rimOf = ({ world, normal }: Spot): number => 1 - Math.abs(dot(normal, unit(minus(world, EYE))));

/** A level ring round the player, or a part of one. `radius` takes parts from 0 to 1. */
export function floorRing(sides: number, rings: number, radius: (part: number) => number, y = 0): Shape {
  const place = (u: number, v: number): Vec3 => [
    Math.sin(u * TURN) * radius(v),
    y,
    FLOOR.centre[2] + Math.cos(u * TURN) * radius(v),
  ];
  return patch(sides, rings, place, UP);
}

/** The whole sky, with most of its rows near the horizon. `paint` is given a direction. */
export function addSky<Name extends string>(
  diorama: Diorama<Name>,
  layer: Name,
  paint: (way: Vec3) => Dab,
): void {
  const dome = patch(56, 36, (u, v) =>
    aloft(360 * u, 90 * (2 * v - 1) * (0.25 + 0.75 * Math.abs(2 * v - 1)), 440),
  );
  diorama.thing(layer, {}, () => diorama.add(dome, ({ at }) => paint(unit(minus(at, EYE)))));
}

/** Far points of light, over `lowest` degrees. */
export function addStars<Name extends string>(
  diorama: Diorama<Name>,
  layer: Name,
  count: number,
  lowest: number,
  tints: readonly Rgb[],
): void {
  for (let star = 0; star < count; star++) {
    const rise = (Math.asin(diorama.between(Math.sin((lowest * TURN) / 360), 0.99)) * 360) / TURN;
    const bright = diorama.random() ** 4;
    const at = aloft(diorama.between(-180, 180) * (star % 2 ? 1 : 0.35), rise, 420);
    diorama.dot(layer, { at }, 3.2 + 5 * bright, {
      colour: scaled(diorama.anyOf(tints), 0.45 + 0.7 * bright),
    });
  }
}

/** Closes the screen in from behind, and edges it with light. All of it is behind the glass. */
export function addHousing(diorama: Diorama, shell: Rgb, trim: Rgb): void {
  const outline = roundedOutline(screen.width + 0.004, screen.height + 0.004, 0.004);
  diorama.within({ at: SCREEN_CENTRE }, () => {
    diorama.add(tube(outline, 0.004), { colour: trim }, { at: [0, 0, 0.004] });
    diorama.add(
      moulding(outline, points(0, 0.15, 0, 0.004, 0.016, 0.004, 0.024, 0.02, 0.024, 0.17)),
      ({ u, at }) => ({
        colour: mix(scaled(shell, u < 0.1 ? 0.2 : 1 + 0.4 * at[1]), trim, u === 0.5 ? 0.25 : 0),
      }),
    );
    diorama.add(
      box([screen.width + 0.04, screen.height + 0.04, 0.02]),
      { colour: scaled(shell, 0.25) },
      { at: [0, 0, 0.16] },
    );
  });
}

/** A soft shadow round the screen, so that whatever passes behind it is dim as it comes near. It goes last. */
export function addHush<Name extends string>(diorama: Diorama<Name>, layer: Name): void {
  const fringe = moulding(
    roundedOutline(screen.width + 0.1, screen.height + 0.1, 0.04),
    points(0, 0, 0.12, 0, 0.24, 0, 0.4, 0),
  );
  diorama.thing(layer, { at: [0, screen.centre.y, 0.19] }, () => {
    diorama.add(fringe, ({ u }) => ({ colour: [0, 0, 0], alpha: 0.55 * (1 - u) ** 2 }));
    diorama.add(rectangle(screen.width + 0.08, screen.height + 0.08), { colour: [0, 0, 0], alpha: 0.55 });
  });
}
