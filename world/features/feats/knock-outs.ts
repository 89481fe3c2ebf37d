import { areAllies } from '../../../engine/sets.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import type { Boards } from '../boards/index.ts';

/** An attack older than this is not what ended a game. */
const CREDIT_TIME = 20_000;

/** Says who knocked whom out. The hall does not, so it is worked out from the attacks that everybody hears of. */
export class KnockOuts {
  private readonly lastAttacks = new Map<number, { readonly from: number; readonly at: number }>();

  constructor(private readonly boards: Pick<Boards, 'shownAt'>) {}

  attack(from: number, to: number, now: number): void {
    this.lastAttacks.set(to, { from, at: now });
  }

  /** When that cabinet's round has ended. */
  forget(cabinet: number): void {
    this.lastAttacks.delete(cabinet);
  }

  /** It is theirs who attacked last, or who is the victim's only rival left. */
  isDealtBy(cabinet: number, victim: number, now: number): boolean {
    const rivals = this.rivalsOf(victim);
    if (!rivals.includes(cabinet)) return false;
    const last = this.boards.shownAt(victim)?.source === 'replay' ? undefined : this.lastAttacks.get(victim);
    return rivals.length === 1 || (last?.from === cabinet && now - last.at < CREDIT_TIME);
  }

  private rivalsOf(victim: number): number[] {
    const own = this.boards.shownAt(victim)?.versus;
    return [...Array(CABINETS).keys()].filter((cabinet) => {
      const { versus, phase } = this.boards.shownAt(cabinet) ?? {};
      const isLeft = phase === 'playing' || phase === 'finished';
      return own && cabinet !== victim && versus?.match === own.match && isLeft && !areAllies(own, versus);
    });
  }
}
