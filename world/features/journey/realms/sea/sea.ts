import { WHITE } from '../../../../render/mesh/colours.ts';
import { lerp, smoothStep } from '../../../../render/mesh/vectors.ts';
import { AHEAD, colours, lifeOf, realm, SCREEN_CENTRE, UP } from '../realm.ts';

/** What the two shoals and the big swimmers circle. */
export const HUBS = { left: [-6, 0, 8], right: [7.5, 0, 9], wide: [0, 0, -1] } as const;
const SIGHT = 30;

/**
 * A reef in sunlight, which darkens into a night of living lights. Clears send up bubbles and a ring of light over the
 * sand, Ren draws golden fish into a wheel round the screen, back-to-back calls the whales, and danger the sharks.
 */
export const SEA = realm({
  solid: ['sand', 'reef', 'weed', 'leftShoal', 'rightShoal', 'wheel', 'rays', 'sharks', 'whales', 'water'],
  sheer: ['surface', 'shafts', 'fans', 'polyps', 'jellies', 'motes', 'bubbles', 'hush'],
  haze: { calm: colours('#05486b', '#0a6f9c', '#1fa8cc'), peak: colours('#071447', '#10267c', '#1660c0') },
  washes: { ren: [1.7, 1.4, 0.6], chain: [0.9, 0.9, 2], danger: [1.35, 0.2, 0.3] },

  move(layers, { heat, swell, ren, chain, danger, stir, bursts }) {
    const haste = 1 + heat + 2 * swell + 3 * danger + stir;
    const sun = lerp(1, 0.75, heat) + 0.5 * swell - 0.5 * danger;
    layers.water.fog(1);
    layers.sand.fog(SIGHT).ride(1.1).flow(0.011, 0.008).grain('ripples', 0.25, 0.95, WHITE, sun);
    layers.reef.fog(SIGHT).ride(0.9).flow(0.011, 0.008).grain('ripples', 0.3, 0.85, WHITE, sun);
    layers.weed
      .fog(SIGHT)
      .ride(1.2)
      .sway(1 + 0.3 * stir + danger, 0.14 + 0.2 * danger);
    layers.fans
      .fog(SIGHT)
      .ride(1.2)
      .sway(1 + stir, 0.2);
    layers.surface.glow(1).fog(80).flow(0.008, 0.005).grain('ripples', 0.2, 0.9, WHITE, sun);
    layers.shafts.glow(sun).flow(0.004, 0.001).grain('billows', 0.4, 0.8, WHITE, 1);
    layers.polyps
      .faceViewer()
      .glow(0.1 + 0.8 * heat + 0.3 * stir)
      .ride(2)
      .roam(0, 0, 0, 0.15)
      .twinkle(0.6);

    const scatter = 0.3 + 1.2 * swell + 1.5 * danger;
    layers.leftShoal.spin(HUBS.left, UP, 0.035 * haste).roam(scatter, scatter, scatter, 0.1);
    layers.rightShoal.spin(HUBS.right, UP, -0.03 * haste).roam(scatter, scatter, scatter, 0.1);
    layers.leftShoal
      .share(0.3 + 0.7 * heat)
      .sway(1, 1.5 + haste / 2)
      .fog(SIGHT)
      .ride(1.5, 0.5);
    layers.rightShoal
      .share(0.3 + 0.7 * heat)
      .sway(1, 1.5 + haste / 2)
      .fog(SIGHT)
      .ride(1.5, 0.5);
    layers.wheel.spin(SCREEN_CENTRE, AHEAD, 0.03 + 0.06 * ren).roam(0.1, 0.1, 0.2, 0.2);
    layers.wheel
      .share(ren)
      .sway(1, 3)
      .fog(3 * SIGHT)
      .ride(0.6);
    layers.rays
      .spin(HUBS.wide, UP, 0.006 + 0.004 * heat)
      .sway(1, 0.28)
      .share(0.7 + 0.3 * heat)
      .fog(SIGHT)
      .ride(1);
    // These come out of the haze, and dive back into it.
    layers.whales
      .spin(HUBS.wide, UP, -0.005)
      .sway(1, 0.16)
      .share(smoothStep(0.02, 0.1, chain));
    layers.whales
      .fog(1 + 90 * chain * chain)
      .shift(0, 5 * (1 - chain), 0)
      .ride(0.8);
    layers.sharks
      .spin(HUBS.wide, UP, 0.022)
      .sway(1, 0.9)
      .share(smoothStep(0.02, 0.1, danger))
      .fog(1 + 50 * danger * danger);

    layers.jellies
      .glow(0.5 + 0.4 * heat + 0.3 * swell)
      .share(0.15 + 0.85 * heat)
      .fog(45);
    layers.jellies
      .roam(0.3, 0.7, 0.3, 0.03)
      .sway(1 + swell, 0.35 + 0.3 * swell)
      .ride(1.5, 0.3);
    layers.motes
      .faceViewer()
      .glow(0.4 + 0.5 * heat + 0.4 * stir)
      .share(0.4 + 0.6 * heat)
      .loose();
    layers.motes
      .roam(0.4, 0.3, 0.4, 0.04 + 0.1 * stir)
      .twinkle(0.7)
      .ride(3, 0.2);
    let bubbling = 0.06;
    for (let slot = 0; slot < bursts.length; slot++)
      bubbling += bursts[slot].strength * lifeOf(bursts[slot], 4);
    layers.bubbles
      .faceViewer()
      .glow(0.8)
      .travel(0, 7, 0, 0.12 + 0.2 * swell)
      .roam(0.12, 0, 0.12, 0.4)
      .share(bubbling);
  },
});
