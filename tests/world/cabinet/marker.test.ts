import { expect, test } from 'vitest';
import { cellsOf } from '../../../engine/piece.ts';
import { cellPoint } from '../../../world/cabinet/cells/well.ts';
import { CABINET_LAYOUTS, CELL_SIZE } from '../../../world/floor-plan/layout.ts';
import { displayOf, gameOf, setUpCabinets } from './support.ts';

const { well } = CABINET_LAYOUTS[0];

test('a marker dots the cells of its piece, follows it, and leaves nothing behind', () => {
  const { show, instances, scene } = setUpCabinets();
  const game = gameOf({}, { mode: 'practice' });
  const materials = scene.materials.length;
  const isDotted = ([x, y]) => {
    const centre = cellPoint(well, x, y);
    return instances('plates').some(
      ([px, py, pz, , width, height]) =>
        width > 0 &&
        width === height &&
        Math.hypot(px - centre.x, py - centre.y, pz - centre.z) < CELL_SIZE / 4,
    );
  };
  const pieces = [1, 6].map((x) => ({ type: 'T', rotation: 2, x, y: 1 }));
  const dots = () => pieces.map((piece) => cellsOf(piece).filter(isDotted).length);

  const seen = [...pieces, null].map((piece) => {
    show(displayOf(game, { marker: piece && { piece, rows: [], isLinedUp: false } }));
    return dots();
  });
  expect(seen).toEqual([
    [4, 0],
    [0, 4],
    [0, 0],
  ]);
  expect(scene.materials).toHaveLength(materials);
});
