import type { GameEvent } from '../../engine/game-event.ts';
import { spawned, type PieceType } from '../../engine/piece.ts';
import type { Move, Position } from '../../engine/position.ts';
import { Queue } from '../../engine/queue.ts';
import type { GameOptions } from '../../engine/replay.ts';
import { Stack } from '../../engine/stack.ts';

/** Long enough for any garbage that has arrived to rise. */
const TIME_A_PIECE = 1000;

/** Versus by whole moves, on the engine's own stack: no buttons, gravity or clock. It believes the moves it is given. */
export class PlacingGame {
  readonly stack: Stack;
  readonly events: GameEvent[] = [];
  isLost = false;
  private readonly queue: Queue;
  private inPlay: PieceType;
  private hold: PieceType | null;
  private now = 0;

  constructor(
    private readonly options: Omit<GameOptions, 'mode'>,
    private readonly previews = 5,
  ) {
    this.stack = new Stack({ ...options, mode: 'versus' }, (event) => this.events.push(event));
    this.queue = new Queue(options.seed, options.setup?.queue);
    this.inPlay = this.queue.take();
    this.hold = options.setup?.hold ?? null;
  }

  get position(): Position {
    const { field, tally, garbage } = this.stack;
    return {
      rules: this.options.rules ?? 'classic',
      rows: field.save(),
      piece: spawned(this.inPlay),
      hold: this.hold,
      holdUsed: false,
      next: this.queue.peek(this.previews),
      clearsInARow: tally.clearsInARow,
      chain: tally.chain,
      pendingGarbage: garbage.lines,
    };
  }

  receive(lines: number): void {
    if (lines > 0) this.stack.garbage.receive(lines, this.now);
  }

  /** Returns the lines that it sends. */
  play({ piece, spin }: Move): number {
    if (piece.type !== this.inPlay) {
      const released = this.hold ?? this.queue.take();
      if (piece.type !== released) throw new Error(`${piece.type} is neither in play nor in the hold`);
      this.hold = this.inPlay;
    }
    const before = this.events.length;
    this.now += TIME_A_PIECE;
    const status = this.stack.lock(piece, spin, this.now);
    this.stack.collapse();
    this.inPlay = this.queue.take();
    this.isLost = status === 'lost' || !this.stack.field.fits(spawned(this.inPlay));
    return this.events
      .slice(before)
      .reduce((sent, event) => sent + (event.kind === 'attack' ? event.lines : 0), 0);
  }
}
