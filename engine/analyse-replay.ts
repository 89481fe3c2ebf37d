import { Finesse } from './finesse.ts';
import { Game } from './game.ts';
import type { Button } from './input.ts';
import type { PieceType } from './piece.ts';
import { ratesOf, type Rates } from './rates.ts';
import { parseReplay } from './replay.ts';
import type { Spin } from './spin.ts';

interface Placement {
  /** When it locked. */
  time: number;
  type: PieceType;
  lines: number;
  spin: Spin;
  /** The lines that its clear is worth under the replay's rules, before any handicap or cancelling. */
  attack: number;
  /** Of left, right and the turns. */
  presses: number;
  /** The least presses that would have done on an empty field; null if it was soft-dropped. */
  fewest: number | null;
}

export interface ReplayAnalysis extends Rates {
  /** One for each piece locked, in order, those that an undo took back too. */
  placements: Placement[];
  keysPerPiece: number;
  /** Placements with more `presses` than `fewest`. */
  finesseFaults: number;
}

const STEERING: readonly Button[] = ['left', 'right', 'cw', 'ccw', 'flip'];

/** Plays a replay to its `end`, and says how each piece was placed. Throws as `runReplay` does. */
export function analyseReplay(replay: unknown): ReplayAnalysis {
  const { events, end, ...options } = parseReplay(replay);
  const game = new Game(options);
  const finesse = new Finesse(game.rules.kicks);
  const placements: Placement[] = [];
  let [keys, presses] = [0, 0];

  game.onEvent = (event) => {
    if (event.kind === 'lock') {
      const { piece, spin, softDropped } = event;
      const fewest = softDropped ? null : finesse.fewestFor(piece);
      placements.push({ time: game.time, type: piece.type, lines: 0, spin, attack: 0, presses, fewest });
    } else if (event.kind === 'clear') {
      Object.assign(placements.at(-1)!, { lines: event.clear.lines, attack: event.attack });
    }
    // What was pressed before a hold at the spawn is for the piece that comes out.
    if (event.kind === 'lock' || event.kind === 'undo' || (event.kind === 'hold' && game.piece)) presses = 0;
  };
  for (const input of events) {
    if (input[0] > end) break;
    game.advanceTo(input[0]);
    if (input[2] === 'down' && game.wouldHear(input[1])) {
      keys++;
      if (STEERING.includes(input[1])) presses++;
    }
    game.apply(input);
  }
  game.advanceTo(end);

  return {
    placements,
    ...ratesOf({ ...game.tally, time: game.time }),
    keysPerPiece: placements.length > 0 ? keys / placements.length : 0,
    finesseFaults: placements.filter(({ presses, fewest }) => fewest !== null && presses > fewest).length,
  };
}
