import { colourOf, offsetsOf, type Piece } from '../../../engine/piece.ts';
import { COLUMNS, EMPTY } from '../../../engine/row.ts';
import { moveOnto, pointOn, type Frame } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';
import type { Instance } from '../../render/instance-batch.ts';
import { Blocks, SHINE_TIME } from './blocks.ts';
import { BOARD_CELLS } from './board-picture.ts';
import type { Palette } from './palette.ts';

/** The centre of a cell in a frame of 10 by 20 cells. It is written `into` a point that is used again, if given one. */
export function cellPoint(well: Frame, x: number, y: number, out = 0, into = { x: 0, y: 0, z: 0 }): Point {
  const size = well.width / COLUMNS;
  return moveOnto(into, well, (x + 0.5) * size - well.width / 2, (y + 0.5) * size - well.height / 2, out);
}

/** A cabinet's glass well and the blocks in it. */
export class Well {
  private readonly shown = new Uint8Array(BOARD_CELLS);
  private readonly points: Point[];
  private readonly blocks: Blocks;
  /** Null while the well is not drawn. */
  private backdrop: Instance | null = null;
  private readonly shining: number[] = [];
  private readonly cellSize: number;
  private lockedAt = 0;

  constructor(
    private readonly palette: Palette,
    private readonly frame: Frame,
    private readonly accent: string,
  ) {
    this.points = Array.from(this.shown, (_, cell) =>
      cellPoint(frame, cell % COLUMNS, Math.floor(cell / COLUMNS)),
    );
    this.cellSize = frame.width / COLUMNS;
    this.blocks = new Blocks(palette, frame.yaw);
    this.setVisible(true);
  }

  /** It needs its mood again once it is back. */
  setVisible(on: boolean): void {
    const { frame, backdrop } = this;
    const wells = this.palette.batches[EMPTY];
    if (on === (backdrop !== null)) return;
    if (backdrop) {
      wells.remove(backdrop);
      this.backdrop = null;
      return this.blocks.clearFrom(0);
    }
    const floor = pointOn(frame, 0, -frame.height / 2);
    this.backdrop = wells.add();
    wells.set(this.backdrop, 0, floor.x, floor.y, floor.z, frame.yaw);
    wells.paint(this.backdrop, 1, this.accent, 0);
    for (let cell = 0; cell < BOARD_CELLS; cell++) this.put(cell);
  }

  /** Touches only the cells whose look changed, and tells whether there were any. */
  show(looks: Uint8Array): boolean {
    const { shown } = this;
    let changed = false;
    for (let cell = 0; cell < BOARD_CELLS; cell++) {
      if (looks[cell] === shown[cell]) continue;
      shown[cell] = looks[cell];
      if (this.backdrop) this.put(cell);
      changed = true;
    }
    return changed;
  }

  /** Once it is shown where it has locked. Only its edges light up, which is too little to be a flash. */
  shine(piece: Piece, now: number): void {
    this.dim(Infinity);
    this.lockedAt = now;
    const offsets = offsetsOf(piece.type, piece.rotation);
    for (let index = 0; this.backdrop && index < offsets.length; index++) {
      const cell = (piece.y + offsets[index][1]) * COLUMNS + piece.x + offsets[index][0];
      if (this.shown[cell] !== colourOf(piece.type)) continue;
      this.shining.push(cell);
      this.put(cell, now);
    }
  }

  /** Ends a shine that is over by then. */
  dim(time: number): void {
    const { shining } = this;
    if (shining.length === 0 || time < this.lockedAt + SHINE_TIME) return;
    while (shining.length > 0) {
      const cell = shining.pop()!;
      if (this.backdrop) this.put(cell);
    }
  }

  setMood(danger: number, aimedAt: boolean, inviting: boolean): void {
    if (!this.backdrop) return;
    this.palette.batches[EMPTY].set(this.backdrop, 2, danger, Number(aimedAt), Number(inviting), 0);
  }

  private put(cell: number, lockedAt?: number): void {
    this.blocks.put(cell, this.shown[cell], this.points[cell], this.cellSize, 1, lockedAt);
  }
}
