import { colourOf, type PieceType } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { moveOnto } from '../../geometry/frame.ts';
import { Rectangles } from '../../render/rectangles.ts';
import { LIFT, Sign, type Box, type SignFrame } from '../../render/sign.ts';
import type { Signage } from '../../render/signage.ts';
import { Blocks } from '../cells/blocks.ts';
import type { FlatCells } from '../cells/flat-cells.ts';
import type { Palette } from '../cells/palette.ts';
import { PIECE_ICONS } from '../cells/piece-icons.ts';

export interface Supplies {
  readonly signage: Signage;
  readonly palette: Palette;
  readonly flatCells: FlatCells;
}

/** Of the piece that is being drawn: its lowest, leftmost cell, and the block in hand. */
const [first, spot] = [0, 1].map(() => ({ x: 0, y: 0, z: 0 }));
const icon = { x: 0, y: 0, width: 0, height: 0 };

/** A sign that can also show pieces and flat boards. */
export class CabinetSign extends Sign {
  private readonly blocks: Blocks;
  private usedBlocks = 0;
  private readonly flats: Rectangles;
  private readonly flatCells: FlatCells;
  private readonly palette: Palette;

  constructor({ signage, palette, flatCells }: Supplies, frame: SignFrame) {
    super(signage, frame);
    this.blocks = new Blocks(palette, frame.yaw);
    this.flatCells = flatCells;
    this.palette = palette;
    this.flats = new Rectangles(flatCells.batch, frame, LIFT.cells);
  }

  inkOf(type: PieceType): string {
    return this.palette.theme.colours[type];
  }

  /** Of the palette's blocks, which stand proud of the plates. */
  piece(type: PieceType, x: number, y: number, size: number, brightness = 1): void {
    const { columns, rows, cells } = PIECE_ICONS[type];
    const look = colourOf(type);
    const { yaw } = this.frame;
    const corner = moveOnto(
      first,
      this.frame,
      x - ((columns - 1) / 2) * size,
      y - ((rows - 1) / 2) * size,
      LIFT.text + 0.1 * size,
    );
    for (let index = 0; index < cells.length; index++) {
      spot.x = corner.x + cells[index][0] * size * Math.cos(yaw);
      spot.y = corner.y + cells[index][1] * size;
      spot.z = corner.z - cells[index][0] * size * Math.sin(yaw);
      this.blocks.put(this.usedBlocks++, look, spot, size, brightness);
    }
  }

  flatPiece(type: PieceType, x: number, y: number, size: number, brightness = 1): void {
    const { columns, rows } = PIECE_ICONS[type];
    icon.x = x;
    icon.y = y;
    icon.width = columns * size;
    icon.height = rows * size;
    const quad = this.flats.next(icon, columns, rows);
    this.flats.batch.set(quad, 2, this.flatCells.rowOfIcon(type), brightness, 0, 0);
  }

  /** As many rows as fit the box. It follows the cabinet's board without being drawn again. */
  flatBoard(cabinet: number, box: Box, tint: string, strength: number): void {
    const quad = this.flats.next(box, COLUMNS, Math.round((box.height / box.width) * COLUMNS));
    this.flats.batch.set(quad, 2, this.flatCells.rowOfBoard(cabinet), 1, 1, 0);
    this.flats.batch.paint(quad, 3, tint, strength);
  }

  override finish(): void {
    super.finish();
    this.flats.finish();
    this.blocks.clearFrom(this.usedBlocks);
    this.usedBlocks = 0;
  }
}
