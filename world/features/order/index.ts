import type { Player } from '../../../server/protocol/entities.ts';
import type { Row } from '../../ui/menu.ts';
import type { Company } from '../company/index.ts';
import { Order } from './order.ts';
import type { Parts } from './parts.ts';
import { tellStanding } from './standing-notices.ts';
import { Voting } from './voting.ts';

/** Keeping order: a private hall's hosts do it, and a public hall votes. */
export function addOrder(parts: Parts, company: Company): void {
  const order = new Order(parts);
  const voting = new Voting(parts, order);
  tellStanding(parts, order);

  let hostRows: (player: Player) => Row[] = () => [];
  let loading: Promise<void> | null = null;
  // Few visitors ever host. A load that fails is tried again when the hall next briefs its host.
  parts.connection.events.on('hostLists', () => {
    loading ??= import(/* webpackChunkName: "host" */ './host/hosting.ts').then(
      ({ addHosting }) => void (hostRows = addHosting(parts, order)),
      () => void (loading = null),
    );
  });
  company.cards.add('order', (player) => (order.rules ? hostRows(player) : voting.cardRows(player)));
}
