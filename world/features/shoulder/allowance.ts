import type { Offset } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { unpackPiece } from '../../../server/protocol/well.ts';
import type { Shoulder } from '../../../server/protocol/entities.ts';
import type { Marks } from '../../cabinet/display.ts';

/** A friend's leave to mark a well, and their marks as a cabinet draws them. */
export class Allowance implements Marks {
  outlines: Marks['outlines'] = null;
  spot: Offset | null = null;
  private seen = { outline: 0, spot: -1 };

  constructor(readonly entity: Shoulder) {
    this.update();
  }

  /** After each patch. */
  update(): void {
    const { outline, spot } = this.entity;
    const piece = unpackPiece(outline);
    if (outline !== this.seen.outline) this.outlines = piece && [piece];
    if (spot !== this.seen.spot) this.spot = spot < 0 ? null : [spot % COLUMNS, Math.floor(spot / COLUMNS)];
    this.seen = { outline, spot };
  }
}
