import { MAX_GARBAGE_LINES } from '../../../engine/input.ts';
import type { Attack } from '../../../engine/match-replay.ts';
import { areAllies, sidesOf } from '../../../engine/sets.ts';
import { isBot, type Send } from '../core/context.ts';
import type { Referee } from '../referee/referee.ts';
import type { Seat } from '../seats/seat.ts';

/** Once only bots are left, they get this long before the lowest stack wins: people are waiting. */
export const BOTS_PLAY_OUT = 20_000;

/** One game of a round. */
export interface Part {
  readonly seat: Seat;
  /** Whose it is, among the set's. */
  readonly contender: number;
  readonly team: number;
  readonly referee: Referee;
  /** 0 until it is settled. */
  place: number;
}

/** A team, or a player who has none. It is in the round for as long as any of its games goes on. */
type Side = readonly Part[];

const hasLost = ({ referee }: Part): boolean => referee.game.status === 'lost';
/** A seat that has left may be in another game by now. */
const isPlaying = ({ seat, referee }: Part): boolean => seat.running === referee;
const isOut = (side: Side): boolean => !side.some(isPlaying) && side.some(hasLost);
const hasGivenUp = (side: Side): boolean => !side.some(isPlaying) && !side.some(hasLost);
const timeOf = (side: Side): number => Math.max(...side.map(({ referee }) => referee.game.time));
const heightOf = (side: Side): number =>
  Math.min(...side.filter(isPlaying).map(({ referee }) => referee.game.field.height));

/** One round of versus: where attacks go, and who comes where. */
export class Round {
  readonly attacks: Attack[] = [];
  /** The sides that have no place yet. */
  private open: Side[];
  /** The cabinet that each last attacked; at first, its own. */
  private readonly lastTargets = new Map<Part, number>();
  private botsOnlySince = Infinity;

  /** The games have just been started, and are in the cabinets' order. */
  constructor(
    private readonly broadcast: Send,
    readonly parts: readonly Part[],
  ) {
    this.open = sidesOf(parts);
    for (const part of parts) part.seat.onAttack = (lines) => this.attack(part, lines);
    this.showTargets();
  }

  get isOver(): boolean {
    return this.open.length === 0;
  }

  /** Gives every place that later reports can no longer change. */
  settle(now: number): void {
    this.place(this.open.filter(hasGivenUp));

    while (this.open.length > 1) {
      const firstLoss = Math.min(...this.open.filter(isOut).map(timeOf));
      if (this.open.some((side) => !isOut(side) && timeOf(side) <= firstLoss)) break;
      this.place(this.open.filter((side) => timeOf(side) === firstLoss));
    }

    const isPerson = (part: Part): boolean => !isBot(part.seat.sitter);
    const awaitsPerson = (side: Side): boolean =>
      (isOut(side) ? side : side.filter(isPlaying)).some(isPerson);
    if (!this.open.some(awaitsPerson)) this.botsOnlySince = Math.min(this.botsOnlySince, now);
    if (now - this.botsOnlySince >= BOTS_PLAY_OUT) {
      const highestFirst = this.open.toSorted((a, b) => heightOf(b) - heightOf(a));
      for (const side of highestFirst.slice(0, -1)) this.place([side]);
    }

    if (this.open.length === 1) this.place(this.open);
    this.showTargets();
  }

  /** Those who go out together share the worse place, so a draw has no winner. */
  private place(sides: readonly Side[]): void {
    const place = this.open.length;
    for (const part of sides.flat()) {
      part.place = place;
      if (isPlaying(part)) part.seat.end(place === 1 ? 'finished' : 'lost');
    }
    this.open = this.open.filter((side) => !sides.includes(side));
  }

  /** Attacks go to each living opponent in turn. */
  private targetOf(from: Part): Part | undefined {
    const last = this.lastTargets.get(from) ?? from.seat.cabinet;
    const living = this.parts.filter((other) => isPlaying(other) && !areAllies(from, other));
    return living.find(({ seat }) => seat.cabinet > last) ?? living[0];
  }

  private showTargets(): void {
    for (const part of this.parts) {
      if (part.seat.referee !== part.referee) continue;
      part.seat.board.target = (isPlaying(part) ? this.targetOf(part)?.seat.cabinet : undefined) ?? -1;
    }
  }

  private attack(from: Part, lines: number): void {
    const victim = this.targetOf(from);
    if (!victim) return;
    this.lastTargets.set(from, victim.seat.cabinet);
    // A surge or a multiplier can make more than one entry of a log holds.
    for (let left = lines; left > 0; left -= MAX_GARBAGE_LINES) {
      const sent = Math.min(left, MAX_GARBAGE_LINES);
      victim.seat.receiveAttack(sent);
      this.attacks.push([from.referee.game.time, from.contender, victim.contender, sent]);
    }
    this.broadcast('attack', { from: from.seat.cabinet, to: victim.seat.cabinet, lines });
  }
}
