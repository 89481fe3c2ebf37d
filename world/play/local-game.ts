import type { GameEvent } from '../../engine/game-event.ts';
import { Game } from '../../engine/game.ts';
import { MAX_GAME_TIME, packInput, unpackInput } from '../../engine/input.ts';
import type { Button, Input, PackedInput } from '../../engine/input.ts';
import { HEARTBEAT_INTERVAL, MAX_INPUTS_PER_REPORT, REPORT_INTERVAL } from '../../server/protocol/limits.ts';
import type { GameMessage, GameRef, Report } from '../../server/protocol/messages.ts';

/** Your own game: the engine on this page's clock, and the log that the referee is owed. It never waits. */
export class LocalGame {
  readonly game: Game;
  readonly ref: GameRef;
  private readonly log: PackedInput[];
  /** The page's time at which game time is 0. Each pause moves it on. */
  private origin: number;
  private pausedAt: number | null;
  private pauses: number;
  private pausedFor: number;
  private garbageStamped = 0;
  /** Held through the countdown, and pressed at its end. Null once the game has begun. */
  private waiting: Set<Button> | null;

  private reportedInputs: number;
  private reportedRevision: number;
  private reportedAt: number;
  private reportIsUrgent = false;

  constructor(message: GameMessage, now: number, onEvent: (event: GameEvent) => void) {
    this.ref = { board: message.board, epoch: message.epoch };
    this.game = new Game(message.options);
    this.log = [];
    for (const input of message.log) this.record(unpackInput(input));
    this.game.advanceTo(message.time);
    this.game.onEvent = onEvent;

    this.origin = now + message.startsIn - message.time;
    this.waiting = message.startsIn > 0 ? new Set() : null;
    this.pausedAt = message.paused ? now : null;
    this.pauses = message.pauses;
    this.pausedFor = message.pausedFor;
    this.reportedInputs = this.log.length;
    this.reportedRevision = this.game.revision;
    this.reportedAt = now;
    // Whatever was down when the last page went away is not down on this one.
    this.releaseAll(now);
  }

  get phase(): 'countdown' | 'playing' | 'paused' | 'lost' | 'finished' {
    if (this.game.status !== 'playing') return this.game.status;
    if (this.pausedAt !== null) return 'paused';
    return this.waiting ? 'countdown' : 'playing';
  }

  is({ board, epoch }: GameRef): boolean {
    return board === this.ref.board && epoch === this.ref.epoch;
  }

  /** Negative in the countdown. */
  clock(now: number): number {
    return this.waiting ? Math.min(0, now - this.origin) : this.game.time;
  }

  advance(now: number): void {
    if (this.waiting && now >= this.origin) {
      for (const button of this.waiting) this.record([0, button, 'down']);
      this.waiting = null;
    }
    if (this.phase === 'playing') this.game.advanceTo(this.stamp(now));
  }

  /** `at` is the input's own timestamp, which may be older than the last frame. */
  button(button: Button, down: boolean, at: number): void {
    this.advance(at);
    if (this.phase === 'playing') this.record([this.stamp(at), button, down ? 'down' : 'up']);
    else if (!down) this.waiting?.delete(button);
    else if (button !== 'hardDrop') this.waiting?.add(button);
  }

  undo(now: number): void {
    this.advance(now);
    if (this.phase === 'playing' && this.game.mode.undo) this.record([this.stamp(now), 'undo']);
  }

  /** The same attack may be announced again after a reconnection; its index tells. */
  receiveGarbage(index: number, lines: number, now: number): void {
    this.advance(now);
    if (index === this.garbageStamped && this.game.status === 'playing') {
      this.record([this.stamp(now), 'garbage', lines]);
    }
  }

  pause(now: number): void {
    this.advance(now);
    if (this.phase !== 'playing' || !this.game.mode.pause) return;
    this.releaseAll(now);
    this.pausedAt = now;
    this.pauses++;
    this.reportIsUrgent = true;
  }

  resume(now: number): void {
    if (this.pausedAt === null) return;
    this.pausedFor += Math.round(now - this.pausedAt);
    this.origin += now - this.pausedAt;
    this.pausedAt = null;
    this.reportIsUrgent = true;
  }

  /** The server has this many entries of the log: the rest goes out again. */
  resendFrom(entries: number): void {
    this.reportedInputs = entries;
    this.reportIsUrgent = true;
  }

  isReportDue(now: number): boolean {
    const since = now - this.reportedAt;
    if (this.reportIsUrgent || (this.game.status === 'playing' && since >= HEARTBEAT_INTERVAL)) return true;
    return since >= REPORT_INTERVAL && this.game.revision !== this.reportedRevision;
  }

  /** Everything not yet reported, in parts that each fit a message. */
  takeReports(now: number): Report[] {
    if (this.waiting) return [];
    const { ref, log, pauses, pausedFor } = this;
    const reports: Report[] = [];
    do {
      const from = this.reportedInputs;
      const inputs = log.slice(from, from + MAX_INPUTS_PER_REPORT);
      this.reportedInputs += inputs.length;
      const isLast = this.reportedInputs === log.length;
      const time = isLast ? this.game.time : unpackInput(inputs[inputs.length - 1])[0];
      reports.push({
        ...ref,
        from,
        inputs,
        time,
        paused: isLast && this.pausedAt !== null,
        pauses,
        pausedFor,
      });
    } while (this.reportedInputs < log.length);
    this.reportedRevision = this.game.revision;
    this.reportedAt = now;
    this.reportIsUrgent = false;
    return reports;
  }

  /** Game time only goes forward. */
  private stamp(at: number): number {
    return Math.min(MAX_GAME_TIME, Math.max(this.game.time, Math.floor(at - this.origin)));
  }

  private releaseAll(now: number): void {
    for (const button of [...this.game.buttonsDown]) this.record([this.stamp(now), button, 'up']);
  }

  private record(input: Input): void {
    this.log.push(packInput(input));
    this.game.apply(input);
    if (input[1] === 'garbage') this.garbageStamped++;
  }
}
