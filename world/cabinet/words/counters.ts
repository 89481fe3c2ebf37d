import { MODE_NAMES, MODES, type Mode, type ModeName } from '../../../engine/modes.ts';
import { ratesOf, type Rates } from '../../../engine/rates.ts';
import type { Snapshot } from '../../../engine/snapshot.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { CabinetDisplay } from '../display.ts';

type Counter =
  'score' | 'lines' | 'level' | 'pieces' | 'linesLeft' | 'time' | 'timeLeft' | 'pace' | 'attack' | 'vs';

function countersOf(mode: Mode): Counter[] {
  if (!mode.timed) return ['lines', 'score', 'pieces'];
  if (mode.attacks) return ['time', 'pace', 'attack', 'vs'];
  const leading = mode.rankedBy === 'time' ? 'time' : 'score';
  const counters: Counter[] = [leading];
  if (mode.timeLimit < Infinity) counters.push('timeLeft');
  counters.push(mode.goal ? 'linesLeft' : 'lines');
  if (mode.levelsByLines) counters.push('level');
  if (mode.levelsByLines && leading === 'score') counters.push('time');
  if (counters.length < 3) counters.push('pieces');
  counters.push('pace');
  return counters.slice(0, 4);
}

/** Up to four for each mode. The first is the one to see from across the hall. */
export const COUNTERS = Object.fromEntries(
  MODE_NAMES.map((name) => [name, countersOf(MODES[name])]),
) as Record<ModeName, Counter[]>;

/** Running clocks show tenths, so nothing that depends on the time changes more often. */
export const CLOCK_STEP = 100;

/** Those that move with a running clock more often than once a second. */
const isQuick = (counter: Counter, { rankedBy }: Mode): boolean =>
  counter === 'time' ? rankedBy === 'time' : ['timeLeft', 'pace', 'attack', 'vs'].includes(counter);

/** How often the passing of time alone can change a mode's counters. */
export const CLOCK_STEPS = Object.fromEntries(
  MODE_NAMES.map((name) => [
    name,
    COUNTERS[name].some((counter) => isQuick(counter, MODES[name])) ? CLOCK_STEP : 1000,
  ]),
) as Record<ModeName, number>;

export function captionOf(counter: Counter): string {
  return t(`screen.${counter}`);
}

/** In the first second, one piece would be a wild pace. */
const ratesSoFar = ({ pieces, attack, dug }: Snapshot, time: number, started: boolean): Rates =>
  ratesOf({ pieces, attack, dug, time: started ? Math.max(1000, time) : 0 });

export function readCounter(
  counter: Counter,
  { snapshot, choice, phase, countsDownTo }: CabinetDisplay,
  clock: number,
): string {
  const { rankedBy, timeLimit, goal, levelsByLines } = MODES[choice.mode];
  const started = phase === 'countdown' ? Boolean(countsDownTo) : phase !== 'choosing';
  const time = started ? clock : 0;
  switch (counter) {
    case 'time':
      return formatTime(time, rankedBy !== 'time' ? 0 : phase === 'finished' ? 3 : 1);
    case 'timeLeft':
      return formatTime(timeLimit - time, 1);
    case 'pace':
      return ratesSoFar(snapshot, time, started).piecesPerSecond.toFixed(2);
    case 'attack':
      return ratesSoFar(snapshot, time, started).attackPerMinute.toFixed(1);
    case 'vs':
      return ratesSoFar(snapshot, time, started).vsScore.toFixed(1);
    case 'linesLeft':
      return String(started ? snapshot.linesLeft : goal?.lines);
    case 'level':
      return String(started ? snapshot.level : levelsByLines ? choice.startLevel : 1);
    default:
      return formatNumber(started ? snapshot[counter] : 0);
  }
}
