import type { BotLevel } from '../../../engine/brain/ladder.ts';
import { unpackInput } from '../../../engine/input.ts';
import type { Totals } from '../../../engine/rates.ts';
import { hasWonSet, MOST_ROUNDS, sidesOf } from '../../../engine/sets.ts';
import { levelAtStake } from '../../protocol/bots.ts';
import { Contender, Showing, type MatchSet } from '../../protocol/entities.ts';
import { BREATHER, ROUND_HOLD } from '../../protocol/limits.ts';
import { ratedEntrantOf, whyUnrated } from '../../protocol/ratings.ts';
import { speedCapOf, type Terms } from '../../protocol/terms.ts';
import type { Choice } from '../../protocol/vocabulary.ts';
import { isBot, type HallContext } from '../core/context.ts';
import type { Seat } from '../seats/seat.ts';
import { Round, type Part } from './round.ts';

/** Of game time, in whole rounds without a press. Without this, two empty chairs could hold cabinets for hours. */
const SAT_OUT_AFTER = 60_000;

export const versusBy = ({ rules }: Pick<Terms, 'rules'>): Choice => ({
  mode: 'versus',
  rules,
  startLevel: 1,
  vm: false,
});

export const isRated = (terms: Terms, seats: readonly Seat[]): boolean =>
  !whyUnrated(
    terms,
    seats.map(({ board, sitter }) => ratedEntrantOf(board, sitter.player)),
  );

/** Hears how a set goes. */
export interface Recorder {
  /** For a rated set that is beginning. */
  notePlayers?(): void;
  add(round: Round): void;
  store(entity: MatchSet, terms: Terms, beaten: BotLevel | null): void;
}

/** Of a tournament's set, which may have been begun before, is never rated, and is played out even by bots alone. */
export interface Official {
  /** In the seats' order. */
  readonly wins: readonly number[];
  readonly rounds: number;
  readonly showings: readonly Pick<Showing, 'round' | 'contender' | 'place' | keyof Totals>[];
  /** No round begins while it is. */
  isHeld(): boolean;
}

interface Member {
  readonly seat: Seat;
  readonly contender: Contender;
  readonly team: number;
  idleFor: number;
}

const winsOf = (side: readonly Member[]): number => Math.max(...side.map(({ contender }) => contender.wins));

/** Rounds, one after another, until a side has won enough of them. */
export class RunningSet {
  readonly entity: MatchSet;
  private readonly members: readonly Member[];
  /** Those who have gone, the first first. */
  private readonly leavers: Member[] = [];
  private round: Round | null = null;
  /** The rung that its person would have beaten by winning it. */
  private readonly atStake: BotLevel | null;

  /** The seats are in the cabinets' order. */
  constructor(
    private readonly context: Omit<HallContext, 'services'>,
    match: number,
    private readonly terms: Terms,
    seats: readonly Seat[],
    private readonly recorder: Recorder,
    private readonly official?: Official,
  ) {
    this.members = seats.map((seat, index) => {
      const wins = (seat.board.wins = official?.wins[index] ?? 0);
      const { netId: player, name, tag, device } = seat.sitter.player;
      const { team } = seat.board;
      const contender = new Contender().assign({
        player,
        name,
        tag,
        device,
        team,
        wins,
        gone: false,
        place: 0,
      });
      return { seat, contender, team, idleFor: 0 };
    });
    this.entity = context.entities.spawn('set', null, (set) => {
      set.assign({
        match,
        rated: !official && isRated(terms, seats),
        round: official?.rounds ?? 0,
        nextRoundAt: 0,
      });
      for (const showing of official?.showings ?? []) set.showings.push(new Showing().assign(showing));
      set.contenders.push(...this.members.map(({ contender }) => contender));
    });
    const level = levelAtStake(
      terms,
      seats.map(({ board, sitter: { player } }) => ({ board, player })),
    );
    this.atStake = typeof level === 'number' ? level : null;
    if (this.entity.rated) recorder.notePlayers?.();
    this.beginRound();
  }

  get isOver(): boolean {
    return this.entity.phase === 'over';
  }

  has(seat: Seat): boolean {
    return !this.isOver && this.present.some((member) => member.seat === seat);
  }

  /** Without this seat it could not go on. */
  needs(seat: Seat): boolean {
    return this.has(seat) && sidesOf(this.present.filter((member) => member.seat !== seat)).length < 2;
  }

  /** Its game has been ended. */
  forfeit(seat: Seat): void {
    const member = this.has(seat) && this.members.find((member) => member.seat === seat);
    if (!member) return;
    this.dismiss(member);
    this.tick(this.context.now());
  }

