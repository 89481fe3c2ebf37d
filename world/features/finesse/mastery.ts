import * as v from 'valibot';
import { wholeNumber } from '../../../engine/checks.ts';
import type { Way } from '../../../engine/finesse.ts';
import type { Piece } from '../../../engine/piece.ts';
import { shapeOf } from '../../../engine/shape.ts';
import { Kept } from '../../storage/kept.ts';

/** How many times running a place must be right first time to be mastered: from new, and after a miss. */
const DUE = { fromNew: 2, afterMiss: 3 };
/** How likely a place is to be asked for. One that was missed comes up about every other time that its piece does. */
const WEIGHTS = { mastered: 1, learning: 8, weak: 200 };
const RECENT_TRIES = 50;

const schema = v.object({
  places: v.record(v.string(), v.object({ due: wholeNumber(0, DUE.afterMiss), wasMissed: v.boolean() })),
  streak: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  bestStreak: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /** Whether each of the trainer's latest places was right first time. */
  recent: v.array(v.boolean()),
});
type Learnt = v.InferOutput<typeof schema>;

const BLANK: Learnt = { places: {}, streak: 0, bestStreak: 0, recent: [] };
const UNSEEN = { due: DUE.fromNew, wasMissed: false };

/** The same under every rule set, and by any rotation. */
function nameOf(piece: Piece): string {
  const { left, masks } = shapeOf(piece);
  return `${piece.type}${piece.x + left}:${masks.join('.')}`;
}

/** How well the person knows the keys for each place. It is kept on the device, whose keys they are. */
export class Mastery {
  private readonly kept: Kept<Learnt>;
  private record: Learnt;

  constructor(storage: () => Storage) {
    this.kept = new Kept(storage, 'minohall.finesse', schema);
    this.record = this.kept.read() ?? BLANK;
  }

  get streak(): number {
    return this.record.streak;
  }

  get bestStreak(): number {
    return this.record.bestStreak;
  }

  /** From 0 to 1; null before the first try. */
  get accuracy(): number | null {
    const { recent } = this.record;
    return recent.length > 0 ? recent.filter(Boolean).length / recent.length : null;
  }

  standingOf({ piece }: Way): keyof typeof WEIGHTS {
    const { due, wasMissed } = this.record.places[nameOf(piece)] ?? UNSEEN;
    return due === 0 ? 'mastered' : wasMissed ? 'weak' : 'learning';
  }

  /** `chance` is from 0 up to 1. */
  pick(ways: readonly Way[], chance: number): Way {
    const weights = ways.map((way) => WEIGHTS[this.standingOf(way)]);
    let left = chance * weights.reduce((sum, weight) => sum + weight);
    return ways.find((_, at) => (left -= weights[at]) < 0)!;
  }

  /** A fault in any game. */
  noteFault(piece: Piece): void {
    this.change((record) => ({ ...record, places: placesAfter(record, piece, false) }));
  }

  /** The first try at a place in the trainer. */
  noteTry(piece: Piece, isRight: boolean): void {
    this.change((record) => {
      const streak = isRight ? record.streak + 1 : 0;
      const recent = [...record.recent, isRight].slice(-RECENT_TRIES);
      const bestStreak = Math.max(record.bestStreak, streak);
      return { places: placesAfter(record, piece, isRight), streak, bestStreak, recent };
    });
  }

  /** Over what is stored now, which another tab may have written. */
  private change(changed: (record: Learnt) => Learnt): void {
    this.record = changed(this.kept.read() ?? this.record);
    this.kept.write(this.record);
  }
}

function placesAfter({ places }: Learnt, piece: Piece, isRight: boolean): Learnt['places'] {
  const name = nameOf(piece);
  const { due, wasMissed } = places[name] ?? UNSEEN;
  const place = isRight ? { due: Math.max(0, due - 1), wasMissed } : { due: DUE.afterMiss, wasMissed: true };
  return { ...places, [name]: place };
}
