import { Search, type Mind } from '../../engine/brain/search.ts';
import type { Aim, Weights } from '../../engine/brain/weights.ts';
import { Random } from '../../engine/random.ts';
import { PlacingGame } from '../support/placing-game.ts';

/** Scores weights, more being better. All that one trial scores meet the same pieces and the same garbage. */
export type Trial = (weights: Weights) => number;

const PIECES = 200;
const PREVIEWS = 4;
/** What a lost game costs, in lines of attack. Losses are too rare to learn from alone, so a high stack costs too. */
const LOSS = 15;
const SAFE_HEIGHT = 12;
const RISK_A_SQUARED_ROW = 0.03;

interface Outcome {
  /** The lines that each piece was worth. */
  readonly attacks: number[];
  /** The stack's, after each piece. */
  readonly heights: number[];
  losses: number;
}

/** Plays a piece for each of `incoming`, which are the lines that arrive unseen before it. A loss begins a new game. */
function play(weights: Weights, nodes: number, seed: number, incoming: readonly number[]): Outcome {
  const mind: Mind = {
    weights,
    nodes,
    foresight: PREVIEWS,
    usesHold: true,
    tucks: true,
    heavy: false,
    blur: 0,
    seed,
  };
  const outcome: Outcome = { attacks: [], heights: [], losses: 0 };
  let game = new PlacingGame({ seed }, PREVIEWS);
  for (const lines of incoming) {
    const search = new Search({ ...game.position, pendingGarbage: 0 }, mind);
    const { tally, field } = game.stack;
    const before = tally.attack;
    game.receive(lines);
    game.play(search.rank(search.firstMoves())[0].move);
    outcome.attacks.push(tally.attack - before);
    outcome.heights.push(field.height);
    if (game.isLost) game = new PlacingGame({ seed: seed + ++outcome.losses }, PREVIEWS);
  }
  return outcome;
}

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

/** Attack a piece, less the risks run: in a game alone, and in one against what the champion sends in its own. */
function attackTrial(champion: Weights, nodes: number, seed: number): Trial {
  const quiet = Array<number>(PIECES).fill(0);
  const { attacks: barrage } = play(champion, nodes, seed ^ 0x5555, quiet);
  const scoreOf = ({ attacks, heights, losses }: Outcome) =>
    sum(attacks) -
    losses * LOSS -
    sum(heights.map((height) => Math.max(0, height - SAFE_HEIGHT) ** 2)) * RISK_A_SQUARED_ROW;
  return (weights) =>
    sum([quiet, barrage].map((incoming) => scoreOf(play(weights, nodes, seed, incoming)))) / (2 * PIECES);
}

/** How low the stack stays while single lines of garbage keep coming. */
function linesTrial(_: Weights, nodes: number, seed: number): Trial {
  const random = new Random(seed);
  const drizzle = Array.from({ length: 2 * PIECES }, () => (random.below(4) === 0 ? 1 : 0));
  return (weights) => {
    const { heights, losses } = play(weights, nodes, seed, drizzle);
    return -(sum(heights) + losses * LOSS * SAFE_HEIGHT) / heights.length;
  };
}

export const TRIALS: Record<Aim, (champion: Weights, nodes: number, seed: number) => Trial> = {
  attack: attackTrial,
  lines: linesTrial,
};
