import { cellsOf } from '../piece.ts';
import type { Move, Position } from '../position.ts';
import { LADDER } from './ladder.ts';
import { mindOf } from './mind.ts';
import { Search } from './search.ts';
import { A_LINE, type Aim } from './rewards.ts';

interface Weighing {
  readonly best: Move;
  /**
   * In lines of attack, from 0 to 20. Up to 1 is a matter of taste, and from 1.5 it is a real mistake: a shut-in hole
   * typically costs 2 on a low stack, 3 when the aim is lines, and 5 over garbage. Losing the game needlessly costs 20.
   */
  readonly loss: number;
}

/** For each of the two searches. */
const NODES = 6000;
const MOST_LOSS = 20;

const footprintOf = ({ piece }: Move): string => cellsOf(piece).map(String).sort().join(' ');

/** Compares a move with the top rung's choice. The brain need not be able to make that move itself. */
export function weigh(position: Position, played: Move, { aim }: { readonly aim?: Aim } = {}): Weighing {
  const search = new Search(position, { ...mindOf(position, LADDER[10], aim), nodes: NODES });
  const [best] = search.rank([...search.firstMoves(), played], true);
  if (footprintOf(best.move) === footprintOf(played)) return { best: best.move, loss: 0 };

  const [own] = search.rank([played], true);
  const loss =
    own.pieces === best.pieces ? (best.worth - own.worth) / A_LINE : (best.pieces - own.pieces) * MOST_LOSS;
  // With the whole search to itself, the played move may prove the better one.
  return loss > 0 ? { best: best.move, loss: Math.min(loss, MOST_LOSS) } : { best: played, loss: 0 };
}
