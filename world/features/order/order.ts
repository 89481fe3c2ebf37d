import type { Rules, Vote } from '../../../server/protocol/entities.ts';
import type { HostLists, Knock, OrderNews } from '../../../server/protocol/order.ts';
import type { Send } from '../../net/socket.ts';
import { t } from '../../text/translate.ts';
import type { Parts } from './parts.ts';

/** What the page knows of how order is kept in its hall, and its way to ask for a change. */
export class Order {
  /** Null in a public hall. */
  rules: Rules | null = null;
  vote: Vote | null = null;
  private hostLists: HostLists | null = null;
  private waiting: readonly Knock[] = [];
  private ballot: OrderNews['ballot'] | null = null;

  constructor(private readonly parts: Pick<Parts, 'connection' | 'spawner' | 'roster' | 'messages'>) {
    const { connection, spawner } = parts;
    spawner.registerPrefab('rules', (rules) => {
      this.rules = rules;
      return { destroy: () => (this.rules = null) };
    });
    spawner.registerPrefab('vote', (vote) => {
      this.vote = vote;
      // The next may have begun while this one still showed its outcome.
      return { destroy: () => this.vote === vote && (this.vote = null) };
    });
    connection.events.on('welcome', () => {
      this.hostLists = this.ballot = null;
      this.waiting = [];
    });
    connection.events.on('ballot', (ballot) => (this.ballot = ballot));
    connection.events.on('hostLists', (lists) => (this.hostLists = lists));
    connection.events.on('knocks', (knocks) => (this.waiting = knocks));
  }

  /** Null for anybody but a host. */
  get lists(): HostLists | null {
    return this.parts.roster.me?.host ? this.hostLists : null;
  }

  get knocks(): readonly Knock[] {
    return this.lists ? this.waiting : [];
  }

  get runningVote(): Vote | null {
    return this.vote?.outcome ? null : this.vote;
  }

  /** The local person's part in the running vote. */
  get say(): 'due' | 'given' | 'none' {
    if (!this.ballot || this.ballot.vote !== this.runningVote?.netId) return 'none';
    return this.ballot.yes === null ? 'due' : 'given';
  }

  /** A request that cannot go says so: a host must not take a hall for locked that is not. */
  readonly ask: Send = (type, payload) => {
    const { connection, messages } = this.parts;
    if (connection.online) connection.send(type, payload);
    else messages.mention(t('link.needed'), 'linkNeeded');
  };
}
