import { rgbOf, type Rgb } from '../../../../render/colour.ts';
import type { Transform } from '../../../../render/mesh/model.ts';
import { ball, patch, rectangle, type Shape } from '../../../../render/mesh/shapes.ts';
import { lerp, mix, scaled, smoothStep, TURN, type Vec3 } from '../../../../render/mesh/vectors.ts';
import type { Dab, Diorama, Spot } from '../../models/diorama.ts';
import { billows, noise } from '../../models/noise.ts';
import { lighting } from '../../models/props.ts';
import { box, DEGREE, evenly, limb, lump, plus, sited, surface, turned } from '../../models/space.ts';
import { colours, type LayerOf } from '../realm.ts';
import { WATER, type LANTERNS } from './lanterns.ts';

export type Lake = Diorama<LayerOf<typeof LANTERNS>>;

export const VERMILION = rgbOf('#e03c24');
export const lamplit = lighting([0, -0.2, -1], [1, 0.85, 0.75], [0.3, 0.2, 0.4]);
const moonlit = lighting([-0.6, 0.8, 0], [1.1, 1.1, 1.3], [0.35, 0.3, 0.45]);

const [TILE, TIMBER, WINDOW, DIM_WINDOW, EARTH, BARK] = colours(
  '#2a3068',
  '#1c0c1c',
  '#ffc568',
  '#a85a38',
  '#14152f',
  '#1c0f1c',
);
const [MIST, FESTIVE_MIST] = colours('#4c3f80', '#8c3456');

/** Adds a shape, painted with a colour for a calm night and, if it differs, one for the festival. */
type Add = (shape: Shape, paint: (spot: Spot) => readonly Rgb[], place?: Transform) => void;

/** Builds a thing twice: on the water, and upside down under it, where it wavers. */
function withReflection(lake: Lake, [x, , z]: Vec3, { yaw = 0, size = 1 }, build: (add: Add) => void): void {
  const mist = 1 - Math.exp(-Math.hypot(x, z) / 260);
  for (const side of [1, -1]) {
    const add: Add = (shape, paint, place) =>
      lake.add(
        shape,
        (spot): Dab => {
          const [colour, peak = colour] = paint({
            ...spot,
            normal: [spot.normal[0], side * spot.normal[1], spot.normal[2]],
          });
          const depth = Math.max(0, WATER - spot.world[1]);
          return {
            colour: mix(colour, MIST, mist),
            peak: mix(peak, FESTIVE_MIST, mist),
            bend: [(0.05 * Math.min(3, depth)) / size, 0, 0],
            lag: 3 * depth,
          };
        },
        place,
      );
    lake.thing(
      side > 0 ? 'land' : 'mirrored',
      { at: [x, WATER, z], yaw, scale: [size, side * size, size] },
      () => build(add),
    );
  }
}

const red = ({ normal }: Spot): Rgb[] => [
  scaled(lamplit(VERMILION, normal), 0.7),
  lamplit(VERMILION, normal),
];
const flame = (): Rgb[] => [WINDOW, scaled(WINDOW, 1.3)];

/** Hipped, with eaves that turn up at the corners and catch the lamps. */
function addRoof(add: Add, width: number, depth: number, rise: number, y: number, sides = 16): void {
  const roof = surface(
    sides,
    3,
    (u, v) => {
      const [sin, cos] = [Math.sin(u * TURN), Math.cos(u * TURN)];
      const square = 1 / Math.max(Math.abs(sin), Math.abs(cos));
      const ridge = Math.max(0, width - depth) / 2;
      return [
        sin * square * lerp(width / 2, ridge, v),
        y + rise * (v * Math.abs(v) + 0.9 * (square - 1) ** 1.5 * (1 - v) ** 2),
        (cos * square * depth * (1 - v)) / 2,
      ];
    },
    [0, -99, 0],
  );
  add(roof, ({ normal, v }) =>
    [0.2, 0.5].map((warmth) => mix(moonlit(TILE, normal), DIM_WINDOW, v === 0 ? warmth : 0)),
  );
}

function addStorey(add: Add, width: number, depth: number, y: number, height: number, salt: number): void {
  add(
    box([width, height, depth]),
    ({ v }) => [0.15, 0.5].map((warmth) => mix(TIMBER, VERMILION, warmth * 1.5 * v)),
    { at: [0, y + height / 2, 0] },
  );
  const panes = Math.round(width / 0.9);
  for (let pane = 0; pane < panes; pane++) {
    const isAwake = noise(pane * 3 + salt, y * 5) > 0.38;
    const at: Vec3 = [((pane + 0.5) / panes - 0.5) * width, y + 0.45 * height, -depth / 2 - 0.05];
    add(
      rectangle(0.6, 0.5 * height),
      ({ v }) => [
        isAwake ? mix(WINDOW, DIM_WINDOW, 0.7 * v) : scaled(DIM_WINDOW, 0.4),
        mix(scaled(WINDOW, 1.3), WINDOW, v),
      ],
      { at },
    );
  }
}

function addPagoda(add: Add): void {
  for (let storey = 0; storey < 5; storey++) {
    const [width, y] = [5 - 0.55 * storey, 1 + 2.7 * storey];
    addStorey(add, width, width, y, 2.2, storey);
    addRoof(add, width + 3.2, width + 3.2, 1.4, y + 1.9, 24);
    for (const side of [-1, 1])
      add(ball(0.2, 5), flame, { at: [side * (width / 2 + 1.5), y + 1.8, -width / 2 - 1.5] });
  }
  add(
    limb(
      9,
      4,
      (part) => [0, 14.5 + 4 * part, 0],
      (part) => 0.05 + 0.2 * (1 - part) * (Math.round(9 * part) % 2),
    ),
    () => [DIM_WINDOW, WINDOW],
  );
  add(lump(12, 0.3, 4), ({ normal }) => [moonlit(EARTH, normal)], { scale: [9, 1.3, 7] });
}

