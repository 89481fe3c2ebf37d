import type { ClearEvent } from '../../../engine/game-event.ts';
import { clearPoints, isBigClear, renPoints, type Clear } from '../../../engine/scoring.ts';
import { INK } from '../../render/inks.ts';
import { t, type TextKey } from '../../text/translate.ts';

export interface Announcement {
  /** As `B2B T-Spin Double +1800`. */
  readonly headline: string;
  /** As `Ren x3 +150`, and a perfect clear. */
  readonly extras: readonly string[];
  /** The best of it in a few words, for across the hall; empty for an everyday clear. */
  readonly shout: string;
  readonly colour: string;
}

export function nameOfClear({ lines, spin }: Pick<Clear, 'lines' | 'spin'>, piece: string = 'T'): string {
  return t(`clear.${spin}`, { piece, lines: t(`clear.${lines}` as TextKey) });
}

export function inkOfClear({ lines, spin }: Pick<Clear, 'lines' | 'spin'>): string {
  if (spin !== 'none') return INK.spin;
  return lines === 4 ? INK.cool : INK.bright;
}

/** Where clears attack, what one is worth is its lines, and points do not matter. */
export function announce(
  { clear, perfect, type, attack, surge }: ClearEvent,
  attacks: boolean,
): Announcement {
  const { lines, spin, backToBack, ren, points } = clear;
  const base = clearPoints(lines, spin, backToBack);
  // The points are the clear's and Ren's together, times the level.
  const own = Math.round((points * base) / (base + renPoints(ren)));
  const name = nameOfClear(clear, type);
  const renName = ren > 0 ? t('clear.ren', { ren }) : '';
  const perfectName = perfect ? t('clear.perfect') : '';
  const surgeName = surge > 0 ? t('clear.surge', { lines: surge }) : '';
  const worth = attacks ? attack - surge : own;
  return {
    headline: `${backToBack ? 'B2B ' : ''}${name}${worth > 0 ? ` +${worth}` : ''}`,
    extras: [renName && (attacks ? renName : `${renName} +${points - own}`), perfectName, surgeName].filter(
      Boolean,
    ),
    shout: perfectName || surgeName || (isBigClear(clear) ? name : ren > 2 ? renName : ''),
    colour: perfect ? INK.gold : inkOfClear(clear),
  };
}

/** So that a stack that sinks is not taken for a fault. */
export function announceRoom(): Announcement {
  return { headline: t('screen.makingRoom'), extras: [], shout: '', colour: INK.cool };
}
