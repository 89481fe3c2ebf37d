import { AutoShift, type Direction } from './auto-shift.ts';
import { FallingPiece } from './falling-piece.ts';
import type { Field } from './field.ts';
import type { GameEvent } from './game-event.ts';
import { DEFAULT_HANDLING, type Handling } from './handling.ts';
import { HeldButtons } from './held-buttons.ts';
import type { Button, Input } from './input.ts';
import { MODES, type Mode } from './modes.ts';
import { spawned, type Piece, type PieceType } from './piece.ts';
import { Queue } from './queue.ts';
import type { GameOptions } from './replay.ts';
import type { Turn } from './rotation.ts';
import { COLUMNS, type Row } from './row.ts';
import { ruleSetOf, type RuleSet } from './rule-sets.ts';
import { backToBacksOf, type Tally } from './scoring.ts';
import { SHOWN_ROWS, type Snapshot } from './snapshot.ts';
import { Stack, type Status } from './stack.ts';

const UNDO_DEPTH = 200;
/** An endless game makes room a row at a time, until its stack is this high. */
export const SINKING = { height: 8, rowTime: 70 };

/** The game as it stood when a piece came into play. */
interface Checkpoint {
  readonly rows: readonly Row[];
  readonly tally: Tally;
  readonly queuePosition: number;
  readonly hold: PieceType | null;
  readonly piece: Piece;
}

/** When the stack's next row goes, and the piece that waits for the room. */
interface Sinking {
  at: number;
  readonly waiting: PieceType;
}

/** One game: inputs and timers in, events out. It jumps from timer to timer, so idle time costs nothing. */
export class Game {
  readonly mode: Mode;
  readonly rules: RuleSet;
  readonly handling: Handling;
  status: Status = 'playing';
  /** The time reached. It is negative only after an input in the countdown, and stops when the game ends. */
  time = 0;
  hold: PieceType | null = null;
  holdUsed = false;
  /** Rises whenever `snapshot()` may have changed. */
  revision = 0;

  private readonly stack: Stack;
  private readonly queue: Queue;
  private readonly firstPiece: Piece;
  private autoShift: AutoShift;
  private readonly down = new HeldButtons();
  private readonly checkpoints: Checkpoint[] = [];
  private falling: FallingPiece | null = null;
  /** Turns and hold pressed while no piece was in play, and still down. */
  private early: (Turn | 'hold')[] = [];
  private spawnAt = Infinity;
  private sinking: Sinking | null = null;
  private cappedUntil = 0;
  private dropGuardUntil = 0;
  private levelUpAt: number;

  /** `onEvent` runs in the middle of a step: it may note what happened, but must not drive the game. */
  constructor(
    public options: GameOptions,
    public onEvent: (event: GameEvent) => void = () => {},
  ) {
    this.mode = MODES[options.mode];
    this.rules = ruleSetOf(options);
    this.handling = { ...DEFAULT_HANDLING, ...options.handling };
    this.stack = new Stack(options, (event) => this.onEvent(event));
    this.queue = new Queue(options.seed, options.setup?.queue);
    this.autoShift = new AutoShift(this.handling);
    this.levelUpAt = this.mode.levelInterval;
    this.hold = options.setup?.hold ?? null;
    this.firstPiece = options.setup?.piece ?? spawned(this.queue.take());
    this.spawn(this.firstPiece);
  }

  get piece(): Piece | null {
    return this.falling?.piece ?? null;
  }

  get field(): Field {
    return this.stack.field;
  }

  get tally(): Readonly<Tally> {
    return this.stack.tally;
  }

  get buttonsDown(): ReadonlySet<Button> {
    return this.down.toSet();
  }

  /** It is lost, and an undo would bring it back. */
  get canReopen(): boolean {
    return this.status === 'lost' && this.options.undoLoss === true && this.checkpoints.length > 0;
  }

  snapshot(): Snapshot {
    const { tally, stack } = this;
    const { score, lines, level, pieces, attack, dug } = tally;
    return {
      rows: this.field.rows.slice(0, SHOWN_ROWS),
      piece: this.piece,
      hold: this.hold,
      holdUsed: this.holdUsed,
      next: this.queue.peek(this.mode.nextShown),
      score,
      lines,
      level,
      pieces,
      linesLeft: stack.goal?.linesLeft ?? 0,
      pendingGarbage: stack.garbage.lines,
      risingGarbage: stack.garbage.rising(this.time),
      attack,
      dug,
      backToBacks: backToBacksOf(tally),
      surge: stack.surge,
      ren: Math.max(0, tally.clearsInARow - 1),
    };
  }

  /** The one option that is learnt in play. It changes no rule. */
  notePointing(): void {
    if (!this.options.pointed) this.options = { ...this.options, pointed: true };
  }

