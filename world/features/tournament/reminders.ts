import { element, setText } from '../../page/elements.ts';
import { t } from '../../text/translate.ts';
import { barButton } from '../../ui/bar-button.ts';
import type { MenuSource } from '../../ui/menu.ts';
import type { Attendee } from './attendee.ts';
import { standingOf } from './words.ts';

/** Working it out reads the whole draw, which is too much for each frame. */
const LINE_LIFE = 500;

/** While a tournament is on: a short way to its menu, and a line that tells a competitor who walks what comes next. */
export function keepInSight(attendee: Attendee, menu: MenuSource): void {
  const { director, eachFrame, hints, menus } = attendee.parts;
  const isOn = (): boolean => attendee.draw?.isOn ?? false;
  const button = barButton('tournament-button', 'flag', () => director.openInstead(menu));
  eachFrame.on('show', () => {
    if (!isOn()) return button.remove();
    setText(button.querySelector('span')!, t('tournament.menu'));
    if (!button.isConnected) element('#stats').after(button);
  });
  menus.main.shortcuts.push(
    () =>
      isOn() && {
        ...menus.link('tournament', t('tournament.menu'), menu, 'flag'),
        shape: 'mark',
        weight: 0.01,
      },
  );

  let line = { text: '', at: -Infinity };
  const ownLine = (): string => {
    const { draw, called } = attendee;
    const isShown = draw?.bracket.phase === 'running' && director.activity === director.walking;
    if (!isShown || called || menus.hasControls || !draw.own) return '';
    const now = performance.now();
    if (now - line.at < LINE_LIFE) return line.text;
    const paused = draw.bracket.paused ? ` · ${t('tournament.paused')}` : '';
    line = { text: standingOf(draw) + paused, at: now };
    return line.text;
  };
  const others = hints.status;
  hints.status = () => others() || ownLine();
}
