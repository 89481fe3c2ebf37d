import type { MatchSet } from '../../protocol/entities.ts';
import { DEFAULT_TERMS } from '../../protocol/terms.ts';
import type { Fixture } from '../../protocol/tournaments.ts';
import type { Device } from '../../protocol/vocabulary.ts';
import type { Share } from '../../shares/shares.ts';
import type { KeptRound } from '../../store/tournaments/tournament-keeper.ts';
import { progressOf, UNPLAYED } from '../../tournament/fixtures.ts';
import type { Pair, Result } from '../../tournament/record.ts';
import type { Lobby } from '../matches/lobby.ts';
import type { Round } from '../matches/round.ts';
import type { Recorder } from '../matches/running-set.ts';
import { inputsOfRound } from '../matches/set-recorder.ts';
import { Person } from '../people/person.ts';
import { MAX_LOG_LENGTH } from '../referee/referee.ts';
import type { Seat } from '../seats/seat.ts';
import { newId, type Ledger } from './ledger.ts';
import { afterComing, afterNoShow, withResult } from './results.ts';
import type { Bout, Venue } from './summons.ts';

const inputsOf = ({ boards, attacks }: KeptRound): number =>
  inputsOfRound(
    boards.map(({ replay }) => replay),
    attacks,
  );

function keptRound({ parts, attacks }: Round, replayId: string, number: number): KeptRound {
  const boards = parts.map(({ seat: { sitter }, place, referee: { game, log, analyst } }) => ({
    place,
    replay: { options: game.options, log, time: game.time },
    effort: analyst.effort,
    lines: game.tally.lines,
    device: sitter.player.device as Device,
    deviceHash: sitter instanceof Person ? sitter.deviceHash : null,
  }));
  return { replayId, number, attacks, boards };
}

/** A fixture at the cabinets. Each round goes into the ledger as it ends, and a set that was broken off goes on from there. */
export class SetBout implements Bout, Recorder {
  readonly heading: Bout['heading'];
  readonly competitors: Pair;
  isOver = false;
  private isBrokenOff = false;
  private readonly lobby: Lobby;
  private playing: { readonly seats: readonly Seat[]; readonly share: Share } | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly ledger: Ledger,
    private readonly fixture: Fixture,
  ) {
    const { id, part, round, toFinal, firstTo, sides } = fixture;
    this.lobby = venue.matches.openOfficial({
      ...DEFAULT_TERMS,
      rules: ledger.record.plan.rules,
      firstTo,
      open: false,
    });
    this.heading = { fixture: id, part, round, toFinal, match: this.lobby.match.netId };
    this.competitors = sides as Pair;
  }

  get isDue(): boolean {
    const now: Fixture | undefined = progressOf(this.ledger.record).fixtures[this.fixture.id - 1];
    return (
      now?.state === 'ready' &&
      now.toFinal === this.fixture.toFinal &&
      `${now.sides}` === `${this.competitors}`
    );
  }

  admit(seat: Seat): void {
    this.venue.matches.join(seat, this.lobby);
    seat.board.ready = true;
  }

  has(seat: Seat): boolean {
    return this.venue.matches.of(seat) === this.lobby;
  }

  begin(seats: readonly Seat[], share: Share): void {
    const { ledger } = this;
    const { wins, rounds, replayId } = this.soFar;
    const showings = ledger.roundsOf(replayId).flatMap(({ number, boards }) =>
      boards.map(({ place, effort: { time, pieces, attack, dug } }, contender) => ({
        round: number,
        contender,
        place,
        time,
        pieces,
        attack,
        dug,
      })),
    );
    this.playing = { seats, share };
    ledger.change(afterComing(ledger.record, this.competitors));
    this.lobby.beginOfficial(this, { wins, rounds, showings, isHeld: () => ledger.record.paused });
  }

  /** A break ends it once its players have seen how their round went. If both links go, the fault is hardly theirs. */
  canGoOn(now: number): boolean {
    const set = this.lobby.running?.entity;
    if (this.ledger.record.paused && set?.phase === 'breather' && now >= set.nextRoundAt) return false;
    return !this.isBrokenOff && !this.playing?.seats.every(({ sitter }) => sitter.link === null);
  }

  forfeit(absent: readonly number[]): void {
    this.isOver = true;
    this.ledger.change(afterNoShow(this.ledger.record, this.fixture.id, absent));
  }

  close(): void {
    this.isOver = true;
    this.venue.matches.dissolve(this.lobby);
  }

  add(round: Round): void {
    if (this.isOver) return;
    const { ledger, soFar } = this;
    const kept = keptRound(round, soFar.replayId ?? newId(), soFar.rounds + 1);
    const isKept = this.hasRoomFor(kept);
    if (isKept) ledger.addRound(kept);
    const [left, right] = soFar.wins.map((wins, side) => wins + Number(kept.boards[side].place === 1));
    const replayId = isKept ? kept.replayId : soFar.replayId;
    ledger.change(
      withResult(ledger.record, this.fixture.id, { wins: [left, right], rounds: kept.number, replayId }),
    );
  }

  store({ contenders }: MatchSet): void {
    if (this.isOver) return;
    // Once a break has been called, walking off costs the round at most.
    this.isBrokenOff = this.ledger.record.paused && Math.max(...this.soFar.wins) < this.fixture.firstTo;
    if (this.isBrokenOff) return;
    const side = contenders.findIndex(({ place }) => place === 1);
    // Both have sat it out.
    if (side < 0) return this.forfeit(this.competitors);
    this.isOver = true;
    const decision = contenders.some(({ gone }) => gone) ? 'forfeit' : 'played';
    this.ledger.change(
      withResult(this.ledger.record, this.fixture.id, { decision, winner: this.competitors[side] }),
    );
  }

  private get soFar(): Omit<Result, 'sides'> {
    return this.ledger.record.results[this.fixture.id] ?? UNPLAYED;
  }

  /** A replay has the first rounds that fit in a file which can be opened again, and in its player's share. */
  private hasRoomFor(round: KeptRound): boolean {
    const { share } = this.playing!;
    const before = this.ledger.roundsOf(round.replayId);
    const inputs = [...before, round].reduce((sum, one) => sum + inputsOf(one), 0);
    if (before.length < round.number - 1 || inputs > MAX_LOG_LENGTH) return false;
    return (before.length > 0 || share.spend('storedGames')) && share.spend('storedInputs', inputsOf(round));
  }
}
