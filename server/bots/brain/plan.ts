import { WELL_ROWS } from '../../../engine/field.ts';
import type { Game } from '../../../engine/game.ts';
import { fallTime, INSTANT_GRAVITY_LEVEL } from '../../../engine/gravity.ts';
import type { Button } from '../../../engine/input.ts';
import { spawned, type Piece, type PieceType } from '../../../engine/piece.ts';
import type { Random } from '../../../engine/random.ts';
import type { BotStrength } from '../../protocol/vocabulary.ts';
import { land, straightDrops, type Heap, type Landing } from './heap.ts';
import { clearCost, heapCost } from './judge.ts';
import { routesFrom, type Pull } from './routes.ts';
import { PACE, STYLES } from './styles.ts';

export { PACE };

/** One way to begin: with the piece in play, or with the one that hold brings. */
interface Opening {
  readonly taps: readonly Button[];
  readonly piece: Piece;
  readonly pull: Pull;
  /** The pieces that could be played after it. */
  readonly followers: readonly PieceType[];
}

interface Option extends Landing {
  readonly opening: Opening;
  readonly steering: readonly Button[];
  cost: number;
}

/** Gravity on a piece whose first tap comes after `wait` ms. */
function pullOf(game: Game, wait: number, tapInterval: number): Pull {
  const { level } = game.tally;
  if (game.options.gravity === false) return () => 0;
  if (level >= INSTANT_GRAVITY_LEVEL) return (tap) => (tap + 1) * WELL_ROWS;
  const rowsPerMs = WELL_ROWS / fallTime(level, WELL_ROWS);
  return (tap) => Math.floor((wait + tap * tapInterval) * rowsPerMs);
}

function openingsOf(game: Game, piece: Piece, strength: BotStrength): Opening[] {
  const { hold, holdUsed, next } = game.snapshot();
  const { tap, think } = PACE[strength];
  // A piece that has begun to fall was planned for after the pause for thought, not before it.
  const wait = piece.y < spawned(piece.type).y ? 0 : think;
  const followers = [next[0], hold ?? next[1]];
  const openings: Opening[] = [{ taps: [], piece, pull: pullOf(game, wait, tap), followers }];
  const released = spawned(hold ?? next[0]);
  if (STYLES[strength].usesHold && !holdUsed && released.type !== piece.type && game.field.fits(released)) {
    const followers = [hold ? next[0] : next[1], piece.type];
    openings.push({ taps: ['hold'], piece: released, pull: pullOf(game, tap, tap), followers });
  }
  return openings;
}

/** The taps that place the piece in play, ending in a hard drop; none while there is no piece. */
export function planPiece(game: Game, strength: BotStrength, random: Random): Button[] {
  const { piece, field } = game;
  if (!piece) return [];
  const { taste, breadth, blur } = STYLES[strength];
  const { pendingGarbage } = game.snapshot();
  const costOf = ({ heap, lines }: Landing): number =>
    clearCost(lines, taste) + heapCost(heap, pendingGarbage, taste);

  const heap: Heap = Array.from(field.masks.subarray(0, field.height));
  const options: Option[] = [];
  for (const opening of openingsOf(game, piece, strength)) {
    for (const route of routesFrom(game, opening.piece, opening.pull)) {
      const landing = land(heap, route.piece);
      const cost = costOf(landing) + random.below(blur + 1);
      options.push({ heap: landing.heap, lines: landing.lines, opening, steering: route.taps, cost });
    }
  }
  options.sort((a, b) => a.cost - b.cost);

  const shortlist = options.slice(0, breadth);
  for (const option of shortlist) {
    let cheapest = Infinity;
    for (const type of option.opening.followers) {
      for (const drop of straightDrops(option.heap, type)) {
        cheapest = Math.min(cheapest, costOf(land(option.heap, drop)));
      }
    }
    option.cost = clearCost(option.lines, taste) + cheapest;
  }
  const { opening, steering } = shortlist.sort((a, b) => a.cost - b.cost)[0] ?? options[0];
  return [...opening.taps, ...steering, 'hardDrop'];
}
