import { WHITE } from '../../../../render/mesh/colours.ts';
import { smoothStep } from '../../../../render/mesh/vectors.ts';
import { AHEAD, colours, lifeOf, realm, SCREEN_CENTRE, UP } from '../realm.ts';

export const SKY_HUB = [0, 0, -1] as const;

/**
 * A terrace over a sea of cloud, from before dawn to a blazing sunrise. Clears fire the balloons' burners and loose
 * petals of light, Ren gathers doves round the screen, back-to-back raises a rainbow, and danger brings a storm.
 */
export const CLOUDS = realm({
  solid: ['terrace', 'pennants', 'doves', 'geese', 'balloons', 'islands', 'floor', 'sky'],
  sheer: [
    'stars',
    'sun',
    'beams',
    'cirrus',
    'rainbow',
    'clouds',
    'storm',
    'burners',
    'glass',
    'confetti',
    'rain',
    'hush',
  ],
  haze: { calm: colours('#4f56a0', '#a08cc0', '#3a55a8'), peak: colours('#8a6aa8', '#c88878', '#4a8ad8') },
  washes: { ren: [1.1, 1.05, 1.1], chain: [1.2, 0.95, 1.1], danger: [0.34, 0.38, 0.52] },

  move(layers, { heat, swell, ren, chain, danger, stir, bursts }) {
    const wind = 1 + heat + 1.5 * stir + 4 * danger;
    const daylight = 1 - 0.8 * danger;
    layers.terrace.ride(0.3);
    layers.glass.ride(2);
    layers.pennants.sway(1 + 0.5 * stir + danger, 0.4 * wind);
    layers.floor.flow(0.001, 0.0004).grain('billows', 0.35, 0.8, WHITE, 0.5).ride(0.3);
    layers.clouds.faceViewer().roam(1.2, 0.2, 0, 0.008).ride(0.25);
    layers.cirrus.flow(0.0015, 0).grain('billows', 0.5, 0.85, WHITE, 0.7, 0.6);
    layers.stars
      .faceViewer()
      .glow(smoothStep(0.6, 0, heat))
      .roam(0, 0, 0, 0.1)
      .twinkle(0.5);
    layers.sun
      .faceViewer()
      .glow((0.55 + 0.45 * heat + 0.2 * swell) * daylight)
      .shift(0, 48 * heat, 0);
    layers.beams
      .faceViewer()
      .glow((0.15 + 0.5 * heat + 0.3 * swell) * daylight)
      .shift(0, 48 * heat, 0);
    layers.beams.flow(0.003, 0.001).grain('billows', 0.47, 0.68, WHITE, 1);
    layers.rainbow.glow(chain);

    let burning = 0;
    for (let slot = 0; slot < bursts.length; slot++)
      burning += bursts[slot].strength * lifeOf(bursts[slot], 3.2);
    // A balloon and its flame are in two layers, which move alike.
    const aloft = 0.2 + 0.8 * heat;
    layers.balloons
      .share(aloft)
      .roam(0.8, 1.2, 0.8, 0.015)
      .shift(0, 1.2 * swell, 0)
      .sway(wind, 0.15)
      .tint(1 + 0.15 * swell);
    layers.burners
      .share(aloft)
      .roam(0.8, 1.2, 0.8, 0.015)
      .shift(0, 1.2 * swell, 0)
      .faceViewer()
      .glow(0.25 + Math.min(1, burning));
    layers.confetti
      .faceViewer()
      .travel(0, 6, 0, 0.1 + 0.2 * swell)
      .roam(0.4, 0, 0.4, 0.25)
      .sway(1, 1.3)
      .share(0.03 + 0.05 * stir + burning);
    layers.geese
      .spin(SKY_HUB, UP, 0.005 * (1 + heat + 2 * swell))
      .sway(1, 1.1 + swell)
      .share((0.35 + 0.65 * heat) * (1 - danger));
    layers.doves
      .spin(SCREEN_CENTRE, AHEAD, -0.02 - 0.04 * ren)
      .roam(0.15, 0.15, 0.3, 0.2)
      .sway(1, 2.6)
      .share(ren);
    layers.storm
      .faceViewer()
      .roam(3, 1, 0, 0.03)
      .opacity(danger)
      .share(smoothStep(0, 0.05, danger));
    layers.rain.travel(-2, -9, 0, 1.1).share(danger).glow(0.5);
  },
});
