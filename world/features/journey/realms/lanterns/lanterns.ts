import { WHITE } from '../../../../render/mesh/colours.ts';
import { smoothStep } from '../../../../render/mesh/vectors.ts';
import { colours, lifeOf, realm, UP } from '../realm.ts';

export const WATER = -0.22;
export const DRAGONS_HUB = [0, 0, -1] as const;
export const KOI_HUB = [0, 0, 1.3] as const;
const FIREWORKS = ['fireworks0', 'fireworks1', 'fireworks2'] as const;

/**
 * A lake on a festival night, whose sky fills with lanterns. Clears are fireworks, Ren lights the strings of lanterns
 * one by one, back-to-back brings dragons of light, and danger a red moon and a gale of petals.
 */
export const LANTERNS = realm({
  solid: ['floats', 'koi', 'strings', 'land', 'mirrored', 'sky'],
  sheer: [
    'stars',
    'moon',
    ...FIREWORKS,
    'reflections',
    'water',
    'blossom',
    'risers',
    'dragons',
    'glows',
    'lit',
    'petals',
    'hush',
  ],
  haze: { calm: colours('#0c0c2c', '#2a2560', '#0b0d33'), peak: colours('#240c2c', '#7a2f55', '#1d0f3f') },
  washes: { ren: [1.8, 1.1, 0.5], chain: [1.6, 1.3, 0.5], danger: [1.7, 0.25, 0.15] },

  move(layers, { heat, swell, ren, chain, danger, stir, bursts }) {
    const wind = 1 + 0.6 * stir + 3 * danger;

    layers.land.ride(0.7);
    layers.mirrored.sway(wind, 0.3).ride(0.7);
    layers.stars
      .faceViewer()
      .glow(1 - 0.4 * heat)
      .roam(0, 0, 0, 0.1)
      .twinkle(0.5);
    layers.moon.faceViewer().tint(1, 1 - 0.75 * danger, 1 - 0.85 * danger);
    layers.water
      .flow(0.002, 0.012 * wind)
      .grain('billows', 0.52, 0.75, WHITE, 0.8 + 0.3 * swell)
      .ride(1.2);
    layers.koi.spin(KOI_HUB, UP, 0.02 + 0.05 * swell + 0.03 * stir).sway(1, 1 + swell);
    layers.blossom
      .faceViewer()
      .roam(0.04 * wind, 0.02, 0, 0.15 * wind)
      .ride(0.3);

    // A lantern on the water is in two layers, and its glow must go wherever it does.
    const afloat = 0.35 + 0.65 * heat;
    layers.floats.share(afloat).roam(0.25, 0, 0.25, 0.02).sway(wind, 0.3).ride(0.7, 0.07);
    layers.glows
      .share(afloat)
      .roam(0.25, 0, 0.25, 0.02)
      .ride(1.5, 0.07)
      .faceViewer()
      .glow(0.6 + 0.3 * stir + 0.2 * swell);
    const aloft = 0.07 + 0.93 * heat * heat;
    const climb = 0.008 * wind + 0.035 * swell;
    layers.risers
      .faceViewer()
      .share(aloft)
      .travel(5, 26, 0, climb)
      .roam(0.5, 0, 0.5, 0.04)
      .tint(1 + 0.25 * swell);
    layers.reflections.faceViewer().share(aloft).travel(5, -26, 0, climb).roam(0.5, 0, 0.5, 0.04).glow(0.5);

    layers.strings
      .sway(wind, 0.3)
      .tint(0.9 + 0.15 * heat + 0.3 * ren)
      .ride(0.8);
    layers.lit.faceViewer().glow(1).share(ren).roam(0, 0, 0, 0.2).twinkle(0.2);
    layers.dragons
      .faceViewer()
      .spin(DRAGONS_HUB, UP, 0.012)
      .sway(1, 0.2)
      .share(chain)
      .glow(smoothStep(0, 0.4, chain));
    layers.petals
      .travel(4, -3, 0, 0.06 * wind + 0.2 * danger)
      .roam(0.3, 0.2, 0.3, 0.15)
      .sway(1, 0.7 * wind);
    layers.petals
      .faceViewer()
      .share(0.12 + 0.2 * heat + 0.7 * danger)
      .ride(1, 0.3);
    for (let slot = 0; slot < FIREWORKS.length; slot++) {
      const { age, strength } = bursts[slot];
      const life = lifeOf(bursts[slot], 2.8);
      layers[FIREWORKS[slot]]
        .faceViewer()
        .glow(1.3 * life)
        .share(life > 0 ? strength : 0)
        .size(1 - Math.exp(-3.2 * age))
        .shift(0, -0.7 * age * age, 0);
    }
  },
});
