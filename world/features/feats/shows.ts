import { colourOf } from '../../../engine/piece.ts';
import { cellAt, COLUMNS, GREY } from '../../../engine/row.ts';
import type { Snapshot } from '../../../engine/snapshot.ts';
import { GREY_OUT_ROW_TIME } from '../../cabinet/drawn-cabinet.ts';
import { between } from '../../cabinet/effects/debris.ts';
import { PUNCH, type Effects } from '../../cabinet/effects/effects.ts';
import { INK } from '../../render/inks.ts';

// Lengths here are in cells, from the well's lowest left cell.
const MIDDLE = (COLUMNS - 1) / 2;
/** From the middle of the well to that of a card, which is as far as an upright phone sees. */
const CARD = 8.05;
const SIDES = [-1, 1];
const CUP = ['#######', '# ### #', ' ##### ', '  ###  ', '   #   ', '   #   ', '  ###  '];
const CUP_BLOCK = 0.6;
/** Over the held and next pieces, which a finished game no longer needs, and clear of its figures. */
const CUP_TOP = 18;
/** Added to a violet screen, this is what looks gold. */
const AMBER = '#ffb400';

/** Gold climbs both sides of the screen. */
export function showPassingBest(effects: Effects, now: number): void {
  effects.aura('chevrons', AMBER, now, 1700);
  for (let star = 0; star < 60; star++) {
    const x = MIDDLE + SIDES[star % 2] * between(6, 15);
    effects.glint(x, between(-3, 8), between(-1, 1), between(8, 18), INK.gold, now + star * 14, 1000);
  }
}

/** And a cup is built of blocks on each. */
export function showBest(effects: Effects, now: number): void {
  showPassingBest(effects, now);
  CUP.forEach((line, row) => {
    const start = now + (CUP.length - row) * 25;
    for (const side of SIDES) {
      for (const { index } of line.matchAll(/#/g)) {
        const x = MIDDLE + side * CARD + (index - 3) * CUP_BLOCK;
        const flight = {
          x,
          size: CUP_BLOCK,
          travel: [-side * 0.4, 2, 2],
          fall: 0,
          tumble: 0,
          life: 2400,
        } as const;
        effects.eject(colourOf('O'), side, CUP_TOP - row * CUP_BLOCK, start, flight);
      }
    }
  });
}

/** A starburst. */
export function showKnockOut(effects: Effects, now: number): void {
  effects.aura('burst', PUNCH, now, 1100);
  for (let star = 0; star < 48; star++) {
    const [right, up] = [Math.sin(star * 2.4), Math.cos(star * 2.4)];
    const [x, y] = [MIDDLE + Math.sign(right) * 5.5, 9.5 + up * 9];
    effects.glint(x, y, right * between(5, 14), up * between(3, 9), star % 2 ? PUNCH : INK.gold, now, 900);
  }
}

/** The glass cracks, and the stack crumbles out of both sides as it turns grey. */
export function showKnockedOut(effects: Effects, { rows }: Snapshot, now: number): void {
  effects.aura('cracks', INK.danger, now, 1700);
  Array.from(rows).forEach((row, y) => {
    for (const x of [0, 2, 7, 9]) {
      if (!cellAt(row, x)) continue;
      const side = Math.sign(x - MIDDLE);
      const travel = [side * between(1, 5), 0, between(1, 4)] as const;
      const start = now + y * GREY_OUT_ROW_TIME + between(0, 90);
      effects.eject(GREY, side, y, start, { travel, fall: 20, life: 1100 });
    }
  });
}
