import { PIECE_TYPES, type PieceType } from './piece.ts';
import { Random } from './random.ts';

const NEVER_FIRST: readonly PieceType[] = ['S', 'Z', 'O'];

/** The pieces of a game: any preset ones, then the seed's bags. */
export class Queue {
  /** How many have been dealt. Undo sets it back. */
  position = 0;
  private readonly pieces: PieceType[];
  private readonly random: Random;
  private readonly presets: number;

  constructor(seed: number, preset = '') {
    this.random = new Random(seed);
    this.presets = preset.length;
    let firstBag = this.shuffledBag();
    // Shuffling again, not swapping, keeps the allowed orders equally likely.
    while (NEVER_FIRST.includes(firstBag[0])) firstBag = this.shuffledBag();
    this.pieces = [...([...preset] as PieceType[]), ...firstBag];
  }

  take(): PieceType {
    this.fillTo(this.position + 1);
    return this.pieces[this.position++];
  }

  peek(count: number): PieceType[] {
    this.fillTo(this.position + count);
    return this.pieces.slice(this.position, this.position + count);
  }

  /** At least so many, and on to the end of a bag, so that fresh bags may follow them. */
  peekBags(least: number): PieceType[] {
    const inBags = Math.max(0, this.position + least - this.presets);
    const end = this.presets + Math.ceil(inBags / PIECE_TYPES.length) * PIECE_TYPES.length;
    return this.peek(end - this.position);
  }

  private fillTo(length: number): void {
    while (this.pieces.length < length) this.pieces.push(...this.shuffledBag());
  }

  private shuffledBag(): PieceType[] {
    const bag = [...PIECE_TYPES];
    for (let last = bag.length - 1; last > 0; last--) {
      const other = this.random.below(last + 1);
      const taken = bag[other];
      bag[other] = bag[last];
      bag[last] = taken;
    }
    return bag;
  }
}
