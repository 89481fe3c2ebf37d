import type { Player } from '../../../../server/protocol/entities.ts';
import { t } from '../../../text/translate.ts';
import type { Row } from '../../../ui/menu.ts';
import type { Order } from '../order.ts';
import type { Parts } from '../parts.ts';
import { cardRows } from './card-rows.ts';
import { tellOfChanges } from './change-notices.ts';
import { ringDoorbell } from './doorbell.ts';
import { doorLink } from './door-menu.ts';
import { hostMenu } from './host-menu.ts';

/** All that a host has. Gives the rows for a person's card. */
export function addHosting(parts: Parts, order: Order): (player: Player) => Row[] {
  const { menus } = parts;
  const menu = hostMenu(parts, order);
  menus.main.add('people', () => order.lists !== null && [menus.link('host', t('host.menu'), menu, 'crown')]);
  menus.main.add('people', () => order.knocks.length > 0 && [doorLink(parts, order)]);
  ringDoorbell(parts, order);
  tellOfChanges(parts, order);
  return (player) => cardRows(parts, order, player);
}
