import { WELL_ROWS } from '../../../engine/field.ts';
import { PIECE_TYPES, type Offset, type PieceType, type Rotation } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import type { Snapshot } from '../../../engine/snapshot.ts';
import { SPOT_LIFE } from '../../../server/protocol/entities.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import type { Target } from '../../floor-plan/targets.ts';
import { hitFrame } from '../../geometry/frame.ts';
import type { Ray } from '../../geometry/space.ts';
import type { Send } from '../../net/socket.ts';
import { placeNear } from './place-near.ts';

const SEND_INTERVAL = 100;
/** The well lies behind the cabinet's front, which a ray from any side must not meet first. */
const BEFORE_FRONT = 0.001;

/** What a press on the well leaves there: the piece in play, another, or only the spot. */
export const TOOLS = ['inPlay', ...PIECE_TYPES, 'spot'] as const;

export function cellAlong({ origin, direction }: Ray, cabinet: number): Target | null {
  const { well, screen } = CABINET_LAYOUTS[cabinet];
  const hit = hitFrame(well, origin, direction);
  if (!hit?.inside) return null;
  const among = (count: number, share: number): number =>
    Math.min(count - 1, Math.floor((share + 0.5) * count));
  const cell = [among(COLUMNS, hit.right / well.width), among(WELL_ROWS, hit.up / well.height)] as const;
  const { distance } = hitFrame(screen, origin, direction) ?? hit;
  return { kind: 'cell', cabinet, cell, distance: distance - BEFORE_FRONT };
}

/** The friend's hand on one player's well. */
export class Pointer {
  tool: (typeof TOOLS)[number] = 'inPlay';
  private rotation: Rotation = 0;
  /** Where the outline was last asked for. */
  private anchor: Offset = [4, WELL_ROWS - 1];
  private sent = { cell: null as Offset | null, at: -Infinity };
  private wasAiming = false;

  constructor(
    private readonly send: Send,
    readonly player: number,
    private readonly snapshot: () => Snapshot,
  ) {}

  /** Each frame, with the cell under the mouse or the ray. A finger's spot is left to fade. */
  aim(cell: Offset | null, now: number): void {
    const since = now - this.sent.at;
    if (!cell && !this.wasAiming) return;
    if (since < (String(cell) === String(this.sent.cell) ? SPOT_LIFE / 2 : SEND_INTERVAL)) return;
    this.wasAiming = cell !== null;
    this.point(cell, now);
  }

  press(cell: Offset, now: number): void {
    if (this.tool === 'spot') return this.point(cell, now);
    this.anchor = cell;
    this.leave();
  }

  turn(): void {
    this.rotation = ((this.rotation + 1) % 4) as Rotation;
    this.leave();
  }

  shift(direction: -1 | 1): void {
    const [x, y] = this.anchor;
    this.anchor = [Math.min(COLUMNS - 1, Math.max(0, x + direction)), y];
    this.leave();
  }

  erase(): void {
    this.send('leaveOutline', { player: this.player, piece: null });
  }

  private get type(): PieceType {
    const { piece, next } = this.snapshot();
    return this.tool === 'inPlay' || this.tool === 'spot' ? (piece?.type ?? next[0] ?? 'T') : this.tool;
  }

  private leave(): void {
    const { type, rotation, player } = this;
    this.send('leaveOutline', {
      player,
      piece: placeNear(this.snapshot().rows, { type, rotation }, this.anchor),
    });
  }

  private point(cell: Offset | null, now: number): void {
    this.sent = { cell, at: now };
    this.send('pointAt', { player: this.player, cell: cell && { x: cell[0], y: cell[1] } });
  }
}
