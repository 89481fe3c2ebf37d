import type { Piece, PieceType } from './piece.ts';
import { Playback } from './playback.ts';
import { parseReplay } from './replay.ts';
import type { Clear } from './scoring.ts';
import { GHOST_HIDDEN_FROM_LEVEL } from './snapshot.ts';
import type { Status } from './stack.ts';

export interface ReplayResult {
  status: Status;
  /** When the game ended, or the replay's `end`. */
  time: number;
  score: number;
  lines: number;
  level: number;
  pieces: number;
  /** The locked cells, top first, from the highest row that has any. */
  rows: string[];
  piece: Piece | null;
  ghostY: number | null;
  hold: PieceType | null;
  next: string;
  clears: Clear[];
}

/** However many the mode shows. */
const NEXT_REPORTED = 4;

/** Plays a replay to its `end`. Throws an error that names the fault if it is malformed. */
export function runReplay(replay: unknown): ReplayResult {
  const playback = new Playback(parseReplay(replay));
  const clears: Clear[] = [];
  playback.seek(Infinity, (event) => {
    if (event.kind === 'clear') clears.push(event.clear);
  });
  const { status, time, field } = playback.game;
  const { score, lines, level, pieces, piece, hold, next } = playback.game.snapshot();
  const ghostY = piece && level < GHOST_HIDDEN_FROM_LEVEL ? piece.y - field.dropDistance(piece) : null;
  const rows = field.format();
  return {
    status,
    time,
    score,
    lines,
    level,
    pieces,
    rows,
    piece,
    ghostY,
    hold,
    next: next.slice(0, NEXT_REPORTED).join(''),
    clears,
  };
}
