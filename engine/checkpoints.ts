import type { Piece, PieceType } from './piece.ts';
import type { Queue } from './queue.ts';
import type { Row } from './row.ts';
import type { Tally } from './scoring.ts';
import type { Stack } from './stack.ts';

const UNDO_DEPTH = 200;

/** The game as it stood when a piece came into play. */
interface Checkpoint {
  readonly rows: readonly Row[];
  readonly tally: Tally;
  readonly queuePosition: number;
  readonly hold: PieceType | null;
  readonly piece: Piece;
}

/** What undo goes back to. */
export class Checkpoints {
  private readonly kept: Checkpoint[] = [];

  constructor(
    private readonly stack: Stack,
    private readonly queue: Queue,
  ) {}

  get isEmpty(): boolean {
    return this.kept.length === 0;
  }

  keep(piece: Piece, hold: PieceType | null): void {
    const { field, tally } = this.stack;
    this.kept.push({
      rows: field.save(),
      tally: { ...tally },
      queuePosition: this.queue.position,
      hold,
      piece,
    });
    if (this.kept.length > UNDO_DEPTH + 1) this.kept.shift();
  }

  clear(): void {
    this.kept.length = 0;
  }

  /** Puts the stack and the queue back to before the last lock; with none, to the start of the piece in play. */
  restore(isPieceInPlay: boolean): Pick<Checkpoint, 'piece' | 'hold'> | undefined {
    if (isPieceInPlay && this.kept.length > 1) this.kept.pop();
    const checkpoint = this.kept.pop();
    if (!checkpoint) return undefined;
    this.stack.field.load(checkpoint.rows);
    this.stack.tally = checkpoint.tally;
    this.queue.position = checkpoint.queuePosition;
    return checkpoint;
  }
}
