import { element, setText } from '../../../page/elements.ts';
import { onLanguageChange, t } from '../../../text/translate.ts';
import type { MenuSource } from '../../../ui/menu.ts';
import { LONG_NOTICE } from '../../../ui/messages.ts';
import { barButton } from '../../../ui/bar-button.ts';
import './doorbell.css';
import type { Order } from '../order.ts';
import type { Parts } from '../parts.ts';
import { doorLabel, doorMenu, nameAtDoor } from './door-menu.ts';

/** However many knock, it rings no more often than this. */
const QUIET_TIME = 5000;

/** Tells a host of each knock, by a notice, a sound, the tab's title and a button in the bar. */
export function ringDoorbell(parts: Parts, order: Order): void {
  const { connection, roster, controls, director, menus, messages, title, sound } = parts;
  let menu: MenuSource | null = null;
  const button = barButton('door-button', 'door', () => {
    if (!menu || !menus.isOpen(menu)) menu = doorMenu(parts, order);
    director.openInstead(menu);
    follow();
  });
  let heard: readonly string[] = [];
  let rungAt = -Infinity;

  function follow(): void {
    const { knocks } = order;
    if (knocks.length + heard.length === 0) return;
    const waiting = knocks.map(({ tag, name }) => `${tag} ${name}`);
    const isNew = waiting.some((knock) => !heard.includes(knock));
    const isFewer = knocks.length < heard.length;
    heard = waiting;
    setText(button.querySelector('span')!, doorLabel(order));
    if (knocks.length === 0) button.remove();
    else if (!button.isConnected) element('#stats').after(button);
    // In a small window a notice moves the menu as it comes and goes, and the door's rows must stay put.
    const isAtDoor = menus.driver.menu?.title === t('host.doorTitle');
    if (isNew && !isAtDoor) {
      const values = { name: nameAtDoor(roster, knocks[0], knocks), count: knocks.length };
      // Only a pointer has the button in the bar to remind them.
      const life = controls.family === 'keyboard' ? undefined : LONG_NOTICE;
      messages.mention(t(knocks.length > 1 ? 'host.knocks' : 'host.knock', values), 'knock', life);
    } else if (isAtDoor || isFewer) messages.notices.remove('knock');
    if (isNew && performance.now() - rungAt >= QUIET_TIME) {
      rungAt = performance.now();
      sound.cue('start');
    }
    title.update();
  }

  title.calls.push(() => (order.knocks.length > 0 ? 'title.knock' : null));
  connection.events.on('knocks', follow);
  // Being a host, or being in this hall at all, ends with a patch.
  connection.events.on('state', () => order.knocks.length !== heard.length && follow());
  menus.driver.events.on('deed', follow);
  onLanguageChange(follow);
  follow();
}
