import { t } from '../../../text/translate.ts';
import { button, note, text, type Button, type MenuSource, type Row } from '../../../ui/menu.ts';
import { askFirst } from '../../../ui/question.ts';
import type { Attendee } from '../attendee.ts';
import type { Draw } from '../draw.ts';
import { planButton } from './plan-menu.ts';
import { startMenu } from './start-menu.ts';

const enterLabel = (draw: Draw | null): string => t(draw?.isGathering ? 'run.enter' : 'run.latecomer');

/** Those who are entered keep their rows and the focus, so that a second press never lands on another person. */
function enterMenu(attendee: Attendee): MenuSource {
  const { menus, roster } = attendee.parts;
  let draw: Draw | null = null;
  const choice = attendee.neighbours.company.choiceOf({
    admits: () => true,
    rowOf({ netId, tag }, key) {
      const competitor = draw?.competitorTagged(tag);
      const isIn = competitor !== undefined && (competitor.checkedIn || !draw?.isGathering);
      const label = t(isIn ? 'run.isIn' : competitor ? 'entry.checkIn' : 'run.add');
      const enter = (): void => void (isIn || attendee.ask('enterCompetitor', { player: netId }));
      return [
        text(roster.nameOf(netId), { align: 'left', weight: 2, tone: isIn ? 'good' : 'plain' }),
        button(`enter.${key}`, label, enter, { look: isIn ? 'selected' : null }),
      ];
    },
  });
  return () => {
    draw = attendee.draw;
    const { rows, tabs } = choice();
    const about = note(t(draw?.isGathering ? 'run.enterAbout' : 'run.latecomerAbout'));
    return { ...menus.page(enterLabel(draw), [about, ...rows]), tabs, keepsSize: true };
  };
}

const startButton = (attendee: Attendee, label: string): Button =>
  button('start', label, () => attendee.parts.menus.open(startMenu(attendee)), { icon: 'play' });

function pauseButton({ ask }: Attendee, paused: boolean): Button {
  const press = (): void => ask('pauseTournament', { paused: !paused });
  if (paused) return button('resumeTournament', t('run.resume'), press, { icon: 'play', look: 'primary' });
  return button('pauseTournament', t('run.pause'), press, { icon: 'pause' });
}

/** What the tournament waits for its host to do, if anything. It is in view on every tab. */
export function nextStep(attendee: Attendee, draw: Draw): Button[] {
  const { phase, paused } = draw.bracket;
  const openCheckIn = (): void => attendee.ask('openCheckIn', null);
  if (phase === 'signUp')
    return [button('openCheckIn', t('run.openCheckIn'), openCheckIn, { icon: 'megaphone' })];
  if (phase === 'checkIn') return [startButton(attendee, t('run.start'))];
  if (phase === 'running') return paused ? [pauseButton(attendee, true)] : [];
  return [planButton(attendee, draw)];
}

export function hostRows(attendee: Attendee, draw: Draw): Row[] {
  const { menus } = attendee.parts;
  const { phase, paused } = draw.bracket;
  if (phase === 'over' || phase === 'cancelled') return [note(t(`run.${phase}`), 'plain')];
  const cancel = (): void =>
    askFirst(
      menus,
      () => ({ title: t('run.cancelQuestion'), warning: t('run.cancelWarning'), deed: t('run.cancel') }),
      () => attendee.ask('cancelTournament', null),
    );
  const tab = t(draw.isContest ? 'tournament.tab.tries' : 'tournament.tab.bracket');
  // It stays where it is while paused, so that a second click cancels nothing.
  const pause = { ...pauseButton(attendee, false), look: paused ? ('disabled' as const) : null };
  return [
    note(t(`run.${phase}`, { tab }), 'plain'),
    phase === 'running' ? [pause] : phase === 'signUp' ? [startButton(attendee, t('run.startNow'))] : [],
    [
      planButton(attendee, draw),
      button('enter', enterLabel(draw), () => menus.open(enterMenu(attendee)), { icon: 'more' }),
    ],
    [button('cancelTournament', t('run.cancel'), cancel, { icon: 'close' })],
  ];
}
