import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type {
  KeptRound,
  NewReplay,
  Shelf,
  TournamentChange,
} from '../../store/tournaments/tournament-keeper.ts';
import type { TournamentRecord } from '../../tournament/record.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { finishedSet } from './finished-set.ts';

const OFFER_AGAIN_AFTER = 1000;

export const newId = (): string => randomBytes(12).toString('hex');

/** A hall's latest tournament. A change holds at once, and is offered to the store until the store has it. */
export class Ledger {
  latest: TournamentRecord | null;
  /** Only this is shown, so that nobody is told of a result that a crash could take back. */
  stored: TournamentRecord | null;
  /** The store has refused the last offer. */
  isDelayed = false;
  /** Of the sets that are under way. */
  private rounds: readonly KeptRound[];
  private unsent: Omit<TournamentChange, 'record'> = { rounds: [], replays: [] };
  private offering: Promise<void> | null = null;
  private offerAgainAt = 0;

  constructor(
    private readonly context: Pick<HallContext, 'services' | 'now'>,
    private readonly hallId: string,
    shelf: Shelf,
  ) {
    this.latest = this.stored = shelf.latest;
    this.rounds = shelf.rounds;
  }

  /** For what needs a tournament. */
  get record(): TournamentRecord {
    if (!this.latest) throw new Refusal('this hall has no tournament', 'tournamentClosed');
    return this.latest;
  }

  get isUnstored(): boolean {
    return this.latest !== this.stored;
  }

  /** However a set comes to be decided, its rounds become its replay in the same change. */
  change(record: TournamentRecord): void {
    if (isDeepStrictEqual(record, this.latest)) return;
    this.latest = { ...record, revision: record.revision + 1, changedAt: Date.now() };
    for (const id of new Set(this.rounds.map(({ replayId }) => replayId))) {
      const [fixture, result] = Object.entries(record.results).find(([, one]) => one?.replayId === id) ?? [];
      if (result && !result.decision && record.phase === 'running') continue;
      if (result?.decision)
        this.addReplay({ id, set: finishedSet(record, Number(fixture), this.roundsOf(id)) });
      this.rounds = this.rounds.filter(({ replayId }) => replayId !== id);
    }
  }

  roundsOf(id: string | null | undefined): KeptRound[] {
    return this.rounds.filter(({ replayId }) => replayId === id);
  }

  // These two are stored with the change that follows them.

  addRound(round: KeptRound): void {
    this.rounds = [...this.rounds, round];
    this.unsent = { ...this.unsent, rounds: [...this.unsent.rounds, round] };
  }

  addReplay(replay: NewReplay): void {
    this.unsent = { ...this.unsent, replays: [...this.unsent.replays, replay] };
  }

  /** Offers wait for the tick, so that a set's last round is never stored without its result. */
  tick(now: number): void {
    if (now >= this.offerAgainAt) void this.offer();
  }

  /** Resolves after one last try. */
  async close(): Promise<void> {
    await this.offering;
    await this.offer();
  }

  private offer(): Promise<void> | null {
    if (this.isUnstored) this.offering ??= this.store(this.record).finally(() => (this.offering = null));
    return this.offering;
  }

  private async store(record: TournamentRecord): Promise<void> {
    const { services, now } = this.context;
    const { rounds, replays } = this.unsent;
    try {
      await services.tournaments.keep(this.hallId, { record, rounds, replays });
      this.unsent = {
        rounds: this.unsent.rounds.slice(rounds.length),
        replays: this.unsent.replays.slice(replays.length),
      };
      this.stored = record;
      this.isDelayed = false;
    } catch (error) {
      // Only the message: PostgreSQL's details may quote the hall's code.
      services.log.warn({ err: (error as Error).message }, 'a tournament is waiting for the database');
      this.offerAgainAt = now() + OFFER_AGAIN_AFTER;
      this.isDelayed = true;
    }
  }
}
