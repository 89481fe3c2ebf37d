import type { Game } from '../../../engine/game.ts';
import { Playback } from '../../../engine/playback.ts';
import type { Replay } from '../../../engine/replay.ts';

/** At index n, when a race's goal had come n lines nearer. */
export type Progress = number[];

export function noteProgress(progress: Progress, { mode: { goal }, tally, time }: Game): void {
  const done = goal ? Math.min(goal.lines, goal.of === 'any' ? tally.lines : tally.dug) : 0;
  while (progress.length <= done) progress.push(time);
}

export function progressIn(replay: Replay): Progress {
  const progress = [0];
  const playback = new Playback(replay);
  playback.seek(replay.end, ({ kind }) => kind === 'clear' && noteProgress(progress, playback.game));
  return progress;
}

/**
 * In milliseconds: by how much sooner than the ghost the racer got to where they are. It shrinks once the ghost
 * has gone further, for then they will be at least that much later at the next line.
 */
export function timeLead(own: Progress, ghost: Progress, now: number): number {
  const lines = Math.min(own.length, ghost.length) - 1;
  const sinceNext = (ghost[lines + 1] ?? Infinity) - now;
  const atLast = ghost[lines] - own[lines];
  return sinceNext < 0 ? Math.min(atLast, sinceNext) : atLast;
}
