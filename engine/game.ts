import { AutoShift, type Direction } from './auto-shift.ts';
import { Checkpoints } from './checkpoints.ts';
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
import { COLUMNS } from './row.ts';
import { ruleSetOf, type RuleSet } from './rule-sets.ts';
import { backToBacksOf, type Tally } from './scoring.ts';
import { SHOWN_ROWS, type Snapshot } from './snapshot.ts';
import { Stack, type Status } from './stack.ts';
import { asTimer, NEVER, sooner } from './time.ts';

/** An endless game makes room a row at a time, until its stack is this high. */
export const SINKING = { height: 8, rowTime: 70 };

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
  private readonly checkpoints: Checkpoints;
  private falling: FallingPiece | null = null;
  /** Turns and hold pressed while no piece was in play, and still down. */
  private early: (Turn | 'hold')[] = [];
  private spawnAt = NEVER;
  private sinking: Sinking | null = null;
  private cappedUntil = 0;
  private dropGuardUntil = 0;
  private levelUpAt: number;
  private readonly endsAt: number;
  /** No timer is due before this, so that most inputs need look at none. */
  private quietUntil = 0;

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
    this.checkpoints = new Checkpoints(this.stack, this.queue);
    this.autoShift = new AutoShift(this.handling);
    this.levelUpAt = asTimer(this.mode.levelInterval);
    this.endsAt = asTimer(this.mode.timeLimit);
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
    return this.status === 'lost' && this.options.undoLoss === true && !this.checkpoints.isEmpty;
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
    const { direction, repeatAt } = this.autoShift;
    const soonest = this.soonestOf(direction && this.falling?.canShift(direction) ? repeatAt : NEVER);
    return soonest < NEVER ? soonest : Infinity;
  }

  advanceTo(wanted: number): void {
    // In this order NaN stays NaN, and advances nothing.
    const time = sooner(NEVER - 1, wanted);
    while (this.status === 'playing' && this.time < time) {
      // Repeats against a wall are leapt over, or a held key would make idle time cost.
      const mayBeBlocked = time >= this.quietUntil && this.autoShift.direction !== 0;
      this.time = sooner(time, mayBeBlocked ? this.nextTimerAt() : this.quietUntil);
      if (this.time >= this.quietUntil) this.runDueTimers();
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
    else if (!this.release(input[1]) && this.time < this.quietUntil) return;
    if (this.findQuiet() <= this.time) this.runDueTimers();
  }

  private get softDropInterval(): number {
    return this.down.softDrop ? this.handling.softDrop : NEVER;
  }

  private soonestOf(shiftAt: number): number {
    const { falling } = this;
    const { ripensAt } = this.stack.garbage;
    const others = sooner(sooner(this.levelUpAt, this.endsAt), sooner(ripensAt, shiftAt));
    if (!falling) return sooner(others, this.sinking?.at ?? this.spawnAt);
    return sooner(others, sooner(falling.fallAt(this.softDropInterval), falling.lockAt));
  }

  /** A blocked repeat counts here: it moves nothing, but it uses up its beat. */
  private findQuiet(): number {
    return (this.quietUntil = this.soonestOf(this.autoShift.repeatAt));
  }

  private runDueTimers(): void {
    while (this.status === 'playing' && this.runFirstDueTimer()) {
      this.revision++;
      if (this.findQuiet() > this.time) return;
    }
    this.findQuiet();
  }

  private runFirstDueTimer(): boolean {
    const { time, falling, sinking } = this;
    if (this.levelUpAt <= time) this.levelUp();
    else if (this.spawnAt <= time) this.spawn(this.tally.pieces === 0 ? this.firstPiece : undefined);
    else if (sinking && sinking.at <= time) this.sink(sinking);
    else if (this.repeatShift()) return true;
    else if (falling && falling.fallAt(this.softDropInterval) <= time) falling.fall(time);
    else if (falling && falling.lockAt <= time) this.lock(falling, null);
    else if (this.endsAt <= time) this.end('finished');
    else if (this.stack.garbage.ripensAt <= time) this.stack.garbage.ripen(time);
    else return false;
    return true;
  }

  /** The first piece is put back, to spawn at time 0 into whatever is held by then. */
  private backToCountdown(time: number): void {
    this.status = 'playing';
    this.time = time;
    this.falling = this.sinking = null;
    this.checkpoints.clear();
    this.spawnAt = this.quietUntil = 0;
    this.autoShift = new AutoShift(this.handling);
  }

  private levelUp(): void {
    this.stack.tally.level++;
    this.levelUpAt = asTimer(this.levelUpAt + this.mode.levelInterval);
  }

  private repeatShift(): boolean {
    const { direction } = this.autoShift;
    if (!direction || !this.autoShift.takeRepeat(this.time)) return false;
    return this.shift(direction, this.handling.arr === 0 ? COLUMNS : 1);
  }

  private press(button: Button): void {
    if ((button === 'flip' && !this.mode.flip) || !this.down.set(button, true)) return;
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

  /** True if that may have set a timer. */
  private release(button: Button): boolean {
    if (!this.down.set(button, false)) return false;
    if (this.early.length > 0) this.early = this.early.filter((early) => early !== button);
    if (button !== 'left' && button !== 'right') return false;
    const stillDown = this.down.left ? -1 : this.down.right ? 1 : 0;
    if (stillDown === 0) this.autoShift.stop();
    else if (stillDown !== this.autoShift.direction) this.autoShift.charge(stillDown, this.time);
    return stillDown !== 0;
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
    if (this.mode.undo && this.field.fits(piece)) this.checkpoints.keep(piece, this.hold);
    this.spawnAt = NEVER;
    this.cappedUntil = options.speedCap ? this.time + Math.ceil(1000 / options.speedCap) : 0;
    this.holdUsed = false;
    if (early.length === 0) return this.bringIn(piece);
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

  /** Releases went unheard while the game was over, so nothing is down. */
  private reopen(time: number): void {
    this.status = 'playing';
    this.time = time;
    for (const button of this.buttonsDown) this.release(button);
  }

  private undo(): void {
    const checkpoint = this.checkpoints.restore(this.falling !== null);
    if (!checkpoint) return;
    this.hold = checkpoint.hold;
    this.revision++;
    this.onEvent({ kind: 'undo' });
    this.spawn(checkpoint.piece);
  }
}
