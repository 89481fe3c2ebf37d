import { PIECE_TYPES, type Piece, type PieceType } from '../piece.ts';
import type { Move, Position } from '../position.ts';
import { Random } from '../random.ts';
import { RULE_SET_NAMES, ruleSetOf, type RuleSet } from '../rule-sets.ts';
import { Beam } from './beam.ts';
import { CELLS, cellsAt, I, T } from './columns.ts';
import {
  EARNED,
  FIRST_MOVE,
  FUTURE_SIZE,
  lock,
  locksOut,
  presentOf,
  RISEN,
  SPARE,
  sprawls,
  type Future,
} from './future.ts';
import { judge, type Taste } from './judge.ts';
import { landingOf, Landings, moveOf, SPAWN, type Handiness, type Landing } from './landings.ts';
import type { Rewards } from './rewards.ts';

/** How one search goes. */
export interface Mind extends Handiness, Taste {
  readonly rewards: Rewards;
  /** About how many placements it may judge. */
  readonly nodes: number;
  /** How many of the next pieces it plans for. */
  readonly foresight: number;
  readonly usesHold: boolean;
  /** The most that it misjudges a first move by, and the seed of those errors. */
  readonly blur: number;
  readonly seed: number;
}

/** A first move, and the best that was found to follow it. */
interface Verdict {
  readonly move: Move;
  /** How many pieces that plan places, this one included: 0 if it loses at once. */
  pieces: number;
  worth: number;
}

const NO_PIECE = -1;
/** The placements of a piece that are worth judging, on average. */
const LANDINGS_A_PIECE = 16;

// Searches never overlap, so all of them work in the same memory.
const LISTERS = new Map(RULE_SET_NAMES.map((rules) => [rules, new Landings(ruleSetOf({ rules }))]));
const BEAMS = [new Beam(), new Beam()];
const parent = new Int32Array(FUTURE_SIZE);
const child = new Int32Array(FUTURE_SIZE);

const indexOf = (type: PieceType): number => PIECE_TYPES.indexOf(type);

/**
 * A beam search through the pieces in sight. At each step there are two to choose from: the queue's, and a spare
 * that the other then replaces. With an empty hold, the piece in play is the first spare.
 */
export class Search {
  private readonly rules: RuleSet;
  private readonly landings: Landings;
  private readonly present: Future;
  private readonly queue: number[];
  private readonly steps: number;
  private verdicts: Verdict[] = [];
  private beam = BEAMS[0];
  private step = 0;
  /** The T pieces in the queue after this step. */
  private tsToCome = 0;

  constructor(
    private readonly position: Position,
    private readonly mind: Mind,
  ) {
    const { piece, hold, next } = position;
    this.rules = ruleSetOf(position);
    this.landings = LISTERS.get(position.rules)!;
    this.present = presentOf(position);
    this.queue = [piece.type, ...next].map(indexOf);
    if (!mind.usesHold) this.present[SPARE] = NO_PIECE;
    else if (hold) this.present[SPARE] = indexOf(hold);
    else this.present[SPARE] = next.length > 0 ? this.queue.shift()! : NO_PIECE;
    this.steps = Math.min(this.queue.length, mind.foresight + 1);
  }

  /** Every move that can be made now. */
  firstMoves(): Move[] {
    const { position, mind, landings, present } = this;
    const { piece, hold, holdUsed, next } = position;
    const movesOf = (type: PieceType, from: Piece): Move[] => {
      const count = landings.list(present, indexOf(type), from, mind);
      return Array.from(landings.found.subarray(0, count), moveOf);
    };
    const released = mind.usesHold && !holdUsed ? (hold ?? next[0] ?? piece.type) : piece.type;
    return [...movesOf(piece.type, piece), ...(released === piece.type ? [] : movesOf(released, SPAWN))];
  }

  /** Best first. Unless it is `thorough`, it stops once the best is plain, and the worths are of that step. */
  rank(moves: readonly Move[], thorough = false): Verdict[] {
    const { mind, present, steps } = this;
    const choices = present[SPARE] === NO_PIECE ? 1 : 2;
    const width = Math.ceil(mind.nodes / (Math.max(1, steps - 1) * choices * LANDINGS_A_PIECE));
    const errors = new Random(present.reduce((seed, bits) => Math.imul(seed, 31) + bits, mind.seed) >>> 0);
    this.verdicts = moves.map((move) => ({ move, pieces: 0, worth: 0 }));

    this.begin(0, width);
    parent.set(present);
    moves.forEach((move, index) => {
      parent[FIRST_MOVE] = index;
      parent[EARNED] = -errors.below(mind.blur + 1);
      const playsQueue = indexOf(move.piece.type) === this.queue[0];
      this.try(landingOf(move, present), playsQueue ? present[SPARE] : this.queue[0]);
    });
    for (let step = 1; step < steps && (thorough || !this.beam.agreesOn(FIRST_MOVE)); step++) {
      const parents = this.beam;
      this.begin(step, step === steps - 1 ? 1 : width);
      for (let index = 0; index < parents.size; index++) {
        parents.read(index, parent);
        this.tryAll(this.queue[step], parent[SPARE]);
        if (choices === 2 && parent[SPARE] !== this.queue[step]) this.tryAll(parent[SPARE], this.queue[step]);
      }
    }
    return this.verdicts.sort((a, b) => b.pieces - a.pieces || b.worth - a.worth);
  }

  private begin(step: number, width: number): void {
    this.step = step;
    this.tsToCome = this.queue.filter(
      (type, index) => type === T && index > step && index < this.steps,
    ).length;
    this.beam = BEAMS[step % 2];
    this.beam.empty(width);
  }

  private tryAll(type: number, spare: number): void {
    const { landings } = this;
    const from = parent[RISEN] === 0 ? SPAWN : { ...SPAWN, y: SPAWN.y - parent[RISEN] };
    const count = landings.list(parent, type, from, this.mind);
    for (let index = 0; index < count; index++) this.try(landings.found[index], spare);
  }

  private try(landing: Landing, spare: number): void {
    if (locksOut(parent, landing)) return;
    const { rules, step } = this;
    for (let at = 0; at < FUTURE_SIZE; at++) child[at] = parent[at];
    child[SPARE] = spare;
    lock(child, landing, rules, this.mind.rewards, this.steps - 1 - step);
    if (this.blocksSpawn()) return;
    // A third of all placements sprawl, and next to none of those is good. First moves are all judged.
    if (step > 0 && !this.mind.heavy && sprawls(child, landing)) return;

    const worth = child[EARNED] + judge(child, this.tsToCome, this.mind);
    const verdict = this.verdicts[child[FIRST_MOVE]];
    if (verdict.pieces <= step || worth > verdict.worth) {
      verdict.pieces = step + 1;
      verdict.worth = worth;
    }
    this.beam.offer(child, worth);
  }

  /** A piece that is not yet in sight is taken to be the widest. */
  private blocksSpawn(): boolean {
    const y = SPAWN.y - child[RISEN];
    if (y < 0) return true;
    if ((child[3] | child[4] | child[5] | child[6]) >> y === 0) return false;
    const { hold, next } = this.position;
    // With an empty hold, playing the piece in play brings the spare in next.
    const comesNext =
      this.step === 0 && !hold && child[SPARE] === indexOf(next[0]) ? child[SPARE] : undefined;
    const first = cellsAt(comesNext ?? this.queue[this.step + 1] ?? I, 0);
    for (let at = first; at < first + 8; at += 2) {
      if ((child[SPAWN.x + CELLS[at]] >> (y + CELLS[at + 1])) & 1) return true;
    }
    return false;
  }
}
