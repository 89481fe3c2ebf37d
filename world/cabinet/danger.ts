import { MODES } from '../../engine/modes.ts';
import { SHOWN_ROWS, type Snapshot } from '../../engine/snapshot.ts';
import type { CabinetDisplay } from './display.ts';

/** Danger starts over this many rows of stack and waiting garbage, and is full five rows higher. */
const SAFE_HEIGHT = 14;

function stackHeightOf({ rows }: Snapshot): number {
  let height = SHOWN_ROWS;
  while (height > 0 && rows[height - 1] === 0) height--;
  return height;
}

/** From 0 to 1: how near a game is to being lost. The well's tint, the places and the music all follow it. */
export function dangerOf(display: CabinetDisplay | null): number {
  if (display?.phase !== 'playing' || MODES[display.choice.mode].endless) return 0;
  const height = stackHeightOf(display.snapshot) + display.snapshot.pendingGarbage;
  return Math.min(1, Math.max(0, (height - SAFE_HEIGHT) / 5));
}
