import type { Rules } from '../../protocol/entities.ts';
import { CLOSE_CODES } from '../../protocol/messages.ts';
import type { HallContext } from '../core/context.ts';
import type { Admission, HallOptions, Ticket } from '../core/services.ts';
import type { People } from '../people/people.ts';
import type { Handlers, Person } from '../people/person.ts';
import { Door, type Expel } from './door.ts';
import { hostRequests, type HostRequest } from './host-requests.ts';
import { Knocks } from './knocks.ts';
import { inherited, isOn, shown } from './lists.ts';
import { Rulebook } from './rulebook.ts';

/** Keeps a hall in line with what its hosts have decided, and them informed. A public hall has no host to decide. */
export class Hosting {
  readonly rulebook: Rulebook;
  readonly door: Door;
  readonly requests: Handlers<HostRequest>;
  private readonly knocks: Knocks;
  private readonly switches: Rules | null;
  private announced: { readonly code: string; readonly isDelayed: boolean };

  constructor(
    private readonly context: HallContext,
    private readonly options: HallOptions,
    private readonly people: People,
    private readonly expel: Expel,
    ratedSetOf: (person: Person) => object | undefined,
  ) {
    const rulebook = (this.rulebook = new Rulebook(context, options, () => this.announceStorage()));
    const knocks = (this.knocks = new Knocks(context, () => this.announceKnocks()));
    const door = (this.door = new Door(rulebook, people, knocks, expel));
    const enforce = (): void => this.enforce();
    this.requests = hostRequests({
      rulebook,
      people,
      door,
      knocks,
      expel,
      enforce,
      ratedSetOf,
      newCode: context.newCode,
    });
    this.announced = { code: rulebook.shownCode, isDelayed: false };
    this.switches = options.private
      ? context.entities.spawn('rules', null, (switches) => this.showOn(switches))
      : null;
  }

  /** The hall must stay open: somebody waits at its door, or its rules are not stored yet. */
  get isBusy(): boolean {
    return this.knocks.isAnybodyWaiting || this.rulebook.isUnstored;
  }

  /** For somebody whom the lock keeps out. */
  hearKnock(ticket: Ticket): Admission {
    const answer = this.knocks.hear(ticket);
    return answer === 'knocked' && !this.hosts.some(({ link }) => link) ? 'noHost' : answer;
  }

  /** Whatever hosts have decided of a player holds for the one into whom they have been merged. */
  recognise(ticket: Ticket): void {
    const { playerHash, identity } = ticket;
    if (!identity?.formerHashes.length) return;
    const changes = inherited(this.rulebook.rules, playerHash, identity.formerHashes);
    if (Object.keys(changes).length > 0) this.rulebook.change(changes);
    if (this.door.objection(ticket) === 'removed')
      for (const tab of this.people.tabsOf(playerHash)) this.expel(tab, CLOSE_CODES.removed);
    this.enforce();
  }

  /** Somebody who has come into a private hall has a row in its tables. */
  enrol({ deviceHash, share }: Person): void {
    if (!this.options.private || !share.spend('hallPeople')) return;
    const { scores, log } = this.context.services;
    scores.halls
      .welcome(this.options.code, deviceHash)
      // Only the message: PostgreSQL's details may quote the hall's code.
      .catch((error: Error) =>
        log.warn({ err: error.message }, 'an arrival in a private hall was not stored'),
      );
  }

  greet(person: Person): void {
    this.rank(person);
    if (person.player.host) this.brief(person);
  }

  tick(now: number): void {
    this.knocks.expire(now);
    this.rulebook.tick(now);
  }

  private get hosts(): Person[] {
    return this.people.persons().filter(({ player }) => player.host);
  }

  private enforce(): void {
    if (this.switches) this.showOn(this.switches);
    for (const person of this.people.persons()) this.greet(person);
  }

  private showOn(switches: Rules): void {
    const { locked, allMuted, houseBots, voicesOnStream } = this.rulebook.rules;
    switches.assign({ locked, allMuted, houseBots, voicesOnStream });
  }

  private rank({ player, playerHash, isOwner }: Person): void {
    const { coHosts, muted, allMuted } = this.rulebook.rules;
    player.host = isOwner || isOn(coHosts, playerHash);
    if (player.host) player.muted = '';
    else player.muted = isOn(muted, playerHash) ? 'byName' : allMuted ? 'withAll' : '';
  }

  private brief({ send, isOwner }: Person): void {
    const { rules, isDelayed } = this.rulebook;
    const lists = { coHosts: shown(rules.coHosts), muted: shown(rules.muted), removed: shown(rules.removed) };
    send('hostLists', { ...lists, isOwner, isUnstored: isDelayed });
    send('knocks', this.knocks.list);
  }

  private announceKnocks(): void {
    for (const host of this.hosts) host.send('knocks', this.knocks.list);
  }

  private announceStorage(): void {
    const { shownCode: code, isDelayed } = this.rulebook;
    if (code !== this.announced.code) this.context.broadcast('invite', { hall: code });
    if (isDelayed !== this.announced.isDelayed) for (const host of this.hosts) this.brief(host);
    this.announced = { code, isDelayed };
  }
}
