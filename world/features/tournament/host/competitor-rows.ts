import { t } from '../../../text/translate.ts';
import { button, slider, type Row } from '../../../ui/menu.ts';
import { askFirst } from '../../../ui/question.ts';
import type { Attendee } from '../attendee.ts';
import type { Draw } from '../draw.ts';

/** What a host can do about one competitor. It is for one opening of their page. */
export function competitorRows(attendee: Attendee, id: number): (draw: Draw) => Row[] {
  const { menus } = attendee.parts;
  const putOut = (out: boolean): void => attendee.ask('disqualify', { competitor: id, out });
  let wantedSeed: number | null = null;

  const seedRows = (draw: Draw): Row[] => {
    const { length } = draw.bracket.competitors;
    const seed = Math.min(length, wantedSeed ?? draw.seedOf(id));
    const move = (): void => (menus.close(), attendee.ask('moveSeed', { competitor: id, seed }));
    const range = { min: 1, max: length, step: 1 };
    return [
      [slider('seed', t('tournament.seed'), range, seed, String, (wanted) => (wantedSeed = wanted))],
      [
        button('moveSeed', t('run.moveSeed'), move, {
          look: seed === draw.seedOf(id) ? 'disabled' : 'primary',
        }),
      ],
    ];
  };

  return (draw) => {
    const takeOff = (): void => (menus.close(), putOut(true));
    if (draw.isGathering)
      return [...seedRows(draw), [button('takeOff', t('run.takeOff'), takeOff, { icon: 'leave' })]];
    if (draw.bracket.phase === 'cancelled') return [];
    if (draw.competitor(id)?.withdrawn)
      return [[button('readmit', t('run.readmit'), () => putOut(false), { icon: 'undo' })]];
    if (!draw.isOn) return [];
    const disqualify = (): void =>
      askFirst(
        menus,
        () => ({
          title: t('run.disqualifyQuestion', { name: draw.nameOf(id) }),
          warning: t('run.disqualifyWarning'),
          deed: t('run.disqualify'),
        }),
        () => putOut(true),
        { returns: true },
      );
    return [[button('disqualify', t('run.disqualify'), disqualify, { icon: 'block' })]];
  };
}
