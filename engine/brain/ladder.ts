import type { Aim, Rewards } from './rewards.ts';

export const BOT_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** One bot of the ladder. Its manner is put in words by the text `bot.manner.LEVEL`. */
export interface Rung {
  readonly name: string;
  /** Milliseconds before each piece, and between presses. */
  readonly think: number;
  readonly tap: number;
  /** It holds a direction to reach a wall, where others tap. */
  readonly holdsToWall: boolean;
  readonly aim: Aim;
  /** Added to its school's rewards, to give it a manner of its own. */
  readonly leanings: Partial<Rewards>;
  /** About how many placements it judges for a move. */
  readonly nodes: number;
  /** How many of the next pieces it plans for. */
  readonly foresight: number;
  /** The most that it misjudges a move by, where a line of attack is 1000. */
  readonly blur: number;
  readonly usesHold: boolean;
  /** It slides and turns pieces under overhangs. */
  readonly tucks: boolean;
  /** It builds slots for T-spins. */
  readonly spins: boolean;
  /** It watches the garbage on its way, and times its attacks to cancel it. */
  readonly timesAttacks: boolean;
}

type Skills = Omit<Rung, 'name' | 'think' | 'tap' | 'nodes' | 'foresight'>;

const BEGINNER: Skills = {
  holdsToWall: false,
  aim: 'lines',
  leanings: {},
  blur: 0,
  usesHold: false,
  tucks: false,
  spins: false,
  timesAttacks: false,
};
const STACKER: Skills = { ...BEGINNER, aim: 'attack', usesHold: true };
const TUCKER: Skills = { ...STACKER, holdsToWall: true, tucks: true };
const SPINNER: Skills = { ...TUCKER, spins: true };
const EXPERT: Skills = { ...SPINNER, timesAttacks: true };

// prettier-ignore
export const LADDER: Record<BotLevel, Rung> = {
  1: { ...BEGINNER, name: 'Dozy', think: 1600, tap: 220, nodes: 1, foresight: 0, blur: 2500 },
  2: { ...STACKER, name: 'Pebble', think: 850, tap: 150, nodes: 100, foresight: 1, blur: 600, usesHold: false },
  3: { ...STACKER, name: 'Mason', think: 480, tap: 105, nodes: 300, foresight: 2, blur: 100 },
  4: { ...TUCKER, name: 'Burrow', think: 380, tap: 90, nodes: 600, foresight: 3, blur: 100, leanings: { dug: 800 } },
  5: { ...SPINNER, name: 'Twirl', think: 355, tap: 80, nodes: 700, foresight: 3, blur: 1200 },
  6: { ...SPINNER, name: 'Tether', think: 320, tap: 73, nodes: 1000, foresight: 3, leanings: { brokenChain: -1000 } },
  7: { ...EXPERT, name: 'Parry', think: 280, tap: 63, nodes: 2500, foresight: 4, leanings: { cancel: 200 } },
  8: { ...EXPERT, name: 'Ripple', think: 236, tap: 54, nodes: 4000, foresight: 4, leanings: { ren: 500 } },
  9: { ...EXPERT, name: 'Squall', think: 215, tap: 49, nodes: 7000, foresight: 5, leanings: { haste: 60 } },
  10: { ...EXPERT, name: 'Zenith', think: 185, tap: 43, nodes: 20_000, foresight: 5 },
};
