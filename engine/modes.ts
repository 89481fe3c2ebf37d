export interface Mode {
  /** How long cleared rows glow before the next piece. */
  readonly clearDelay: number;
  readonly nextShown: number;
  readonly flip: boolean;
  readonly undo: boolean;
  readonly pause: boolean;
  /** Its time and pace are shown. */
  readonly timed: boolean;
  /** Pieces fall and lock by themselves. */
  readonly gravity: boolean;
  /** Where another game would be lost, the stack sinks and play goes on. */
  readonly endless: boolean;
  /** Clears send garbage, and garbage may arrive. */
  readonly attacks: boolean;
  /** The level starts at `startLevel` and rises with lines. */
  readonly levelsByLines: boolean;
  /** The level rises this often. */
  readonly levelInterval: number;
  readonly timeLimit: number;
  /** Finished after this many lines, of any kind or of the garbage that the game starts with. */
  readonly goal: { readonly lines: number; readonly of: 'any' | 'garbage' } | null;
  /** A table by time counts finished games only. */
  readonly rankedBy: 'score' | 'time' | null;
}

export const MOST_NEXT_SHOWN = 5;

const PLAIN: Mode = {
  clearDelay: 0,
  nextShown: MOST_NEXT_SHOWN,
  flip: true,
  undo: false,
  pause: false,
  timed: true,
  gravity: true,
  endless: false,
  attacks: false,
  levelsByLines: false,
  levelInterval: Infinity,
  timeLimit: Infinity,
  goal: null,
  rankedBy: null,
};

/** In the order in which menus and signs list them. */
const DECLARED = {
  marathon: {
    ...PLAIN,
    clearDelay: 278,
    nextShown: 4,
    flip: false,
    pause: true,
    levelsByLines: true,
    rankedBy: 'score',
  },
  relaxed: { ...PLAIN, clearDelay: 278, pause: true, timed: false, gravity: false, endless: true },
  sprint: { ...PLAIN, goal: { lines: 40, of: 'any' }, rankedBy: 'time' },
  ultra: { ...PLAIN, timeLimit: 120_000, rankedBy: 'score' },
  dig: { ...PLAIN, goal: { lines: 18, of: 'garbage' }, rankedBy: 'time' },
  versus: { ...PLAIN, attacks: true, levelInterval: 30_000 },
  practice: { ...PLAIN, undo: true, pause: true },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof DECLARED;
export const MODES: Record<ModeName, Mode> = DECLARED;
export const MODE_NAMES = Object.keys(MODES) as readonly ModeName[];
/** A ranked mode keeps to the classic rules, so that its table goes on. */
export const offersRuleSets = (mode: ModeName): boolean => MODES[mode].rankedBy === null;
export const RANKED_MODES = MODE_NAMES.filter((name) => MODES[name].rankedBy !== null);
