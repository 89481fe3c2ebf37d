import { CABINETS } from '../../protocol/limits.ts';
import { isContest } from '../../protocol/tournaments.ts';
import { tagOf } from '../../store/tag.ts';
import { progressOf } from '../../tournament/fixtures.ts';
import { entryOf, type Entry } from '../../tournament/record.ts';
import { isBot } from '../core/context.ts';
import type { Referee } from '../referee/referee.ts';
import type { Outcome } from '../seats/board-writer.ts';
import type { Seat } from '../seats/seat.ts';
import type { Ledger } from './ledger.ts';
import { triesDue } from './results.ts';
import { SetBout } from './set-bout.ts';
import { Summons, type Bout, type Moment, type Venue } from './summons.ts';
import { TryBout } from './try-bout.ts';

const MIDDLE = (CABINETS - 1) / 2;
const SINGLES = Array.from({ length: CABINETS }, (_, cabinet) => [cabinet]);
/** Fixed, so that four sets always fit. */
const PAIRS = Array.from({ length: CABINETS / 2 }, (_, pair) => [2 * pair, 2 * pair + 1]);
const MIDDLE_PAIR = [Math.floor(MIDDLE), Math.ceil(MIDDLE)];

/** Decides who is called next, and to which cabinets. Nobody has two calls at once. */
export class Calls {
  readonly open = new Set<Summons>();

  constructor(
    private readonly venue: Venue,
    private readonly ledger: Ledger,
  ) {}

  holds(seat: Seat): boolean {
    return [...this.open].some(({ seats }) => seats.includes(seat));
  }

  /** Whether that game was a contest's. */
  gameEnded(referee: Referee, outcome: Outcome): boolean {
    return [...this.open].some(({ bout }) => bout instanceof TryBout && bout.gameEnded(referee, outcome));
  }

  tick(now: number): void {
    const { ledger } = this;
    if (!ledger.latest) return;
    this.dropOutdated();
    const { paused, plan } = ledger.record;
    // People wander off in a break, so whoever was called is called afresh after it.
    if (paused) this.closeThose(({ hasBegun }) => !hasBegun);
    const witness = this.venue.people.persons().find(({ link }) => link);
    const share = (!paused && !ledger.isDelayed && witness?.share) || null;
    const moment: Moment = { now, share, wait: plan.wait * 1000 };
    this.closeThose((summons) => !summons.tick(moment));
    // Whoever is called has been told by the bracket why.
    if (!share || ledger.isUnstored || ledger.record.phase !== 'running') return;
    for (const summons of isContest(plan.format) ? this.callTries() : this.callSets()) summons.tick(moment);
  }

  /** After a change that no bout made: a correction, a withdrawal or the end. */
  dropOutdated(): void {
    const { phase, entries } = this.ledger.record;
    this.closeThose(
      (summons) =>
        !summons.bout.isOver &&
        (phase !== 'running' || !summons.bout.isDue || !(summons.hasBegun || summons.isFor(entries))),
    );
  }

  closeThose(isDone: (summons: Summons) => boolean): void {
    for (const summons of this.open) {
      if (!isDone(summons)) continue;
      summons.close();
      this.open.delete(summons);
    }
  }

  private isCalled(competitor: number | null): boolean {
    return [...this.open].some(({ bout }) => bout.competitors.includes(competitor!));
  }

  private *callSets(): Generator<Summons> {
    for (const fixture of progressOf(this.ledger.record).fixtures) {
      if (this.open.size === PAIRS.length) return;
      if (fixture.state !== 'ready' || fixture.sides.some((side) => this.isCalled(side))) continue;
      const places = fixture.toFinal === 0 ? [MIDDLE_PAIR] : PAIRS;
      yield* this.call(fixture.sides, places, () => new SetBout(this.venue, this.ledger, fixture));
    }
  }

  private *callTries(): Generator<Summons> {
    const { venue, ledger } = this;
    if (this.open.size === CABINETS) return;
    const next = triesDue(ledger.record)
      .filter(({ competitor }) => !this.isCalled(competitor))
      .slice(0, CABINETS - this.open.size);
    // Those who sit already choose first, and so keep their cabinets.
    const sits = (competitor: number): number =>
      Number(
        [...venue.cabinets.seats.values()].some((seat) =>
          this.isTheirs(seat, entryOf(ledger.record, competitor)!),
        ),
      );
    for (const which of next.sort((a, b) => sits(b.competitor) - sits(a.competitor)))
      yield* this.call([which.competitor], SINGLES, () => new TryBout(venue, ledger, which));
  }

  /** At the place where it disturbs least, and of those the nearest to the middle. */
  private *call(
    competitors: readonly (number | null)[],
    places: readonly number[][],
    newBout: () => Bout,
  ): Generator<Summons> {
    const entries = competitors.map((id) => entryOf(this.ledger.record, id)!);
    const costOf = (place: number[]): number =>
      place.reduce(
        (sum, cabinet, side) =>
          sum + CABINETS * this.disturbance(cabinet, entries[side]) + Math.abs(cabinet - MIDDLE),
        0,
      );
    const [place] = places
      .filter((cabinets) => !cabinets.some((cabinet) => this.venue.cabinets.kept.has(cabinet)))
      .sort((a, b) => costOf(a) - costOf(b));
    if (!place) return;
    const summons = new Summons(this.venue, newBout(), entries, place);
    this.open.add(summons);
    yield summons;
  }

  private disturbance(cabinet: number, entry: Entry): number {
    const seat = this.venue.cabinets.at(cabinet);
    if (!seat) return 0;
    if (this.isTheirs(seat, entry)) return -1;
    if (this.venue.matches.isInSet(seat)) return 4;
    return isBot(seat.sitter) ? 0 : seat.running ? 4 : 1;
  }

  private isTheirs({ sitter }: Seat, { playerHash }: Entry): boolean {
    return playerHash !== null && sitter.player.tag === tagOf(playerHash);
  }
}
