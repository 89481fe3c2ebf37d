import { MODE_NAMES, MODES, type Mode, type ModeName } from '../../../engine/modes.ts';
import { ratesOf, type Rates } from '../../../engine/rates.ts';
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

export function captionOf(counter: Counter): string {
  return t(`screen.${counter}`);
}

export function readCounter(
  counter: Counter,
  { snapshot, choice, phase, countsDownTo }: CabinetDisplay,
  clock: number,
): string {
  const { rankedBy, timeLimit, goal, levelsByLines } = MODES[choice.mode];
  const started = phase === 'countdown' ? Boolean(countsDownTo) : phase !== 'choosing';
  const time = started ? clock : 0;
  // In the first second, one piece would be a wild pace.
  const rates = (): Rates => ratesOf({ ...snapshot, time: started ? Math.max(1000, time) : 0 });
  switch (counter) {
    case 'time':
      return formatTime(time, rankedBy !== 'time' ? 0 : phase === 'finished' ? 3 : 1);
    case 'timeLeft':
      return formatTime(timeLimit - time, 1);
    case 'pace':
      return rates().piecesPerSecond.toFixed(2);
    case 'attack':
      return rates().attackPerMinute.toFixed(1);
    case 'vs':
      return rates().vsScore.toFixed(1);
    case 'linesLeft':
      return String(started ? snapshot.linesLeft : goal?.lines);
    case 'level':
      return String(started ? snapshot.level : levelsByLines ? choice.startLevel : 1);
    default:
      return formatNumber(started ? snapshot[counter] : 0);
  }
}
