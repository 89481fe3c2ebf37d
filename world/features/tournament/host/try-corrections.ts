import type { Try } from '../../../../server/protocol/tournaments.ts';
import { t } from '../../../text/translate.ts';
import { button, field, note, type MenuSource, type Row } from '../../../ui/menu.ts';
import { askFirst, type Question } from '../../../ui/question.ts';
import type { Attendee } from '../attendee.ts';
import type { Draw } from '../draw.ts';

/** Milliseconds from `1:02.345` or `62.345`, or points from `12,345`. Null for anything else. */
function markIn(typed: string, format: 'sprint' | 'ultra'): number | null {
  const plain = typed.normalize('NFKC').trim();
  if (format === 'ultra') return /^\d[\d,]{0,10}$/.test(plain) ? Number(plain.replaceAll(',', '')) : null;
  const [, minutes = 0, seconds] =
    /^(?:(\d{1,2}):(?=[0-5]\d(?!\d)))?(\d{1,4}(?:\.\d{1,3})?)$/.exec(plain) ?? [];
  return Math.round(1000 * (60 * Number(minutes) + Number(seconds))) || null;
}

export function tryRows(attendee: Attendee, draw: Draw, { competitor, number, mark }: Try): Row[] {
  const { menus } = attendee.parts;
  const { plan, phase } = draw.bracket;
  const format = plan.format === 'sprint' ? 'sprint' : 'ultra';
  if (phase === 'cancelled') return [];
  const change = (after: number | null | 'again'): void => {
    const values = {
      name: draw.nameOf(competitor),
      round: t('bracket.try', { round: number }),
      before: draw.markText(mark),
    };
    const question = (): Question => ({
      title: t('run.correctQuestion'),
      warning:
        after === 'again'
          ? t('run.againWarning', values)
          : t('run.tryWarning', { ...values, after: draw.markText(after) }),
      deed: t(after === 'again' ? 'run.again' : 'run.correct'),
    });
    const send = (): void => {
      // Its page would be about a try that is no more.
      if (after === 'again') menus.close();
      attendee.ask('correctTry', { competitor, number, mark: after });
    };
    askFirst(menus, question, send, { returns: true });
  };
  return [
    [
      button('correct', t(`run.mark.${format}`), () => menus.open(markMenu(attendee, format, change)), {
        icon: 'edit',
      }),
    ],
    [
      button('giveBack', t('run.again'), () => change('again'), { icon: 'ccw' }),
      button('strikeOut', t('run.void'), () => change(null), {
        icon: 'close',
        look: mark === null ? 'disabled' : null,
      }),
    ],
  ];
}

function markMenu(
  attendee: Attendee,
  format: 'sprint' | 'ultra',
  change: (mark: number) => void,
): MenuSource {
  const { menus } = attendee.parts;
  let typed = '';
  const take = (answer: string): string | void => {
    if (markIn(answer, format) === null) return t(`run.badMark.${format}`);
    typed = answer;
  };
  // It is never disabled: a field gives its answer only as the press on this takes the focus from it.
  const save = (): void => {
    const mark = markIn(typed, format);
    if (mark === null) return;
    menus.close();
    change(mark);
  };
  return () =>
    menus.page(
      t('run.correct'),
      [[field('mark', t(`run.mark.${format}`), typed, take)], note(t(`run.badMark.${format}`))],
      [button('saveResult', t('plan.save'), save, { look: 'primary' })],
    );
}
