import { describe, expect, it } from 'vitest';
import { paintOf, PALETTE_SIZE } from '../../../world/cabinet/cells/looks.ts';
import { finishNumber } from '../../../world/cabinet/cells/finishes.ts';
import { PALETTES } from '../../../world/cabinet/themes.ts';
import { THEMES } from '../../../world/storage/settings.ts';

const PIECES = [1, 2, 3, 4, 5, 6, 7];
const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, value, i) => sum + value * vector[i], 0));

// On linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
const VISION = {
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
};
/** Divided by the white point. */
const TO_XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

function labOf(rgb, vision) {
  const linear = rgb.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const seen = times(VISION[vision], linear).map((value) => Math.min(1, Math.max(0, value)));
  const [x, y, z] = times(TO_XYZ, seen).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The least CIE76 difference between any two of the pieces and garbage. */
function closestPair(theme, vision) {
  const colours = [...PIECES, 8].map((look) => labOf(paintOf(PALETTES[theme], look).slice(0, 3), vision));
  return Math.min(
    ...colours.flatMap((a, i) =>
      colours.slice(0, i).map((b) => Math.hypot(...a.map((value, k) => value - b[k]))),
    ),
  );
}

describe('the patterns theme', () => {
  it.each(Object.keys(VISION))("keeps apart with %s the colours that Udoris's run together", (vision) => {
    expect(closestPair('patterns', vision)).toBeGreaterThan(20);
    expect(closestPair('udoris', vision)).toBeLessThan(20);
  });

  it('gives each piece its own pattern, on its ghost and its glow too', () => {
    const patterns = (first) => PIECES.map((piece) => paintOf(PALETTES.patterns, first + piece)[3]);
    expect(new Set([0, ...patterns(0)]).size).toBe(8);
    expect([patterns(8), patterns(15)]).toEqual([patterns(0), patterns(0)]);
  });
});

it.each(THEMES)('%s has a colour of its own for each piece and for garbage', (theme) => {
  const paints = Array.from({ length: PALETTE_SIZE - 1 }, (_, look) =>
    paintOf(PALETTES[theme], look + 1).join(),
  );
  expect(new Set(paints).size).toBe(8);
});

it('names the fault in a palette', () => {
  const { patterns } = PALETTES;
  expect(() => finishNumber('velvet')).toThrow('"velvet", not one of gem, matte');
  expect(() => paintOf({ ...patterns, grey: 'gray' }, 8)).toThrow('"gray" is not written as #rrggbb');
  expect(() => paintOf({ ...patterns, patterns: { I: 'tartan' } }, 1)).toThrow('"tartan", not one of bars');
});
