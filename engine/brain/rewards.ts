/** What a line of attack is worth. Rewards and weights are whole numbers on this scale, and more is better. */
export const A_LINE = 1000;

/** Big clears that send garbage; or any clears, and a clean stack. */
export type Aim = 'attack' | 'lines';

/** What a bot wants from its moves. These are choices: tuning finds the weights of the stacks that lead to them. */
export interface Rewards {
  /** A line of attack; and its extra worth for each piece sooner that it goes. */
  readonly attack: number;
  readonly haste: number;
  /** A line of attack that cancels garbage. */
  readonly cancel: number;
  /** A line that the chain stores up, under league rules. It is given back when the line is sent. */
  readonly surge: number;
  /** A cleared row of garbage. */
  readonly dug: number;
  /** A clear that ends back-to-back. */
  readonly brokenChain: number;
  /** A clear that comes right after another. */
  readonly ren: number;
  /** A placement that needs a soft drop, which takes time. */
  readonly tuck: number;
  /** After each piece, the square of the rows by which the stack and the garbage to come are above a safe height. */
  readonly risk: number;
  /** After each piece, a row of the stack; and a row with holes. */
  readonly height: number;
  readonly mess: number;
}

const NONE: Rewards = {
  attack: 0,
  haste: 0,
  cancel: 0,
  surge: 0,
  dug: 0,
  brokenChain: 0,
  ren: 0,
  tuck: 0,
  risk: 0,
  height: 0,
  mess: 0,
};

const ATTACK: Rewards = { ...NONE, attack: A_LINE, haste: 15, cancel: 150, surge: 800, tuck: -30, risk: -18 };

/** The ways to play, each with weights of its own. */
export const SCHOOLS = {
  lines: { ...NONE, tuck: -150, risk: -8, height: -20, mess: -250 },
  /** Attack without T-slots. */
  tetrises: ATTACK,
  /** With T-slots, while there is garbage in the well or on its way. */
  wary: ATTACK,
  /** The same with none, when a taller stack pays. */
  calm: { ...ATTACK, haste: 10, risk: -7 },
} satisfies Record<string, Rewards>;

export type School = keyof typeof SCHOOLS;
