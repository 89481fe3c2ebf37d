// A text notation for games, so that a test is one row of a table.
import type { Button, Input } from '../../engine/input.ts';
import { cellsOf, type Piece } from '../../engine/piece.ts';
import type { GameOptions, Replay, Setup } from '../../engine/replay.ts';
import { runReplay } from '../../engine/run-replay.ts';

const BUTTON_NAMES: Record<string, Button> = {
  L: 'left',
  R: 'right',
  soft: 'softDrop',
  step: 'stepDown',
  drop: 'hardDrop',
  cw: 'cw',
  ccw: 'ccw',
  flip: 'flip',
  hold: 'hold',
};

/** `T2@4,1` is a T at rotation 2 with its centre at (4, 1). */
function formatPiece(piece: Piece | null): string | null {
  return piece && `${piece.type}${piece.rotation}@${piece.x},${piece.y}`;
}

export function parsePiece(text: string): Piece {
  const [rotation, x, y] = text.slice(1).split(/[@,]/).map(Number);
  return { type: text[0], rotation, x, y } as Piece;
}

export function sortedCells(piece: Piece): string[] {
  return cellsOf(piece).map(String).sort();
}

/** Words, where `word*3` is the word three times and `(a b)*3` is the group. */
function words(text: string): string[] {
  const spelled = text.replace(/(?:\(([^)]*)\)|(\S+))\*(\d+)/g, (_, group, word, times) =>
    `${group ?? word} `.repeat(times),
  );
  return spelled.match(/\S+/g) ?? [];
}

/** Rows top first, then the piece in play (`T2@4,1`) and the queue (`>TIO`), each if wanted. */
export function setupOf(text: string): Setup {
  const all = words(text);
  const piece = all.find((word) => word.includes('@'));
  return {
    rows: all.filter((word) => !/[@>]/.test(word)),
    queue: all.find((word) => word.startsWith('>'))?.slice(1),
    piece: piece ? parsePiece(piece) : undefined,
  };
}

/**
 * `250` goes to that time and `~250` waits that long. `L` taps a button, `+L` presses it and `-L` lets it go.
 * `g4` is four lines of garbage, and `undo` is an undo. The game ends at the last time reached.
 */
function scriptOf(text: string): { events: Input[]; end: number } {
  const events: Input[] = [];
  let time = 0;
  for (const word of words(text)) {
    if (/^-?\d+$/.test(word)) time = Number(word);
    else if (word.startsWith('~')) time += Number(word.slice(1));
    else if (/^g\d+$/.test(word)) events.push([time, 'garbage', Number(word.slice(1))]);
    else if (word === 'undo') events.push([time, 'undo']);
    else {
      const button = BUTTON_NAMES[word.replace(/^[+-]/, '')];
      if (!word.startsWith('-')) events.push([time, button, 'down']);
      if (!word.startsWith('+')) events.push([time, button, 'up']);
    }
  }
  return { events, end: Math.max(0, time) };
}

export function replayOf(setup: string, script: string, options: Partial<GameOptions> = {}): Replay {
  return { version: 2, mode: 'sprint', seed: 1, setup: setupOf(setup), ...scriptOf(script), ...options };
}

/** `runReplay`'s result, with the piece and the rows in this notation and each clear's points in a list. */
export function play(setup: string, script: string, options?: Partial<GameOptions>) {
  const result = runReplay(replayOf(setup, script, options));
  const points = result.clears.map((clear) => clear.points);
  return { ...result, piece: formatPiece(result.piece), rows: result.rows.join(' '), points };
}

export type Case = [
  name: string,
  setup: string,
  script: string,
  expected: Partial<Record<keyof ReturnType<typeof play>, unknown>>,
  options?: Partial<GameOptions>,
];
