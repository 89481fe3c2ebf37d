import type { Knock } from '../../../../server/protocol/order.ts';
import type { Roster } from '../../../net/entities/roster.ts';
import { t } from '../../../text/translate.ts';
import { button, note, text, type Button, type MenuSource, type Row } from '../../../ui/menu.ts';
import type { Order } from '../order.ts';
import type { Parts } from '../parts.ts';
import { SteadyList } from './steady-list.ts';

/** Told apart from namesakes inside, whom a pest would claim to be. */
export function nameAtDoor(roster: Pick<Roster, 'namerWith'>, knock: Knock, all: readonly Knock[]): string {
  const name = roster.namerWith(all)(knock);
  return knock.device === 'screen' ? t('host.screenName', { name }) : name;
}

export const doorLabel = ({ knocks }: Order): string =>
  t('host.counted', { list: t('host.door'), count: knocks.length });

/** It is for one opening. */
export function doorMenu({ menus, roster }: Pick<Parts, 'menus' | 'roster'>, order: Order): MenuSource {
  const list = new SteadyList<Knock>();
  const answers = new Map<string, 'check' | 'close'>();

  function rowOf(knock: Knock, isWaiting: boolean, all: readonly Knock[]): Row {
    const { tag } = knock;
    const choice = (id: 'letIn' | 'turnAway'): Button => {
      const answer = (): void => {
        answers.set(tag, id === 'letIn' ? 'check' : 'close');
        order.ask('answerKnock', { tag, letIn: id === 'letIn' });
      };
      return button(`${id}.${tag}`, t(`host.${id}`), answer, { look: isWaiting ? null : 'disabled' });
    };
    const icon = isWaiting ? 'door' : (answers.get(tag) ?? 'leave');
    const tone = isWaiting ? 'bright' : icon === 'check' ? 'good' : 'soft';
    const who = text(nameAtDoor(roster, knock, all), { align: 'left', weight: 2, icon, tone });
    return [who, choice('letIn'), choice('turnAway')];
  }

  return () => {
    const entries = list.follow(order.knocks);
    const all = entries.map(({ entry }) => entry);
    const rows = entries.map(({ entry, isListed }) => rowOf(entry, isListed, all));
    const about = note(t(rows.length > 0 ? 'host.doorNote' : 'host.nobodyKnocks'));
    // The focus falls to it from a row that has been answered, and not to the next person's.
    const done = button('done', t('order.done'), menus.close, { look: 'primary' });
    return { ...menus.page(t('host.doorTitle'), [...rows, about], [done]), keepsSize: true };
  };
}

export const doorLink = (parts: Pick<Parts, 'menus' | 'roster'>, order: Order): Button =>
  parts.menus.link('door', doorLabel(order), doorMenu(parts, order), 'door');
