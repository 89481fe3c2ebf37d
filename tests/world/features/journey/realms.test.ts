import { describe, expect, test } from 'vitest';
import { BLANK_SNAPSHOT } from '../../../../engine/snapshot.ts';
import { BUILDERS } from '../../../../world/features/journey/models/build.ts';
import { Mood } from '../../../../world/features/journey/mood.ts';
import { REALM_OF } from '../../../../world/features/journey/realms/all.ts';
import { DIALS, MOST_LAYERS } from '../../../../world/features/journey/shader.ts';
import { Dials } from '../../../../world/features/journey/view/layer.ts';
import { RealmMotion } from '../../../../world/features/journey/view/realm-motion.ts';
import { FlashLimit } from '../../../../world/render/flash-limit.ts';
import { REALMS } from '../../../../world/storage/settings.ts';

const TETRIS = { kind: 'clear', clear: { lines: 4, spin: 'none' } };
const SINGLE = { kind: 'clear', clear: { lines: 1, spin: 'none' } };
const GAMES = {
  level: { heat: 1 },
  clear: { event: SINGLE },
  move: { event: { kind: 'move' } },
  ren: { snapshot: { ren: 4 } },
  backToBack: { snapshot: { backToBacks: 1 } },
  danger: { snapshot: { rows: Array(24).fill(1) } },
};
/** The floats of a layer's first seven dials move things. */
const MOVING = 28;
const LOOSE = 43;

/** Each layer's floats, half a second into that game. */
function dialsIn(name, { heat = 0, event, snapshot } = {}, isCalm = false, frames = 5) {
  const [dials, mood] = [new Dials(), Object.assign(new Mood(), { isCalm })];
  const motion = new RealmMotion(REALM_OF[name], dials);
  const display = {
    phase: 'playing',
    choice: { mode: 'marathon' },
    snapshot: { ...BLANK_SNAPSHOT, ...snapshot },
  };
  if (event) mood.hear(event, 0, new FlashLimit());
  for (let frame = 0; frame < frames; frame++) {
    mood.update(0.1, display, heat);
    motion.update(mood, 0.1);
  }
  return Array.from({ length: MOST_LAYERS }, (_, layer) => [
    ...dials.values.subarray(4 * DIALS * layer, 4 * DIALS * (layer + 1)),
  ]);
}
const motionOf = (layers) => layers.map((floats) => floats.slice(0, MOVING));

describe.each(REALMS)('%s', (name) => {
  test('answers each thing that a game does in a way of its own', () => {
    const answers = [{}, ...Object.values(GAMES)].map((game) => String(dialsIn(name, game)));
    expect(new Set(answers).size).toBe(answers.length);
  });

  test('stands still when calm, whatever the game does', () => {
    const still = motionOf(dialsIn(name, {}, true, 1));
    for (const game of Object.values(GAMES)) expect(motionOf(dialsIn(name, game, true))).toEqual(still);
    expect(motionOf(dialsIn(name))).not.toEqual(motionOf(dialsIn(name, {}, false, 1)));
  });

  test('uses each of its layers, is opaque, and has nothing between the player and the boards', () => {
    const { solid, sheer } = REALM_OF[name];
    expect(solid.length + sheer.length).toBeLessThanOrEqual(MOST_LAYERS);
    const built = BUILDERS[name]();
    expect(built.solid.attributes.paint.every((value, index) => index % 4 < 3 || value === 1)).toBe(true);
    const layers = dialsIn(name, GAMES.level);
    const [used, inTheWay] = [new Set(), new Set()];
    for (const { attributes } of [built.solid, built.sheer]) {
      expect(Object.values(attributes).every((values) => values.every(Number.isFinite))).toBe(true);
      attributes.layer.forEach((layer, vertex) => {
        used.add(layer);
        const [x, y, z] = [0, 1, 2].map(
          (axis) => attributes.anchor[4 * vertex + axis] + attributes.position[3 * vertex + axis],
        );
        // From the furthest eye to the glass, and as wide as the rivals reach. The shader keeps loose things out.
        if (!layers[layer][LOOSE] && x > -1.6 && x < 0.6 && y > 0.89 && y < 2.5 && z > -3 && z < -0.001)
          inTheWay.add([...solid, ...sheer][layer]);
      });
    }
    expect([used.size, [...inTheWay]]).toEqual([solid.length + sheer.length, []]);
  });
});

test('a clear that may not flash only swells slowly', () => {
  const [allowed, refused] = [true, false].map((allows) => {
    const mood = new Mood();
    mood.hear(TETRIS, 0, { allows: () => allows });
    mood.update(0.1, null, 0);
    return {
      swell: mood.swell,
      bursts: [mood.clearWave, ...mood.bursts].filter(({ age }) => age < 1).length,
    };
  });
  expect([allowed.bursts, refused.bursts]).toEqual([2, 0]);
  expect(refused.swell).toBeLessThan(allowed.swell / 4);
});

test("a place answers its player's clear even if a slow device tells it late", () => {
  const [mood, flashes] = [new Mood(), new FlashLimit()];
  flashes.keep(0);
  flashes.allows(0, true);
  mood.hear(TETRIS, 15, flashes);
  expect(mood.clearWave.age).toBe(0);
});
