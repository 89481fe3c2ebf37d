import { rgbOf, type Rgb } from '../../render/colour.ts';
import { distanceTo, FOOTPRINTS } from '../../floor-plan/furnishing.ts';
import { CABINET_LAYOUTS, HALL_RADIUS, PANELS } from '../../floor-plan/layout.ts';
import type { Frame } from '../../geometry/frame.ts';
import { clamp, mix, scaled, smoothStep, TURN } from '../../render/mesh/vectors.ts';
import { seededRandom } from './chance.ts';
import { gatherLight, type Light } from './lighting.ts';
import { ACCENTS } from './ornaments.ts';
import { BAYS } from './room.ts';
import { LAMPLIGHT } from '../../render/mesh/colours.ts';

/** Four bytes a texel. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly texels: Uint8ClampedArray;
}

function bitmap(width: number, height: number): Bitmap {
  return { width, height, texels: new Uint8ClampedArray(width * height * 4) };
}

/** Ways to fill a square with four block shapes. */
const TILINGS = [
  'aaabcabbccdbcddd',
  'aabbacbbacccdddd',
  'abbbaabcdaccdddc',
  'aaabacbbdccbddcd',
  'abbcabbcaaccdddd',
];
const TONES = ['#37316a', '#2f2b60', '#403974', '#2a2758', '#42346c', '#2e3266'].map(rgbOf);
const CELLS = 16;
const CELL_TEXELS = 32;
/** Metres after which the tiles repeat. */
export const TILE_PERIOD = 4.8;

/** Tiles in the shapes of the game's pieces. */
export function paintTiles(): Bitmap {
  const random = seededRandom(3);
  const tiles: { tone: Rgb }[] = [];
  const cellAt = (x: number, y: number): number => ((y + CELLS) % CELLS) * CELLS + ((x + CELLS) % CELLS);
  for (let square = 0; square < 16; square++) {
    const tiling = TILINGS[square % TILINGS.length];
    const pieces = [...'abcd'].map(() => ({ tone: TONES[Math.floor(random() * TONES.length)] }));
    const turned = random() < 0.5;
    [...tiling].forEach((letter, cell) => {
      const [x, y] = turned ? [cell >> 2, 3 - (cell % 4)] : [cell % 4, cell >> 2];
      const row = square >> 2;
      tiles[cellAt((square % 4) * 4 + x + row, row * 4 + y)] = pieces['abcd'.indexOf(letter)];
    });
  }
  const map = bitmap(CELLS * CELL_TEXELS, CELLS * CELL_TEXELS);
  tiles.forEach((tile, cell) => {
    const [x, y] = [cell % CELLS, Math.floor(cell / CELLS)];
    const seam = (dx: number, dy: number): number => (tiles[cellAt(x + dx, y + dy)] === tile ? 0.92 : 0.55);
    const [left, right, below, above] = [seam(-1, 0), seam(1, 0), seam(0, -1), seam(0, 1)];
    const last = CELL_TEXELS - 1;
    for (let v = 0; v <= last; v++) {
      for (let u = 0; u <= last; u++) {
        const shade =
          255 * Math.min(u === 0 ? left : u === last ? right : 1, v === 0 ? below : v === last ? above : 1);
        const at = ((y * CELL_TEXELS + v) * map.width + x * CELL_TEXELS + u) * 4;
        for (let channel = 0; channel < 3; channel++) map.texels[at + channel] = tile.tone[channel] * shade;
      }
    }
  });
  return map;
}

/** The light map's side in metres. */
export const LIT_SPAN = 2 * HALL_RADIUS + 1;
const LIGHT_TEXELS = 160;
const SHADOW_REACH = 0.45;

