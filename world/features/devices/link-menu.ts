import { whyNot } from '../../net/refusals.ts';
import { formatTime } from '../../text/format.ts';
import { translatedName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { button, figure, note, text, type Menu, type Row } from '../../ui/menu.ts';
import type { LinkAttempt } from './link-attempt.ts';

type Step = Pick<Menu, 'header' | 'rows' | 'footer'>;

function stepOf(attempt: LinkAttempt, leave: () => void): Step {
  const { link, end, timeLeft } = attempt;
  const wayOut = (label: string): Row => [button('done', label, leave, { look: 'primary' })];
  // Not in the footer, where the second of two presses on Show a code would land.
  const header = [button('back', t('menu.cancel'), leave, { icon: 'close' })];
  const left = note(t('linking.timeLeft', { time: formatTime(timeLeft, 0) }));
  if (link.state === 'open') {
    const code = figure(t('linking.code'), link.code.replace(/\d{4}/, '$& '), { isHeadline: true });
    return { rows: [[code], [text(t('linking.howToEnter'))], left], header };
  }
  if (link.state !== 'entered' || !link.other) {
    const outcome = link.state === 'linked' ? 'linked' : link.state === 'refused' ? 'refused' : 'over';
    return {
      rows: [[text(t(`linking.${outcome}`), { tone: outcome === 'linked' ? 'good' : 'warning' })]],
      footer: [wayOut(t('menu.ok'))],
    };
  }
  const { device, check } = link.other;
  const who = { name: translatedName(link.other), device: t(`device.${device}`) };
  const number = [figure(t('linking.check'), String(check), { isHeadline: true })];
  if (end === 'entered')
    return {
      rows: [number, [text(t('linking.confirmThere', who))], note(t('linking.onlyYours'), 'warning'), left],
      header,
    };
  // The question comes unasked, so whatever was about to be pressed says no.
  const answers = [
    ...wayOut(t('linking.no')),
    button('confirm', t('linking.yes'), () => attempt.answer(true), { icon: 'link' }),
  ];
  return {
    rows: [number, [text(t('linking.question', who))], note(t('linking.warning'), 'warning')],
    footer: [answers],
  };
}

/** `leave` says no, if the code is still on. */
export function linkMenu(attempt: LinkAttempt, leave: () => void): Menu {
  const { rows, ...step } = stepOf(attempt, leave);
  const fault = attempt.isOn && attempt.error ? note(whyNot(attempt.error), 'warning') : null;
  return { title: t('linking.title'), back: leave, rows: [...rows, fault], ...step, keepsSize: true };
}
