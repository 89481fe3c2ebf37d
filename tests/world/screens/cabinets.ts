import { Game } from '../../../engine/game.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { Screens } from '../../../world/cabinet/screens.ts';
import { boxPainter, headlessScene } from './headless.ts';

export function gameOf(setup = {}, options = {}) {
  return new Game({ mode: 'marathon', seed: 1, setup, ...options });
}

export function tap(game, ...buttons) {
  for (const button of buttons) for (const edge of ['down', 'up']) game.apply([game.time, button, edge]);
}

export function displayOf(game, changes = {}) {
  return {
    player: { name: 'Aoi', device: 'keyboard' },
    source: 'live',
    phase: game.status,
    choice: { mode: game.options.mode, startLevel: 1, vm: false },
    snapshot: game.snapshot(),
    clock: () => game.time,
    unranked: null,
    away: false,
    versus: null,
    ...changes,
  };
}

export function setUpScreens(painter = boxPainter) {
  const { scene, uploaded } = headlessScene();
  const screens = new Screens(scene, 'udoris', painter);
  return {
    scene,
    uploaded,
    screens,
    /** Shows it on cabinet 0, and returns what the labels say. */
    show(display, now = 0) {
      screens.show(0, display);
      screens.update(now);
      return screens.textOf(0);
    },
    row: (y, cabinet = 0) => Array.from({ length: COLUMNS }, (_, x) => screens.cellLook(cabinet, x, y)),
    /** The sixteen floats of each instance that a mesh draws. */
    instances(name) {
      const mesh = scene.getMeshByName(name);
      const data = mesh.getVertexBuffer('world0').getData();
      const length = mesh.isVisible ? mesh.thinInstanceCount : 0;
      return Array.from({ length }, (_, slot) => [...data.subarray(slot * 16, slot * 16 + 16)]);
    },
  };
}
