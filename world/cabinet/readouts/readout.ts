import type { PieceType } from '../../../engine/piece.ts';
import type { Snapshot } from '../../../engine/snapshot.ts';
import type { CabinetDisplay } from '../display.ts';
import type { Records } from '../records.ts';
import type { Announcement } from '../words/announcement.ts';
import type { CabinetSign } from './cabinet-sign.ts';

/** The brightness of a piece that cannot be had just now. */
export const DIMMED = 0.5;

/** All that a cabinet's readouts draw from. */
export interface CabinetView {
  readonly cabinet: number;
  readonly accent: string;
  /** The piece that a free cabinet wears. */
  readonly mascot: PieceType;
  records: Records;
  display: CabinetDisplay | null;
  /** What may be seen of the game: blank while a pause hides it. */
  snapshot: Snapshot;
  clock: number;
  /** From 0 to 1, as the stack and waiting garbage near the top. */
  danger: number;
  aimedAt: boolean;
  /** For a tournament's call. */
  isKept: boolean;
  announcement: Announcement | null;
  announcementAlpha: number;
}

export type Layer = (sign: CabinetSign, view: CabinetView) => void;

/** One place where a cabinet's game shows. Its layers are split by how often they change. */
export interface Readout {
  /** The player, the phase, the records, the language. */
  readonly base: Layer;
  /** Hold, next, garbage and danger. */
  readonly upcoming?: Layer;
  /** Counters and the clock, and what stands in for them. */
  readonly tally?: Layer;
  readonly announcement?: Layer;
}
