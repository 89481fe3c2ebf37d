import { Analyst, type Analysis, type Placement } from './analyst.ts';
import { Game } from './game.ts';
import { parseReplay } from './replay.ts';

export interface ReplayAnalysis extends Analysis {
  /** One for each piece locked, in order, those that an undo took back too. */
  placements: Placement[];
}

/** Plays a replay to its `end`, and says how each piece was placed. Throws as `runReplay` does. */
export function analyseReplay(replay: unknown): ReplayAnalysis {
  const { events, end, ...options } = parseReplay(replay);
  const game = new Game(options);
  const placements: Placement[] = [];
  const analyst = new Analyst(game, placements);
  game.onEvent = analyst.hear;
  for (const input of events) if (input[0] <= end) analyst.apply(input);
  game.advanceTo(end);
  return { placements, ...analyst.analysis };
}
