import type { Direction } from './auto-shift.ts';
import type { Field } from './field.ts';
import { fallTime, INSTANT_GRAVITY_LEVEL } from './gravity.ts';
import type { Kicks } from './kicks.ts';
import { moved, type Piece } from './piece.ts';
import { tryTurn, type Turn, type Turned } from './rotation.ts';
import { shapeOf, type Shape } from './shape.ts';
import { NEVER, sooner } from './time.ts';

const LOCK_DELAY = 500;
const LOCK_RESTARTS = 15;

/** The piece in play, with its gravity and lock delay. */
export class FallingPiece {
  /** The turn that last moved it, until a shift or a fall. */
  lastTurn: Turned | null = null;
  lockAt = NEVER;
  softDropped = false;
  private resting = false;
  private hasRested = false;
  private restarts = 0;
  private lowestY: number;
  /** Gravity counts rows from one moment, so that fractions of a millisecond carry over. */
  private gravitySince: number;
  private gravityRows = 0;
  private gravityAt = NEVER;
  private lastRowAt: number;
  private shape: Shape;

  /** Without a `gravityLevel` it neither falls nor locks by itself. */
  constructor(
    public piece: Piece,
    private readonly field: Field,
    private readonly gravityLevel: number | null,
    now: number,
  ) {
    this.lowestY = piece.y;
    this.shape = shapeOf(piece);
    this.gravitySince = this.lastRowAt = now;
    this.countGravity(0);
    this.moveTo(piece, now);
  }

  canShift(direction: Direction): boolean {
    return this.field.admits(this.shape, this.piece.x + direction, this.piece.y);
  }

  /** Moves up to `cells` cells, which counts as one move. */
  shift(direction: Direction, cells: number, now: number): boolean {
    if (!this.canShift(direction)) return false;
    this.countRestart();
    this.lastTurn = null;
    for (let cell = 0; cell === 0 || (cell < cells && this.canShift(direction)); cell++) {
      this.moveTo(moved(this.piece, direction, 0), now);
      this.applyInstantGravity(now);
    }
    return true;
  }

  turn(turn: Turn, kicks: Kicks, now: number): boolean {
    const turned = tryTurn(this.field, this.piece, turn, kicks);
    if (!turned) return false;
    this.countRestart();
    this.lastTurn = turned;
    this.shape = shapeOf(turned.piece);
    this.moveTo(turned.piece, now);
    this.applyInstantGravity(now);
    return true;
  }

  applyInstantGravity(now: number): void {
    if (this.gravityLevel !== null && this.gravityLevel >= INSTANT_GRAVITY_LEVEL) this.drop(now);
  }

  /** Falls to rest, and returns how far that was. */
  drop(now: number): number {
    if (this.resting) return 0;
    const rows = this.field.dropDistance(this.piece);
    this.descend(rows, now);
    return rows;
  }

  /** `softDropInterval` is `NEVER` while that button is up. */
  fallAt(softDropInterval: number): number {
    if (this.resting) return NEVER;
    return softDropInterval === NEVER
      ? this.gravityAt
      : sooner(this.gravityAt, this.lastRowAt + softDropInterval);
  }

  /** Takes the row that `fallAt` announced. */
  fall(now: number): void {
    if (this.gravityAt > now) return this.softDrop(now);
    this.countGravity(this.gravityRows + 1);
    this.descend(1, now);
  }

  softDrop(now: number): void {
    if (this.resting) return;
    this.softDropped = true;
    this.restartGravity(now);
    this.descend(1, now);
  }

  private countGravity(rows: number): void {
    this.gravityRows = rows;
    const level = this.gravityLevel;
    if (level !== null && level < INSTANT_GRAVITY_LEVEL)
      this.gravityAt = this.gravitySince + fallTime(level, rows + 1);
  }

  private restartGravity(now: number): void {
    this.gravitySince = this.lastRowAt = now;
    this.countGravity(0);
  }

  private descend(rows: number, now: number): void {
    this.lastTurn = null;
    this.lastRowAt = now;
    this.moveTo(moved(this.piece, 0, -rows), now);
  }

  private countRestart(): void {
    if (this.hasRested) this.restarts++;
  }

  private moveTo(piece: Piece, now: number): void {
    this.piece = piece;
    if (piece.y < this.lowestY) {
      this.lowestY = piece.y;
      this.restarts = 0;
    }
    const wasResting = this.resting;
    this.resting = !this.field.admits(this.shape, piece.x, piece.y - 1);
    this.hasRested ||= this.resting;
    if (wasResting && !this.resting) this.restartGravity(now);
    if (!this.resting || this.gravityLevel === null) this.lockAt = NEVER;
    else this.lockAt = this.restarts > LOCK_RESTARTS ? now : now + LOCK_DELAY;
  }
}
