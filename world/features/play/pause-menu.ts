import type { Snapshot } from '../../../engine/snapshot.ts';
import { MAX_RANKED_PAUSES } from '../../../server/protocol/pauses.ts';
import { isHiddenByPause } from '../../cabinet/display.ts';
import { formatNumber } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, figure, note, type Menu, type Row } from '../../ui/menu.ts';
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

/** A menu that has the whole screen tells what the game's own counters would. */
function soFar(snapshot: Snapshot): Row[] {
  const lead = figure(t('results.score'), formatNumber(snapshot.score), { isHeadline: true });
  const counts = (['lines', 'level', 'pieces'] as const).map((name) =>
    figure(t(`results.${name}`), formatNumber(snapshot[name])),
  );
  return [[lead], counts];
}

/** Also what Esc asks in a game that cannot pause, and so runs on beside it. */
export function pauseMenu(play: Play, copy: Row, keyFor: (action: 'retry' | 'undo') => string): Menu {
  const { seat, start, resume } = play;
  const { local, isInMatch, display } = seat;
  const paused = local?.phase === 'paused';
  const hidesBoard = display !== null && isHiddenByPause(display);
  const costsRank =
    paused && local.game.mode.rankedBy && !display?.unranked && local.progress.pauses > MAX_RANKED_PAUSES;
  const end = button('quit', t(isInMatch ? 'pause.giveUp' : 'pause.end'), () => seat.own.quit(), {
    icon: 'stop',
  });
  const retry = button('retry', t('action.retry'), start, { icon: 'ccw', keyCap: keyFor('retry') });
  const undo = button('undo', t('action.undo'), () => seat.undo(), { icon: 'undo', keyCap: keyFor('undo') });
  const canRetry = !local?.game.mode.attacks && !isInMatch && !seat.isKept();
  const tools = seat.isPractising ? seat.practice.tools.paused.map((toolFor) => toolFor(local!.game)) : [];
  const ways = [...(local?.game.mode.undo ? [undo] : []), ...(canRetry ? [retry] : []), ...tools, end];
  return {
    title: t(paused ? 'pause.title' : 'pause.running'),
    header: play.seatRow(),
    place: hidesBoard ? undefined : 'beside',
    // Esc, pressed from habit, must not void a score.
    back: costsRank ? undefined : resume,
    rows: [
      ...(hidesBoard ? soFar(display.snapshot) : []),
      hidesBoard ? ways.map((way) => ({ ...way, shape: 'tile' })) : ways,
      ...(seat.isKept() && !isInMatch ? [note(t('pause.endsTry'), 'warning')] : standingRows(seat)),
      ...(display ? play.pauseRows.flatMap((rowsFor) => rowsFor(display.choice)) : []),
      copy,
    ],
    footer: [
      [
        button('resume', t(costsRank ? 'pause.resumeUnranked' : 'pause.resume'), resume, {
          look: 'primary',
          icon: 'play',
        }),
      ],
    ],
  };
}
