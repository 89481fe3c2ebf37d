import type { Placing } from '../signal/placing.ts';

/** A speaker's `netId`, and then a `Placing`. */
const FIELDS = 5;
/** Changes that nobody hears in a voice that moves: a third of a decibel, three degrees, and a tenth of the dulling. */
const UNHEARD = { reach: 0.04, side: 0.05, behind: 0.1 };
/** After so many rounds, even those are told. */
const MOST_ROUNDS_UNTOLD = 10;

/** Where everybody is heard from. A message to the audio thread is dear, so one is due only for a change that is heard. */
export class Placings {
  /** As plain numbers, for `readPlacings`. */
  readonly numbers: number[] = [];
  private told: number[] = [];
  private used = 0;
  private roundsUntold = 0;

  add(speaker: number, { volume, reach, side, behind }: Placing, isMono: boolean): void {
    const { numbers } = this;
    numbers[this.used++] = speaker;
    numbers[this.used++] = volume;
    numbers[this.used++] = reach;
    numbers[this.used++] = isMono ? 0 : side;
    numbers[this.used++] = behind;
  }

  /** Ends a round, leaving those that were added in it. Tells whether they are due to be sent. */
  finish(): boolean {
    this.numbers.length = this.used;
    this.used = 0;
    if (!this.differs(++this.roundsUntold < MOST_ROUNDS_UNTOLD ? 1 : 0)) return false;
    this.told = this.numbers.slice();
    this.roundsUntold = 0;
    return true;
  }

  /** By more than so many times what is unheard. */
  private differs(slack: number): boolean {
    const { numbers, told } = this;
    if (numbers.length !== told.length) return true;
    for (let at = 0; at < numbers.length; at += FIELDS) {
      if (numbers[at] !== told[at] || numbers[at + 1] !== told[at + 1]) return true;
      if (Math.abs(numbers[at + 2] - told[at + 2]) > slack * UNHEARD.reach * Math.max(0.1, told[at + 2]))
        return true;
      if (Math.abs(numbers[at + 3] - told[at + 3]) > slack * UNHEARD.side) return true;
      if (Math.abs(numbers[at + 4] - told[at + 4]) > slack * UNHEARD.behind) return true;
    }
    return false;
  }
}

/** By `netId`. */
export function readPlacings(numbers: readonly number[]): Map<number, Placing> {
  const placings = new Map<number, Placing>();
  for (let at = 0; at < numbers.length; at += FIELDS) {
    const [speaker, volume, reach, side, behind] = numbers.slice(at, at + FIELDS);
    placings.set(speaker, { volume, reach, side, behind });
  }
  return placings;
}