  tick(now: number): void {
    if (this.isOver) return;
    const { round, entity } = this;
    if (round) {
      round.settle(now);
      this.showPlaces(round);
      if (!round.isOver) return;
      this.closeRound(round);
      entity.assign({ phase: 'breather', nextRoundAt: now + BREATHER });
    }
    if (this.isDecided) return this.finish();
    if (this.official?.isHeld()) return;
    const hold = this.present.some(({ seat }) => seat.sitter.player.away) ? ROUND_HOLD : 0;
    if (now >= entity.nextRoundAt + hold) this.beginRound();
  }

  /** For a set that nobody is left to finish. What has been played of it is kept, and nobody has a place in it. */
  callOff(): void {
    if (this.isOver) return;
    for (const { seat } of this.present) seat.end('stopped');
    if (this.round) this.closeRound(this.round);
    this.close();
  }

  private get present(): Member[] {
    return this.members.filter(({ contender }) => !contender.gone);
  }

  private get isDecided(): boolean {
    const { present, terms, entity } = this;
    const wins = sidesOf(present).map(winsOf);
    if (wins.length < 2 || (!this.official && present.every(({ seat }) => isBot(seat.sitter)))) return true;
    return (
      entity.round >= MOST_ROUNDS || wins.some((own, side) => hasWonSet(terms, own, wins.toSpliced(side, 1)))
    );
  }

  private dismiss(member: Member): void {
    member.contender.gone = true;
    this.leavers.push(member);
  }

  private beginRound(): void {
    const { context, terms, entity, members } = this;
    const seed = context.newSeed();
    const parts = this.present.map((member): Part => {
      const { seat, team } = member;
      const { sitter, board } = seat;
      const speedCap = speedCapOf(terms, board);
      board.place = 0;
      seat.start(versusBy(terms), {
        seed,
        handling: sitter.handling,
        ...(speedCap > 0 && { speedCap }),
        ...(board.multiplier !== 1 && { garbageMultiplier: board.multiplier }),
      });
      return { seat, team, contender: members.indexOf(member), referee: seat.referee!, place: 0 };
    });
    entity.assign({ phase: 'round', round: entity.round + 1, nextRoundAt: 0 });
    this.round = new Round(context.broadcast, parts);
  }

  private showPlaces({ parts }: Round): void {
    for (const { seat, place } of parts) if (this.has(seat)) seat.board.place = place;
  }

  private closeRound(round: Round): void {
    const { entity } = this;
    this.round = null;
    this.recorder.add(round);
    for (const { seat, contender, place, referee } of round.parts) {
      const member = this.members[contender];
      const { time, tally } = referee.game;
      const { pieces, attack, dug } = tally;
      entity.showings.push(
        new Showing().assign({ round: entity.round, contender, place, time, pieces, attack, dug }),
      );
      if (place === 1) member.contender.wins++;
      if (member.contender.gone) continue;
      seat.board.wins = member.contender.wins;
      const hasPressed = referee.log.some((input) => unpackInput(input)[1] !== 'garbage');
      member.idleFor = hasPressed ? 0 : member.idleFor + time;
      if (member.idleFor < SAT_OUT_AFTER) continue;
      this.dismiss(member);
      seat.sitter.send('notice', { code: 'satOut' });
    }
  }

  /** By wins and then by places in the rounds, with those who left last. A team shares its place, and so do sides that are level. */
  private finish(): void {
    const sides = sidesOf(this.members);
    const merits = sides.map((side) =>
      side.every(({ contender }) => contender.gone)
        ? Math.max(...side.map((member) => this.leavers.indexOf(member))) - this.members.length
        : winsOf(side) + 1 / (1 + this.sumOfPlaces(side.find(({ contender }) => !contender.gone)!)),
    );
    const hasWinner = this.present.length > 0;
    sides.forEach((side, index) => {
      const place = hasWinner ? 1 + merits.filter((merit) => merit > merits[index]).length : 0;
      for (const { contender } of side) contender.place = place;
    });
    for (const { seat, contender } of this.present) seat.board.place = contender.place;
    this.close();
  }

  private sumOfPlaces(member: Member): number {
    const own = this.entity.showings.filter(({ contender }) => this.members[contender] === member);
    return own.reduce((sum, { place }) => sum + place, 0);
  }

  private close(): void {
    for (const { seat } of this.present) seat.board.ready = isBot(seat.sitter);
    this.entity.assign({ phase: 'over', nextRoundAt: 0 });
    // A bot that had to leave its cabinet has not been beaten.
    const isWon =
      this.leavers.length === 0 &&
      this.members.every(({ seat, contender }) => contender.place === (isBot(seat.sitter) ? 2 : 1));
    this.recorder.store(this.entity, this.terms, isWon ? this.atStake : null);
  }
}
