import { INK, inkOfPlace } from '../../render/inks.ts';
import { formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { CabinetDisplay } from '../display.ts';

/** What is written over a well in which nobody is playing just now. */
export interface Notice {
  readonly title: string;
  readonly detail: string;
  readonly colour: string;
}

export function noticeOf(
  { phase, away, versus, choice, snapshot }: CabinetDisplay,
  clock: number,
): Notice | null {
  const place = versus?.place ?? 0;
  if (place > 0 && phase !== 'playing' && phase !== 'countdown' && !versus?.ready) {
    const title = t(place === 1 ? 'screen.winner' : 'screen.lost');
    return { title, detail: t('screen.place', { place }), colour: inkOfPlace(place) };
  }
  if (away) return { title: t('screen.away'), detail: t('screen.seatHeld'), colour: INK.warning };
  if (phase === 'paused') return { title: t('screen.paused'), detail: '', colour: INK.cool };
  if (phase === 'lost') return { title: t('screen.lost'), detail: '', colour: INK.danger };
  if (phase === 'finished') {
    const result = rankedValue(choice.mode, { score: snapshot.score, time: clock });
    return { title: t('screen.finished'), detail: formatRanked(choice.mode, result), colour: INK.good };
  }
  if (phase !== 'choosing') return null;
  const detail = t(`mode.${choice.mode}`);
  if (versus?.ready) return { title: t('screen.ready'), detail, colour: INK.good };
  return { title: t(versus ? 'screen.notReady' : 'screen.choosing'), detail, colour: INK.soft };
}

/** Why this is not simply somebody's live game. */
export function badgeOf({ source, player }: CabinetDisplay): string {
  if (source === 'replay') return t('screen.replay');
  return player.device === 'bot' ? t('screen.bot') : '';
}
