import { Field } from '../field.ts';
import { moved } from '../piece.ts';
import type { Move, Position } from '../position.ts';
import { LADDER, type BotLevel } from './ladder.ts';
import { mindOf } from './mind.ts';
import { Search } from './search.ts';
import type { Aim } from './rewards.ts';

interface ThinkOptions {
  /** Decides the errors of the rungs that make any. */
  readonly seed?: number;
  /** The share of the rung's budget to spend: above 0, and at most 1. */
  readonly effort?: number;
  /** The rung's own by default. */
  readonly aim?: Aim;
}

const MOST_MOVES = 16;

/** A rung's moves, best first, and always at least one. The same arguments give the same moves. */
export function think(position: Position, level: BotLevel, options: ThinkOptions = {}): Move[] {
  const { seed = 0, effort = 1, aim } = options;
  const rung = LADDER[level];
  if (!rung) throw new RangeError(`A bot's level is a whole number from 1 to 10, not ${level}`);
  if (!(effort > 0 && effort <= 1)) throw new RangeError(`Effort is above 0 and at most 1, not ${effort}`);

  const seen = rung.timesAttacks ? position : { ...position, pendingGarbage: 0 };
  const search = new Search(seen, { ...mindOf(seen, rung, aim), nodes: rung.nodes * effort, seed });
  const verdicts = search.rank(search.firstMoves()).slice(0, MOST_MOVES);
  return verdicts.length > 0 ? verdicts.map(({ move }) => move) : [straightDrop(position)];
}

function straightDrop({ rows, piece }: Position): Move {
  return { piece: moved(piece, 0, -Field.of(rows).dropDistance(piece)), spin: 'none' };
}
