import { MODES } from '../../../engine/modes.ts';
import { keyOfTry, type Try } from '../../protocol/tournaments.ts';
import { DEFAULT_CHOICE, type Choice } from '../../protocol/vocabulary.ts';
import type { Share } from '../../shares/shares.ts';
import { isBot } from '../core/context.ts';
import type { Referee } from '../referee/referee.ts';
import type { Outcome } from '../seats/board-writer.ts';
import type { Seat } from '../seats/seat.ts';
import { newId, type Ledger } from './ledger.ts';
import { afterComing, afterMissing, triesDue, withTry } from './results.ts';
import type { Bout, Venue } from './summons.ts';

/** A sprint has no end of its own, and everybody else is waiting. */
export const LONGEST_TRY = 10 * 60_000;

/** Null where a table would not take it either. */
function markOf({ sitter }: Seat, { game, unranked }: Referee, outcome: Outcome): number | null {
  if (unranked && !isBot(sitter)) return null;
  if (MODES[game.options.mode].rankedBy === 'score') return game.tally.score;
  return outcome === 'finished' ? game.time : null;
}

/** One try of a contest at a cabinet. */
export class TryBout implements Bout {
  readonly heading: Bout['heading'];
  readonly competitors: readonly number[];
  isOver = false;
  private readonly choice: Choice;
  private playing: { readonly seat: Seat; readonly referee: Referee; readonly share: Share } | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly ledger: Ledger,
    private readonly which: Pick<Try, 'competitor' | 'number'>,
  ) {
    this.heading = { fixture: 0, part: '', round: which.number, toFinal: 0, match: 0 };
    this.competitors = [which.competitor];
    this.choice = { ...DEFAULT_CHOICE, mode: ledger.record.plan.format as Choice['mode'] };
  }

  get isDue(): boolean {
    const { record } = this.ledger;
    const isMade = record.tries.some((one) => keyOfTry(one) === keyOfTry(this.which));
    return !isMade && triesDue(record).some(({ competitor }) => competitor === this.which.competitor);
  }

  admit(seat: Seat): void {
    this.venue.matches.leave(seat);
    seat.choose(this.choice);
  }

  has({ board }: Seat): boolean {
    return board.match === 0;
  }

  begin([seat]: readonly Seat[], share: Share): void {
    const seed = this.ledger.record.gameSeeds[this.which.number - 1];
    seat.start(this.choice, { seed, handling: seat.sitter.handling });
    this.playing = { seat, referee: seat.referee!, share };
  }

  canGoOn(): boolean {
    const { seat, referee } = this.playing ?? {};
    if (seat?.running && seat.running === referee && referee.game.time >= LONGEST_TRY) seat.end('stopped');
    // One link that goes may be a way out of a bad try. All of several is an outage.
    const people = this.venue.people.persons();
    return people.length < 2 || people.some(({ link }) => link);
  }

  /** Whether this game was its try. */
  gameEnded(referee: Referee, outcome: Outcome): boolean {
    if (this.playing?.referee !== referee) return false;
    if (this.isOver) return true;
    const { ledger, which } = this;
    const { seat, share } = this.playing;
    const { game, log } = referee;
    const isKept = game.time > 0 && share.spend('storedGames') && share.spend('storedInputs', log.length);
    const replayId = isKept ? newId() : null;
    if (replayId)
      ledger.addReplay({
        id: replayId,
        competitor: which.competitor,
        game: { options: game.options, log, time: game.time },
      });
    this.isOver = true;
    const made: Try = { ...which, mark: markOf(seat, referee, outcome), decision: 'played', replayId };
    ledger.change(withTry(afterComing(ledger.record, this.competitors), made));
    return true;
  }

  forfeit(): void {
    const { ledger, which } = this;
    this.isOver = true;
    const missed: Try = { ...which, mark: null, decision: 'noShow', replayId: null };
    ledger.change(withTry(afterMissing(ledger.record, which.competitor), missed));
  }

  close(): void {
    this.isOver = true;
    const { seat, referee } = this.playing ?? {};
    if (seat && seat.running === referee) seat.end('stopped');
  }
}
