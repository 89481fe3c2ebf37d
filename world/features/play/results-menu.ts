import { MODES } from '../../../engine/modes.ts';
import type { Choice } from '../../../server/protocol/vocabulary.ts';
import { formatNumber, formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { button, figure, note, type Item, type Menu, type Row } from '../../ui/menu.ts';
import type { Summary } from './own-game.ts';
import type { Pace } from './pace.ts';
import type { Play } from './play.ts';
import { figureRows, paceRows, storageNote } from './result-rows.ts';

interface Circumstances {
  readonly choice: Choice;
  readonly isOnline: boolean;
  readonly pace: Pace;
  /** Empty unless the person is at a keyboard. */
  keyFor(action: 'retry' | 'undo'): string;
}

/** The figure that ranks the mode; the lines, for a race that was not finished or a game with no clock. */
function headline(summary: Summary, name: string): Item {
  const { mode, outcome, lines } = summary;
  const { rankedBy, timed } = MODES[mode];
  const byLines = !timed || (rankedBy === 'time' && outcome !== 'finished');
  const value = byLines ? formatNumber(lines) : formatRanked(mode, rankedValue(mode, summary));
  const what = t(byLines ? 'results.lines' : rankedBy === 'time' ? 'results.time' : 'results.score');
  return figure([name, what].filter(Boolean).join(' · '), value, { isHeadline: true });
}

function againRow(
  { seat, start }: Play,
  { mode, storage }: Summary,
  { choice, isOnline, keyFor }: Circumstances,
): Row {
  const canUndo = seat.local?.game.canReopen;
  // Choosing forgets the game, which must wait until the referee has all of it.
  const canChange = isOnline && storage !== 'awaited';
  const first = { look: 'primary', weight: 3 } as const;
  return [
    button('change', t('results.changeMode'), () => seat.choose(choice), {
      look: canChange ? null : 'disabled',
      icon: 'blocks',
    }),
    !MODES[mode].attacks &&
      button('retry', t('action.retry'), start, {
        ...(!canUndo && first),
        icon: 'ccw',
        keyCap: keyFor('retry'),
      }),
    canUndo &&
      button('undo', t('action.undo'), () => seat.undo(), { ...first, icon: 'undo', keyCap: keyFor('undo') }),
  ].filter((item) => typeof item === 'object');
}

export function resultsMenu(play: Play, circumstances: Circumstances, copy: Row): Menu {
  const { seat, resultRows } = play;
  const { summary, cutOff } = seat.own;
  if (!summary) return { rows: [] };
  const { mode, outcome, storage } = summary;
  const { rankedBy, attacks, timed } = MODES[mode];
  const awaited = note(t(circumstances.isOnline ? 'results.awaited' : 'results.awaitedOffline'));
  return {
    title: `${t(`mode.${mode}`)} · ${t(`results.${outcome}`)}`,
    header: play.seatRow(),
    back: () => seat.stand(),
    rows: [
      [headline(summary, seat.display?.player.name ?? '')],
      ...(storage === 'awaited' ? [awaited] : resultRows.headline.map((rowFor) => rowFor(summary))),
      storageNote(summary),
      cutOff && rankedBy === 'score' && note(t('results.partMayCount')),
      cutOff && attacks && note(t('lost.match', { why: t(`cutOff.${cutOff}`) }), 'warning'),
      ...(timed ? paceRows(circumstances.pace.of(summary, seat.local), summary) : []),
      ...figureRows(summary),
      ...resultRows.buttons.map((rowFor) => rowFor(summary)),
      copy,
    ],
    footer: [againRow(play, summary, circumstances)],
  };
}
