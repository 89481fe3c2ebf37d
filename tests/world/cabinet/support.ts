import { Game } from '../../../engine/game.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { Cabinets } from '../../../world/cabinet/cabinets.ts';
import { Signage } from '../../../world/render/signage.ts';
import { DEFAULT_SETTINGS } from '../../../world/storage/settings.ts';
import { boxPainter, headlessScene } from '../render/headless.ts';

export function gameOf(setup = {}, options = {}) {
  return new Game({ mode: 'marathon', seed: 1, setup, ...options });
}

export function tap(game, ...buttons) {
  for (const button of buttons) for (const edge of ['down', 'up']) game.apply([game.time, button, edge]);
}

export const versusWith = (changes = {}) => ({
  ...{ match: 1, ready: false, isInSet: false, round: 0, place: 0, wins: 0, firstTo: 3, setPoint: null },
  ...{ target: -1, team: 0, multiplier: 1, speedCap: 0, ...changes },
});

export function displayOf(game, changes = {}) {
  return {
    player: { name: 'Aoi', device: 'keyboard' },
    source: 'live',
    phase: game.status,
    choice: { mode: game.options.mode, rules: game.options.rules ?? 'classic', startLevel: 1, vm: false },
    snapshot: game.snapshot(),
    clock: () => game.time,
    unranked: null,
    away: false,
    versus: null,
    ...changes,
  };
}

/** Puts those cabinets' games on the stage. */
export const billOf = (...cabinets) => ({
  ...{ title: '', heading: '', status: '', score: [0, 0], firstTo: 3, plaque: ['A', 'B'] },
  sides: cabinets.map((cabinet) => ({ cabinet, name: 'Aoi', note: '', wins: 0 })),
});

export function setUpCabinets(painter = boxPainter) {
  const { scene, uploaded } = headlessScene();
  const signage = new Signage(scene, painter);
  const cabinets = new Cabinets(scene, signage, DEFAULT_SETTINGS);
  function update(now) {
    cabinets.update(now);
    signage.update();
  }
  update(0);
  return {
    scene,
    uploaded,
    signage,
    cabinets,
    update,
    /** Shows it on cabinet 0, and returns what the labels say. */
    show(display, now = 0) {
      cabinets.show(0, display);
      update(now);
      return cabinets.textOf(0);
    },
    row: (y, cabinet = 0) => Array.from({ length: COLUMNS }, (_, x) => cabinets.cellLook(cabinet, x, y)),
    /** The sixteen floats of each instance that a mesh draws. */
    instances(name) {
      const mesh = scene.getMeshByName(name);
      const data = mesh.getVertexBuffer('world0').getData();
      const length = mesh.isVisible ? mesh.thinInstanceCount : 0;
      return Array.from({ length }, (_, slot) => [...data.subarray(slot * 16, slot * 16 + 16)]);
    },
  };
}
