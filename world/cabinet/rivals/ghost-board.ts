import { BLANK_SNAPSHOT } from '../../../engine/snapshot.ts';
import { INK } from '../../render/inks.ts';
import { BoardPicture } from '../cells/board-picture.ts';
import { SPARE_BOARD, type FlatCells } from '../cells/flat-cells.ts';
import type { CabinetDisplay } from '../display.ts';
import type { CabinetView } from '../readouts/readout.ts';
import { NO_RECORDS } from '../records.ts';

/** The board of a ghost, which is at no cabinet. It is seen only as a rival is. */
export class GhostBoard {
  display: CabinetDisplay | null = null;
  redrawn = false;
  readonly view: CabinetView = {
    ...{ cabinet: SPARE_BOARD, accent: INK.silver, mascot: 'T', records: NO_RECORDS },
    ...{ display: null, snapshot: BLANK_SNAPSHOT, clock: 0, danger: 0, aimedAt: false, isKept: false },
    ...{ announcement: null, announcementAlpha: 0 },
  };
  private readonly picture = new BoardPicture();

  constructor(private readonly flatCells: FlatCells) {}

  update(): void {
    const { view, display, picture } = this;
    const before = view.display;
    this.redrawn =
      display?.lead !== before?.lead ||
      display?.phase !== before?.phase ||
      display?.player !== before?.player;
    view.display = display;
    if (!display || display.snapshot === view.snapshot) return;
    view.snapshot = display.snapshot;
    picture.glows = false;
    picture.paint(display.snapshot, display.phase === 'lost' ? display.snapshot.rows.length : 0);
    this.flatCells.show(SPARE_BOARD, picture.looks);
  }
}
