import { isOn, type TournamentRequests } from '../../protocol/tournaments.ts';
import { EMPTY_SHELF } from '../../store/tournaments/tournament-keeper.ts';
import type { Refusal } from '../core/refusal.ts';
import type { HallOptions } from '../core/services.ts';
import type { Handlers, Person } from '../people/person.ts';
import { Calls } from './calls.ts';
import { Ledger } from './ledger.ts';
import { Noticeboard } from './noticeboard.ts';
import { following, withoutTheDeleted } from './registrar.ts';
import { tournamentRequests } from './requests.ts';
import type { Venue } from './summons.ts';

/** A tournament that nobody has attended for this long pauses: the first to look in next day must not win it by forfeits. */
export const STALE_AFTER = 30 * 60_000;
/** Each change of a name or a look is a write, so they are gathered. */
const FOLLOW_INTERVAL = 2000;

/** A private hall's tournaments, one at a time. A public hall has no host to open one. */
export class Tournaments {
  readonly calls: Calls;
  readonly requests: Handlers<keyof TournamentRequests>;
  private readonly ledger: Ledger;
  private readonly noticeboard: Noticeboard;
  private followAt = 0;
  /** The hall time at which somebody was last there. A screen can keep a hall open for days. */
  private attendedAt: number;

  constructor(
    private readonly venue: Venue,
    private readonly options: HallOptions,
    refuse: (person: Person, refusal: Refusal) => void,
  ) {
    const { context, people } = venue;
    const { shelf = EMPTY_SHELF } = options;
    const ledger = (this.ledger = new Ledger(context, options.code, shelf));
    const calls = (this.calls = new Calls(venue, ledger));
    this.requests = tournamentRequests({ context, people, ledger, calls, refuse });
    this.noticeboard = new Noticeboard(context, () => people.all(), shelf);
    this.noticeboard.show(ledger.stored, false);
    const { latest } = shelf;
    this.attendedAt = context.now() - (latest ? Date.now() - latest.changedAt : 0);
    if (latest) ledger.change(withoutTheDeleted(latest, latest));
  }

  /** The hall must stay open until the store has it all. */
  get isBusy(): boolean {
    return this.ledger.isUnstored;
  }

  greet(person: Person): void {
    this.noticeboard.greet(person);
  }

  /** For when somebody turns out to be another player than they were: they may have deleted that one. */
  recallPlayers(): void {
    const { ledger, options } = this;
    const { tournaments, log } = this.venue.context.services;
    if (!ledger.latest) return;
    tournaments
      .shelfOf(options.code)
      .then((shelf) => {
        if (shelf.latest?.id === ledger.record.id)
          ledger.change(withoutTheDeleted(ledger.record, shelf.latest));
        this.noticeboard.recall(shelf);
      })
      .catch((error: Error) => log.warn({ err: error.message }, "a tournament's players were not read"));
  }

  tick(now: number): void {
    const { ledger } = this;
    if (ledger.latest?.phase === 'running' && now - this.attendedAt > STALE_AFTER)
      ledger.change({ ...ledger.latest, paused: true });
    if (this.venue.people.persons().some(({ link }) => link)) this.attendedAt = now;
    if (now >= this.followAt && ledger.latest && isOn(ledger.latest)) {
      this.followAt = now + FOLLOW_INTERVAL;
      // Of one player's tabs only one is followed, or two looks would take turns.
      const people = new Map(this.venue.people.persons().map((person) => [person.playerHash, person]));
      ledger.change(following(ledger.latest, [...people.values()]));
    }
    this.noticeboard.show(ledger.stored, ledger.isDelayed);
    this.calls.tick(now);
    ledger.tick(now);
  }

  /** Before the seats are cut off: what is being played just now is no result, and is called again. */
  close(): Promise<void> {
    this.calls.closeThose(() => true);
    return this.ledger.close();
  }
}