  comingBags(least: number): PieceType[] {
    return this.queue.peekBags(least);
  }

  /** Whether a press of it now would count. */
  wouldHear(button: Button): boolean {
    return this.status === 'playing' && !this.down.has(button) && (button !== 'flip' || this.mode.flip);
  }

  /** When the game next changes by itself; Infinity if it never will. */
  nextTimerAt(): number {
    if (this.status !== 'playing') return Infinity;
    const { falling, autoShift } = this;
    const { ripensAt } = this.stack.garbage;
    const soonest = Math.min(this.sinking?.at ?? this.spawnAt, this.levelUpAt, this.mode.timeLimit, ripensAt);
    if (!falling) return soonest;
    const shiftAt =
      autoShift.direction && falling.canShift(autoShift.direction) ? autoShift.repeatAt : Infinity;
    return Math.min(soonest, shiftAt, falling.fallAt(this.softDropInterval), falling.lockAt);
  }

  advanceTo(time: number): void {
    while (this.status === 'playing' && this.time < time) {
      this.time = Math.min(time, this.nextTimerAt());
      this.runDueTimers();
    }
  }

  /** Advances to the input's time and applies it. Only a new game's first may lie before `time`, in the countdown. */
  apply(input: Input): void {
    if (input[0] < 0 && this.time === 0) this.backToCountdown(input[0]);
    this.advanceTo(input[0]);
    if (input[1] === 'undo' && this.canReopen) this.reopen(input[0]);
    if (this.status !== 'playing') return;
    if (input[1] === 'garbage') this.receiveGarbage(input[2]);
    else if (input[1] === 'undo') this.undo();
    else if (input[2] === 'down') this.press(input[1]);
    else this.release(input[1]);
    this.runDueTimers();
  }

  private get softDropInterval(): number {
    return this.down.has('softDrop') ? this.handling.softDrop : Infinity;
  }

  private runDueTimers(): void {
    while (this.status === 'playing' && this.runFirstDueTimer()) this.revision++;
  }

  private runFirstDueTimer(): boolean {
    const { time, falling, sinking } = this;
    if (this.levelUpAt <= time) this.levelUp();
    else if (this.spawnAt <= time) this.spawn(this.tally.pieces === 0 ? this.firstPiece : undefined);
    else if (sinking && sinking.at <= time) this.sink(sinking);
    else if (this.repeatShift()) return true;
    else if (falling && falling.fallAt(this.softDropInterval) <= time) falling.fall(time);
    else if (falling && falling.lockAt <= time) this.lock(falling, null);
    else if (this.mode.timeLimit <= time) this.end('finished');
    else if (this.stack.garbage.ripensAt <= time) this.stack.garbage.ripen(time);
    else return false;
    return true;
  }

  /** The first piece is put back, to spawn at time 0 into whatever is held by then. */
  private backToCountdown(time: number): void {
    this.status = 'playing';
    this.time = time;
    this.falling = this.sinking = null;
    this.checkpoints.length = this.spawnAt = 0;
    this.autoShift = new AutoShift(this.handling);
  }

  private levelUp(): void {
    this.stack.tally.level++;
    this.levelUpAt += this.mode.levelInterval;
  }

  private repeatShift(): boolean {
    const { direction } = this.autoShift;
    if (!direction || !this.autoShift.takeRepeat(this.time)) return false;
    return this.shift(direction, this.handling.arr === 0 ? COLUMNS : 1);
  }

  private press(button: Button): void {
    if (!this.wouldHear(button)) return;
    this.down.set(button, true);
    this.revision++;
    const { falling, time } = this;
    if (button === 'left' || button === 'right') {
      const direction = button === 'left' ? -1 : 1;
      this.autoShift.charge(direction, time);
      this.shift(direction, 1);
    } else if (button === 'softDrop' || button === 'stepDown') falling?.softDrop(time);
    else if (button === 'hardDrop') {
      if (falling && time >= this.dropGuardUntil) this.lock(falling, falling.drop(time));
    } else if (!falling) this.early.push(button);
    else if (button !== 'hold') this.turn(falling, button);
    else if (this.holdUsed) this.onEvent({ kind: 'holdRefused' });
    else this.bringIn(this.swapWithHold(falling.piece));
  }

  private release(button: Button): void {
    if (!this.down.set(button, false)) return;
    if (this.early.length > 0) this.early = this.early.filter((early) => early !== button);
    if (button !== 'left' && button !== 'right') return;
    const stillDown = this.down.has('left') ? -1 : this.down.has('right') ? 1 : 0;
    if (stillDown === 0) this.autoShift.stop();
    else if (stillDown !== this.autoShift.direction) this.autoShift.charge(stillDown, this.time);
  }

