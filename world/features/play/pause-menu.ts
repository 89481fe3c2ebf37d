import { MAX_RANKED_PAUSES } from '../../../server/protocol/pauses.ts';
import { t } from '../../text/translate.ts';
import { button, note, type Menu, type Row } from '../../ui/menu.ts';
import type { OwnSeat } from './own-seat.ts';
import type { Play } from './play.ts';
import { unrankedNote } from './result-rows.ts';

/** What becomes of the game's rank, as things stand. */
function standingRows({ local, display }: Pick<OwnSeat, 'local' | 'display'>): Row[] {
  const mode = local?.game.mode;
  if (!local || !mode?.rankedBy) return [];
  if (display?.unranked) return [unrankedNote(display.unranked)];
  const counts = note(t(mode.rankedBy === 'score' ? 'pause.counts' : 'pause.countsIfFinished'));
  if (!mode.pause) return [counts];
  const left = MAX_RANKED_PAUSES - local.progress.pauses;
  if (left < 0) return [note(t('pause.oneTooMany'), 'warning')];
  return [counts, note(t('pause.left', { left, most: MAX_RANKED_PAUSES }), left > 2 ? 'soft' : 'warning')];
}

/** Also what Esc asks in a game that cannot pause, and so runs on behind it. */
export function pauseMenu(
  { seat, start, resume }: Pick<Play, 'seat' | 'start' | 'resume'>,
  footer: Row[],
): Menu {
  const { local, isInMatch, display } = seat;
  const paused = local?.phase === 'paused';
  const costsRank =
    paused && local.game.mode.rankedBy && !display?.unranked && local.progress.pauses > MAX_RANKED_PAUSES;
  const end = button('quit', t(isInMatch ? 'pause.giveUp' : 'pause.end'), () => seat.own.quit());
  const canRetry = !local?.game.mode.attacks && !isInMatch;
  return {
    title: t(paused ? 'pause.title' : 'pause.running'),
    beside: local?.game.mode.pause && !local.game.mode.rankedBy,
    // Esc, pressed from habit, must not void a score.
    back: costsRank ? undefined : resume,
    rows: [
      [button('resume', t(costsRank ? 'pause.resumeUnranked' : 'pause.resume'), resume, { look: 'primary' })],
      Boolean(local?.game.mode.undo) && [button('undo', t('action.undo'), () => seat.undo())],
      canRetry ? [button('retry', t('action.retry'), start), end] : [end],
      ...footer,
      ...standingRows(seat),
    ],
  };
}
