import { MODES } from '../../../engine/modes.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import { clamp, lerp } from '../../render/mesh/vectors.ts';
import { REALMS, type RealmName, type Settings } from '../../storage/settings.ts';

/** Where a game is. Null is the hall. */
export interface Stop {
  readonly realm: RealmName | null;
  readonly next: RealmName | null;
  /** From 0, calm, to 1, at its height. */
  readonly heat: number;
}

export const IN_THE_HALL: Stop = { realm: null, next: null, heat: 0 };

/** The level at which each leg of a marathon begins: twice round, and short at first, since a level n takes 10n lines. */
const LEGS = [1, 3, 5, 8, 11, 13, 15, 18];
const TOP_LEVEL = 19.5;
const SECOND_ROUND_HEAT = 0.6;
/** A game from level 1 has these in the hall. */
const LINES_IN_THE_HALL = 4;
const LINES_A_STOP = 20;
const LINES_TO_THE_HEIGHT = 40;

/** The level, and as a fraction how many of its lines are cleared. */
function exactLevel(startLevel: number, level: number, lines: number): number {
  let [from, length] = [0, 10];
  for (let passed = startLevel; passed < level; passed++) [from, length] = [from + length, 10 * (passed + 1)];
  return level + clamp((lines - from) / length);
}

function onLeg(leg: number, part: number): Stop {
  const heat = lerp(leg < REALMS.length ? 0 : SECOND_ROUND_HEAT, 1, clamp(part));
  return { realm: REALMS[leg % REALMS.length], next: REALMS[(leg + 1) % REALMS.length], heat };
}

function byLevel({ choice, snapshot: { level, lines } }: CabinetDisplay): Stop {
  if (level === 1 && lines < LINES_IN_THE_HALL) return { ...IN_THE_HALL, next: REALMS[0] };
  const leg = LEGS.filter((first) => first <= level).length - 1;
  const [from, to] = [LEGS[leg], LEGS[leg + 1] ?? TOP_LEVEL];
  const stop = onLeg(leg, (exactLevel(choice.startLevel, level, lines) - from) / (to - from));
  return leg === LEGS.length - 1 ? { ...stop, next: null } : stop;
}

export function stopOf(display: CabinetDisplay, wishes: Pick<Settings, 'relaxedRealm' | 'realm'>): Stop {
  const mode = MODES[display.choice.mode];
  if (mode.levelsByLines) return byLevel(display);
  const { lines } = display.snapshot;
  const wish = mode.endless ? wishes.relaxedRealm : wishes.realm;
  if (wish === 'hall') return IN_THE_HALL;
  if (wish === 'tour')
    return onLeg(Math.floor(lines / LINES_A_STOP), (lines % LINES_A_STOP) / (LINES_A_STOP - 4));
  return { realm: wish, next: null, heat: clamp(lines / LINES_TO_THE_HEIGHT) };
}