/** Half the light on the floor, and in alpha how open to the room each place is. */
export function paintFloorLight(lights: readonly Light[]): Bitmap {
  const map = bitmap(LIGHT_TEXELS, LIGHT_TEXELS);
  const sum = new Float64Array(3);
  const at = Float32Array.of(0, 0, 0, 0, 1, 0);
  for (let row = 0; row < LIGHT_TEXELS; row++) {
    const z = (at[2] = ((row + 0.5) / LIGHT_TEXELS - 0.5) * LIT_SPAN);
    const near = lights.filter((light) => Math.hypot(light.z - z, light.y) < light.range);
    const blockers = FOOTPRINTS.filter(
      (each) => Math.abs(each.z - z) < (each.width + each.depth) / 2 + SHADOW_REACH,
    );
    for (let column = 0; column < LIGHT_TEXELS; column++) {
      const x = (at[0] = ((column + 0.5) / LIGHT_TEXELS - 0.5) * LIT_SPAN);
      let gap = HALL_RADIUS + 0.1 - Math.sqrt(x * x + z * z);
      for (const blocker of blockers) gap = Math.min(gap, distanceTo(blocker, x, z));
      const open = 0.38 + 0.62 * smoothStep(-0.25, SHADOW_REACH, gap);
      gatherLight(near, at, 0, sum);
      const texel = (row * LIGHT_TEXELS + column) * 4;
      for (let channel = 0; channel < 3; channel++)
        map.texels[texel + channel] = Math.sqrt(sum[channel]) * open * 127;
      map.texels[texel + 3] = open * 255;
    }
  }
  return map;
}

/** The floor mirrors a blurred picture of the hall, painted on a cylinder through the cabinets. */
export const PANORAMA = {
  radius: Math.hypot(CABINET_LAYOUTS[0].screen.centre.x, CABINET_LAYOUTS[0].screen.centre.z),
  height: 8,
};

/** Across: the bearing, with 0 in the middle. Up: the height. */
export function paintReflection(): Bitmap {
  const map = bitmap(512, 48);
  const smear = (bearing: number, width: number, y: number, height: number, colour: Rgb): void => {
    const middle = (bearing / TURN + 0.5) * map.width;
    const half = (width / 2 / PANORAMA.radius / TURN) * map.width;
    for (let row = 0; row < map.height; row++) {
      const up = ((row + 0.5) / map.height) * PANORAMA.height;
      const blur = 1.5 + up * 1.1;
      const strength = smoothStep(0.5, -0.4, Math.abs(up - y) - height / 2) * clamp(half / blur) * 255;
      for (
        let column = Math.floor(middle - half - blur);
        strength > 0 && column < middle + half + blur;
        column++
      ) {
        const part =
          strength * smoothStep(half + blur, Math.max(0, half - blur), Math.abs(column + 0.5 - middle));
        const texel = (row * map.width + ((column + map.width) % map.width)) * 4;
        for (let channel = 0; channel < 3; channel++) map.texels[texel + channel] += colour[channel] * part;
      }
    }
  };
  const framed = ({ yaw, centre, width, height }: Frame, colour: Rgb): void => {
    smear(yaw, width, centre.y, height, scaled(colour, 0.3));
    for (const side of [-1, 1])
      smear(yaw + (side * width) / 2 / PANORAMA.radius, 0.14, centre.y, height, colour);
  };
  CABINET_LAYOUTS.forEach(({ screen, marquee, overhead }, cabinet) => {
    const accent = ACCENTS[cabinet];
    framed({ ...screen, centre: { ...screen.centre, y: 1.1 }, width: 1.25, height: 2.6 }, accent);
    smear(screen.yaw, 1.2, marquee.centre.y, 0.3, scaled(accent, 0.7));
    framed(overhead, scaled(accent, 0.7));
    smear(screen.yaw * 0.45, 0.7, 5.8, 1, accent);
  });
  for (const panel of Object.values(PANELS)) {
    smear(
      panel.yaw,
      panel.width * 0.78,
      panel.centre.y,
      panel.height,
      scaled(mix(ACCENTS[5], ACCENTS[6], 0.6), 0.4),
    );
  }
  for (let pillar = 3.5; pillar < BAYS - 3; pillar++) smear((pillar / BAYS) * TURN, 0.3, 3.4, 0.8, LAMPLIGHT);

  return map;
}
