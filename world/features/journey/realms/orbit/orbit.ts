import { WHITE } from '../../../../render/mesh/colours.ts';
import { smoothStep } from '../../../../render/mesh/vectors.ts';
import { AHEAD, colours, lifeOf, realm, SCREEN_CENTRE, UP } from '../realm.ts';

export const STATION = { hub: [29, 10, 39], axis: [0.8, -0.48, 0.36] } as const;
export const BELT_HUB = [0, 0, -1] as const;

/**
 * A deck over a planet's night side, where the sun comes up and a nebula burns through. Clears are showers of meteors,
 * Ren builds gates of light round the screen, back-to-back raises the aurora, and danger brings wreckage and red lamps.
 */
export const ORBIT = realm({
  solid: ['deck', 'wreckage', 'belt', 'craft', 'wheel', 'bodies', 'space'],
  sheer: [
    'stars',
    'rings',
    'weather',
    'cities',
    'air',
    'aurora',
    'sun',
    'meteors',
    'gates',
    'dust',
    'glass',
    'lamps',
    'hush',
  ],
  haze: { calm: colours('#061438', '#0a1030', '#03040f'), peak: colours('#0a2a60', '#22124a', '#0c0624') },
  washes: { ren: [0.6, 1.2, 1.8], chain: [0.7, 1.4, 1], danger: [1.7, 0.3, 0.15] },

  move(layers, { heat, swell, ren, chain, danger, stir, bursts }) {
    layers.deck.ride(1);
    layers.glass.glow(0.6 + 0.4 * heat + 0.5 * stir).ride(4);
    layers.lamps
      .faceViewer()
      .glow(0.6 + danger)
      .tint(0.3 + 1.2 * danger, 0.9 - 0.8 * danger, 1 - 0.9 * danger)
      .ride(2);
    layers.space.flow(0.0004, 0.0002).grain('billows', 0.3, 0.85, WHITE, 1.3 + 0.9 * swell);
    layers.stars
      .faceViewer()
      .glow(0.9 + 0.3 * swell)
      .share(0.8 + 0.2 * heat)
      .roam(0, 0, 0, 0.08 + 0.1 * stir)
      .twinkle(0.35);
    layers.weather.flow(0.0004, 0.0006).grain('billows', 0.52, 0.72, WHITE, 0.9, 0.8);
    layers.cities
      .faceViewer()
      .glow(1 - 0.4 * heat + swell)
      .roam(0, 0, 0, 0.1)
      .twinkle(0.3);
    layers.air.glow(0.8 + 0.15 * swell);
    layers.sun
      .faceViewer()
      .glow(0.25 + 0.6 * heat + 0.15 * swell)
      .size(0.5 + 0.5 * heat + 0.15 * swell);
    layers.aurora
      .glow(0.08 + 0.2 * heat + chain)
      .sway(1, 0.06 + 0.1 * chain)
      .flow(0.006 + 0.01 * chain, 0.001)
      .grain('billows', 0.3, 0.75, WHITE, 1);

    layers.wheel.spin(STATION.hub, STATION.axis, 0.008 + 0.012 * heat + 0.03 * swell).tint(1 + 0.1 * swell);
    layers.craft
      .spin(BELT_HUB, UP, -0.004 - 0.008 * heat - 0.02 * swell)
      .share(0.25 + 0.75 * heat)
      .roam(0, 0.4, 0, 0.04)
      .ride(1);
    layers.belt
      .spin(BELT_HUB, UP, 0.0015 + 0.002 * heat)
      .share(0.35 + 0.65 * heat)
      .roam(0.2, 0.4, 0.2, 0.02)
      .ride(1.2, 0.5);
    layers.wreckage.travel(-9, -5, -3, 0.16).share(danger).sway(1, 0.5);
    layers.dust
      .faceViewer()
      .glow(0.5 + 0.4 * stir)
      .travel(0, 0, -5, 0.02 + 0.04 * heat + 0.25 * swell)
      .share(0.3 + 0.7 * heat)
      .ride(3);
    layers.gates
      .glow(smoothStep(0, 0.15, ren))
      .share(ren)
      .spin(SCREEN_CENTRE, AHEAD, 0.015 + 0.02 * ren)
      .ride(0.8);
    let shower = 0.02 * heat;
    for (let slot = 0; slot < bursts.length; slot++)
      shower += bursts[slot].strength * lifeOf(bursts[slot], 3);
    layers.meteors.glow(1).travel(-70, -50, 0, 0.55).share(shower);
  },
});
