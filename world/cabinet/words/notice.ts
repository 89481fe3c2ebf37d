import { INK, inkOfPlace } from '../../render/inks.ts';
import { formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { isHiddenByPause, type CabinetDisplay } from '../display.ts';

/** What is written over a well in which nobody is playing just now. */
interface Notice {
  readonly title: string;
  readonly detail: string;
  readonly colour: string;
}

export function noticeOf(display: CabinetDisplay, clock: number): Notice | null {
  const { phase, away, versus, choice, snapshot, player } = display;
  const place = versus?.place ?? 0;
  if (place > 0 && phase !== 'playing' && phase !== 'countdown') {
    const title = t(place > 1 ? 'screen.lost' : versus?.isInSet ? 'screen.roundWon' : 'screen.winner');
    const ready = versus?.ready && player.device !== 'bot' ? ` · ${t('screen.ready')}` : '';
    return { title, detail: t('screen.place', { place }) + ready, colour: inkOfPlace(place) };
  }
  if (away) return { title: t('screen.away'), detail: t('screen.seatHeld'), colour: INK.warning };
  if (isHiddenByPause(display)) return { title: t('screen.paused'), detail: '', colour: INK.cool };
  if (phase === 'lost') return { title: t('screen.lost'), detail: '', colour: INK.danger };
  // In a match only the place says who has won, and it comes a moment after the end.
  if (phase === 'finished' && versus) return null;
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
export function badgeOf(display: CabinetDisplay): string {
  const { source, player, phase } = display;
  if (phase === 'paused' && !isHiddenByPause(display)) return t('screen.paused');
  if (source === 'replay') return t('screen.replay');
  return player.device === 'bot' ? t(player.isGuestBot ? 'screen.guestBot' : 'screen.bot') : '';
}
