import { FEWEST_COMPETITORS, isContest, type Plan } from '../../../../server/protocol/tournaments.ts';
import { nameOfFormat } from '../../../text/brackets.ts';
import { t } from '../../../text/translate.ts';
import { button, figure, note, type Item, type MenuSource } from '../../../ui/menu.ts';
import type { Attendee } from '../attendee.ts';

/** How much there will be to play, for that many. */
function sizeFigures({ format, tries }: Plan, count: number): Item[] {
  if (isContest(format)) return [figure(t('run.triesInAll'), String(count * tries))];
  if (format === 'roundRobin') return [figure(t('run.setsInAll'), String((count * (count - 1)) / 2))];
  const sets = format === 'single' ? String(count - 1) : `${2 * count - 2}–${2 * count - 1}`;
  return [
    figure(t('run.byes'), String(2 ** Math.ceil(Math.log2(count)) - count)),
    figure(t('run.setsInAll'), sets),
  ];
}

/** What starting now would come to. It follows those who check in while it is up. */
export function startMenu(attendee: Attendee): MenuSource {
  const { menus } = attendee.parts;
  const start = (): void => {
    menus.close();
    attendee.ask('startTournament', null);
  };
  return () => {
    const { draw } = attendee;
    if (!draw?.isGathering) return menus.page(t('run.startQuestion'), [note(t('notice.tournamentClosed'))]);
    const { plan, phase, competitors } = draw.bracket;
    const dropped = competitors.filter(({ checkedIn }) => phase === 'checkIn' && !checkedIn);
    const people = competitors.length - dropped.length;
    const bots = Math.max(0, plan.fillTo - people);
    const areEnough = people + bots >= FEWEST_COMPETITORS;
    const names = dropped.map(({ id }) => draw.nameOf(id)).join(', ');
    const rows = [
      note(nameOfFormat(plan.format), 'plain'),
      [
        figure(t('tournament.players'), String(people)),
        ...(bots > 0 ? [figure(t('run.bots'), String(bots))] : []),
      ],
      areEnough ? sizeFigures(plan, people + bots) : note(t('notice.tooFewCompetitors'), 'warning'),
      names !== '' && note(t('run.dropped', { names }), 'warning'),
    ];
    const confirm = button('confirm', t('run.start'), start, {
      look: areEnough ? 'primary' : 'disabled',
      icon: 'play',
    });
    return { ...menus.page(t('run.startQuestion'), rows, [confirm]), keepsSize: true };
  };
}