function addBridge(add: Add): void {
  const along = (part: number, up: number, z: number): Vec3 => [
    9 * (part - 0.5),
    0.2 + 1.9 * Math.sin(part * Math.PI) + up,
    z,
  ];
  add(
    patch(16, 1, (u, v) => along(u, 0, 1.6 * v - 0.8)),
    () => [TIMBER],
  );
  for (const z of [-0.8, 0.8]) {
    for (const [up, radius] of [
      [0, 0.17],
      [0.42, 0.04],
      [0.75, 0.07],
    ])
      add(
        limb(
          16,
          4,
          (part) => along(part, up, z),
          () => radius,
        ),
        red,
      );
    for (let post = 0; post <= 10; post++) {
      const top = along(post / 10, 0.95, z);
      const foot = [0, 2, 8, 10].includes(post) ? 0 : top[1] - 0.95;
      add(
        limb(
          1,
          4,
          (part) => [top[0], lerp(foot, top[1], part), z],
          () => 0.08,
        ),
        red,
      );
      if (post % 2 === 0) add(ball(0.14, 5), flame, { at: plus(top, [0, 0.1, 0]) });
    }
  }
  for (const side of [-1, 1])
    add(lump(10, 0.4, 3 + side), ({ normal }) => [moonlit(EARTH, normal)], {
      at: [side * 6, 0, 0],
      scale: [2.4, 0.7, 2],
    });
}

function addCherries(lake: Lake): void {
  const sprite = lake.picture.paint(128, 128, (x, y) => {
    const florets = noise(11 * x + 30, 11 * y + 30) * 0.6 + 0.4 * noise(4 * x + 9, 4 * y + 9);
    return [
      scaled([1, 0.9 + 0.1 * florets, 1], 0.55 + 0.6 * florets - 0.15 * y),
      smoothStep(0, 0.08, florets - 0.2 - 0.75 * Math.hypot(x, y) ** 2.5),
    ];
  });
  const [shadowed, lit] = colours('#6a3f8c', '#ffb0c8');
  for (const [bearing, distance, size] of [
    [24, 34, 1.1],
    [-54, 19, 1.2],
    [85, 14, 1.2],
    [-95, 13, 1.1],
    [140, 15, 1.3],
    [-150, 16, 1.3],
    [57, 13, 1],
  ]) {
    const [at, yaw] = [sited(bearing, distance, WATER), bearing * DEGREE];
    const bough = (index: number, part: number): Vec3 =>
      turned([0.2 * Math.sin(5 * part), 4 * part ** 0.7 - 0.15 * index * part || 0, 2.4 * part * part], {
        yaw: 2.4 * index,
      });
    withReflection(lake, at, { yaw, size }, (add) => {
      add(lump(8, 0.4, bearing), ({ normal }) => [moonlit(EARTH, normal)], { scale: [1.8, 0.45, 1.8] });
      for (let index = 0; index < 6; index++)
        add(
          limb(
            5,
            4,
            (part) => bough(index, part),
            (part) => 0.17 * (1.1 - part),
          ),
          () => [BARK],
        );
    });
    for (let cluster = 0; cluster < 54; cluster++) {
      const near = plus(bough(cluster % 6, lake.between(0.6, 1.1)), [
        lake.between(-0.6, 0.6),
        lake.between(-0.4, 0.5),
        lake.between(-0.6, 0.6),
      ]);
      const light = smoothStep(5, 2.4, near[1]) * lake.between(0.6, 1);
      const place = { at: plus(at, turned(near, { yaw, scale: evenly(size) })), roll: lake.between(-1, 1) };
      lake.dot('blossom', place, 1.5 * size, {
        colour: mix(shadowed, lit, 0.7 * light),
        peak: mix(shadowed, lit, 0.1 + 0.8 * light),
        sprite,
      });
    }
  }
}

function addMountains(lake: Lake): void {
  for (const [distance, height, haze] of [
    [130, 13, 0.05],
    [210, 30, 0.25],
    [320, 62, 0.5],
  ]) {
    for (const side of [1, -1]) {
      const range = patch(200, 1, (u, v) =>
        sited(360 * u, distance, WATER + side * v * height * (1.9 * billows(30 * u, distance, 3, 30) - 0.35)),
      );
      lake.thing('land', {}, () =>
        lake.add(range, ({ v }) => ({
          colour: mix(EARTH, MIST, haze + 0.4 * (1 - v)),
          peak: mix(EARTH, FESTIVE_MIST, 0.7 * haze + 0.45 * (1 - v)),
        })),
      );
    }
  }
}

export function addShore(lake: Lake): void {
  withReflection(lake, sited(-35, 19), { yaw: -30 * DEGREE, size: 0.85 }, addBridge);
  withReflection(lake, sited(35, 42), { yaw: 22 * DEGREE }, addPagoda);
  for (let house = 0; house < 34; house++) {
    const bearing = house < 12 ? (house % 2 ? 1 : -1) * (21 + 2.8 * house) : 58 + 11.5 * (house - 12);
    const [width, storeys] = [lake.between(4.5, 8), house % 3 === 0 ? 2 : 1];
    withReflection(
      lake,
      sited(bearing, lake.between(54, 75)),
      { yaw: (bearing + lake.between(-15, 15)) * DEGREE },
      (add) => {
        for (let storey = 0; storey < storeys; storey++) {
          addStorey(add, width - storey, 4, 2.8 * storey, 2.5, house);
          addRoof(add, width + 2 - storey, 6, 1.7, 2.8 * storey + 2.3, 8);
        }
      },
    );
  }
  addCherries(lake);
  addMountains(lake);
}