  private shift(direction: Direction, cells: number): boolean {
    if (!this.falling?.shift(direction, cells, this.time)) return false;
    this.onEvent({ kind: 'move' });
    return true;
  }

  private turn(falling: FallingPiece, turn: Turn): void {
    if (!falling.turn(turn, this.rules.kicks, this.time)) return;
    this.autoShift.cut(this.time);
    this.onEvent({ kind: 'turn' });
  }

  private swapWithHold({ type }: Piece): Piece {
    const released = this.hold ?? this.queue.take();
    this.hold = type;
    this.holdUsed = true;
    this.onEvent({ kind: 'hold' });
    return spawned(released);
  }

  private spawn(piece = spawned(this.queue.take())): void {
    const { stack, early, options } = this;
    stack.collapse();
    if (options.sweep) stack.field.load([]);
    stack.goal?.prepare(stack.field);
    if (this.mode.undo && this.field.fits(piece)) this.keepCheckpoint(piece);
    this.spawnAt = Infinity;
    this.cappedUntil = options.speedCap ? this.time + Math.ceil(1000 / options.speedCap) : 0;
    this.holdUsed = false;
    this.early = [];
    const turn = early.findLast((button) => button !== 'hold');
    this.bringIn(early.includes('hold') ? this.swapWithHold(piece) : piece, turn);
  }

  private bringIn(piece: Piece, initialTurn?: Turn): void {
    const fits = this.field.fits(piece);
    if (this.mode.endless && (!fits || this.stack.overflows)) return this.makeRoom(piece);
    if (!fits) return this.end('lost');
    const gravityLevel = this.mode.gravity && this.options.gravity !== false ? this.tally.level : null;
    this.falling = new FallingPiece(piece, this.field, gravityLevel, this.time);
    this.autoShift.cut(this.time);
    if (initialTurn) this.turn(this.falling, initialTurn);
    this.falling.applyInstantGravity(this.time);
  }

  private makeRoom({ type }: Piece): void {
    this.falling = null;
    this.sinking = { at: this.time + SINKING.rowTime, waiting: type };
    this.onEvent({ kind: 'makingRoom', lines: this.field.height - SINKING.height });
  }

  private sink(sinking: Sinking): void {
    this.stack.sink();
    sinking.at += SINKING.rowTime;
    if (this.field.height > SINKING.height) return;
    this.sinking = null;
    this.spawn(spawned(sinking.waiting));
  }

  private lock({ piece, lastTurn, softDropped }: FallingPiece, dropped: number | null): void {
    this.falling = null;
    if (dropped === null) this.dropGuardUntil = this.time + this.handling.dropGuard;
    const spin = lastTurn ? this.rules.spinOf(this.field, lastTurn) : 'none';
    this.onEvent({ kind: 'lock', piece, dropped, spin, softDropped });
    const status = this.stack.lock(piece, spin, this.time);
    if (this.mode.clearDelay === 0) this.stack.collapse();
    if (status !== 'playing') return this.end(status);
    this.spawnAt = Math.max(this.cappedUntil, this.time + (this.stack.isClearing ? this.mode.clearDelay : 0));
  }

  private end(status: 'lost' | 'finished'): void {
    this.status = status;
    this.falling = null;
    this.onEvent({ kind: status });
  }

  private receiveGarbage(lines: number): void {
    if (!this.mode.attacks) return;
    this.stack.garbage.receive(lines, this.time);
    this.revision++;
    this.onEvent({ kind: 'garbageArrived', lines });
  }

  private keepCheckpoint(piece: Piece): void {
    const { field, tally, queue, hold } = this;
    this.checkpoints.push({
      rows: field.save(),
      tally: { ...tally },
      queuePosition: queue.position,
      hold,
      piece,
    });
    if (this.checkpoints.length > UNDO_DEPTH + 1) this.checkpoints.shift();
  }

  /** Releases went unheard while the game was over, so nothing is down. */
  private reopen(time: number): void {
    this.status = 'playing';
    this.time = time;
    for (const button of this.buttonsDown) this.release(button);
  }

  /** Takes back the last lock; with none to take back, starts the piece in play again. */
  private undo(): void {
    if (this.falling && this.checkpoints.length > 1) this.checkpoints.pop();
    const checkpoint = this.checkpoints.pop();
    if (!checkpoint) return;
    this.field.load(checkpoint.rows);
    this.stack.tally = checkpoint.tally;
    this.queue.position = checkpoint.queuePosition;
    this.hold = checkpoint.hold;
    this.revision++;
    this.onEvent({ kind: 'undo' });
    this.spawn(checkpoint.piece);
  }
}
