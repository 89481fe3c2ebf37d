import { describe, expect, it } from 'vitest';
import { STAGE_FLIGHT } from '../../../world/cabinet/stage/stage-screen.ts';
import { SPARK_KINDS } from '../../../world/cabinet/effects/spark-shader.ts';
import { cellPoint } from '../../../world/cabinet/cells/well.ts';
import { STAGE_CELL, STAGE_WELLS } from '../../../world/floor-plan/stage.ts';
import { displayOf, gameOf, setUpCabinets, tap } from './support.ts';

const billed = (cabinet) => ({ cabinet, name: `P${cabinet}`, note: '', wins: 0, hasSetPoint: false });
const WORDS = { title: '', heading: 'Final', score: [2, 1], status: '', firstTo: 3, plaque: ['', ''] };

function staged(...cabinets) {
  const hall = setUpCabinets();
  const game = gameOf();
  tap(game, 'hardDrop');
  for (const cabinet of cabinets) hall.cabinets.show(cabinet, displayOf(game));
  hall.cabinets.stage.show({ ...WORDS, sides: cabinets.map(billed) });
  hall.update(0);
  const rowOn = (side, y) =>
    Array.from({ length: 10 }, (_, x) =>
      hall.cabinets.supplies.palette.lookAt(cellPoint(STAGE_WELLS[side], x, y, 0.86 * STAGE_CELL)),
    );
  return { ...hall, game, rowOn };
}

describe('the stage’s screen', () => {
  it('shows each side’s own board, block for block', () => {
    const { cabinets, game, update, row, rowOn } = staged(2, 5);
    tap(game, 'left', 'left', 'left', 'hardDrop');
    cabinets.show(5, displayOf(game));
    update(10);
    expect([rowOn(0, 0), rowOn(1, 0)]).toEqual([row(0, 2), row(0, 5)]);
    expect(rowOn(0, 0)).not.toEqual(rowOn(1, 0));
    expect(cabinets.stage.texts).toEqual(expect.arrayContaining(['P2', 'P5', 'Final', '2', '1']));
  });

  it('hides a paused ranked board', () => {
    const { cabinets, game, update, rowOn } = staged(2);
    expect(rowOn(0, 0).some(Boolean)).toBe(true);
    cabinets.show(2, displayOf(game, { phase: 'paused' }));
    update(10);
    expect([rowOn(0, 0).some(Boolean), cabinets.stage.texts.includes('PAUSED')]).toEqual([false, true]);
  });

  it('gives one game’s figures the other half, and draws nothing in the focus view', () => {
    const { cabinets, update, rowOn } = staged(2);
    expect(cabinets.stage.texts).toEqual(expect.arrayContaining(['SCORE', 'LEVEL']));
    cabinets.showOnly(2);
    update(10);
    expect([cabinets.stage.texts, rowOn(0, 0).some(Boolean)]).toEqual([[], false]);
  });

  it('throws attacks across the hall, and none at calm', () => {
    const { cabinets, update, instances } = staged(3, 4);
    const onStage = (kind) =>
      instances('sparks').filter((spark) => spark[11] === SPARK_KINDS[kind] && spark[2] + spark[6] < -7);
    for (let attack = 0; attack < 6; attack++)
      cabinets.attack(3 + (attack % 2), 4 - (attack % 2), 1, attack * 100);
    update(STAGE_FLIGHT - 1);
    expect([onStage('bolt')[0][6] < -14, onStage('lob').length > 0, onStage('ring').length]).toEqual([
      true,
      true,
      5,
    ]);
    cabinets.setEffects('calm');
    cabinets.attack(3, 4, 4, 3000);
    update(3000);
    expect(instances('sparks')).toEqual([]);
  });
});
