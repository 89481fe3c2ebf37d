/** What a line of attack is worth. Every weight is a whole number on this scale, and more is better. */
export const A_LINE = 1000;

/** Big clears that send garbage; or any clears, and a clean stack. */
export type Aim = 'attack' | 'lines';

/** The worth of one of each thing that the brain notices. */
export interface Weights {
  // Holes
  /** An empty cell with a filled one somewhere above it. */
  readonly hole: number;
  /** A filled cell right on top of a hole. */
  readonly roof: number;
  readonly rowWithHoles: number;
  /** A hole that is open to one side, so that a piece can be tucked in. */
  readonly nook: number;
  /** A cell above its column's highest hole, up to a few. */
  readonly lid: number;
  /** A cell above the highest hole of all, where digging starts. */
  readonly firstLid: number;

  // The surface, with the well left out
  /** Neighbours that differ by one row, by two, by three; and each row more. */
  readonly step1: number;
  readonly step2: number;
  readonly step3: number;
  readonly cliff: number;
  /** A column two rows below both neighbours; and three or more, where only an I fits. */
  readonly pit2: number;
  readonly pit3: number;
  /** A row by which a column at a wall is below its neighbour. */
  readonly lowWall: number;
  /** A cell of difference between the two colours of a chequered stack. */
  readonly parity: number;

  // The well, which is the lowest column
  /** It is at a wall, or so many columns from one. */
  readonly wellAt0: number;
  readonly wellAt1: number;
  readonly wellAt2: number;
  readonly wellAt3: number;
  /** Its two sides are level, or one row apart, or two: the beginnings of a T-slot. */
  readonly rim0: number;
  readonly rim1: number;
  readonly rim2: number;
  /** A row that lacks only the well's cell, up to four; and having all four. */
  readonly readyRow: number;
  readonly tetrisReady: number;

  // Height, with the garbage that is on its way
  /** A row of the highest column. */
  readonly height: number;
  /** A row of the lowest. */
  readonly base: number;
  /** The square of the rows by which the highest column is above half the well; and a middle one above three quarters. */
  readonly danger: number;
  readonly peril: number;

  // T-slots
  /** A slot for a T-spin that will clear so many rows. */
  readonly slot1: number;
  readonly slot2: number;
  readonly slot3: number;
  /** The slot is of the kind that a T enters by its deepest kick. */
  readonly deepSlot: number;
  /** A cell still to be filled before the slot's rows clear; and having none. */
  readonly slotGap: number;
  readonly slotReady: number;
  /** A T for the slot is in sight. */
  readonly slotWithT: number;
  /** The slot only opens once another has been used. */
  readonly laterSlot: number;

  // What is in hand
  readonly backToBack: number;
  /** A line that the chain will send when it ends. */
  readonly surge: number;
  readonly heldT: number;
  readonly heldI: number;

  // Moves
  /** A line of attack; and its extra worth for each piece sooner that it goes. */
  readonly attack: number;
  readonly haste: number;
  /** A line of attack that cancels garbage. */
  readonly cancel: number;
  /** Clears of each kind, besides their attack. */
  readonly single: number;
  readonly double: number;
  readonly triple: number;
  readonly tetris: number;
  readonly mini: number;
  readonly spinSingle: number;
  readonly spinDouble: number;
  readonly spinTriple: number;
  readonly perfect: number;
  /** A clear, for each that came right before it. */
  readonly ren: number;
  /** A cleared row of garbage. */
  readonly dug: number;
  /** A T that makes no full T-spin clear, and an I that makes no Tetris. */
  readonly wastedT: number;
  readonly wastedI: number;
  /** A placement that needs a soft drop, which takes time. */
  readonly tuck: number;
  /** Out of 1024, how much each stack on the way counts beside the last. */
  readonly onTheWay: number;
}
