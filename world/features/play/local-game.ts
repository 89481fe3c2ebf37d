import { Analyst } from '../../../engine/analyst.ts';
import type { GameEvent } from '../../../engine/game-event.ts';
import { Game } from '../../../engine/game.ts';
import { MAX_GAME_TIME, packInput, unpackInput } from '../../../engine/input.ts';
import type { Button, Input, PackedInput } from '../../../engine/input.ts';
import { replayOf } from '../../../engine/record.ts';
import type { Replay } from '../../../engine/replay.ts';
import {
  HEARTBEAT_INTERVAL,
  MAX_INPUTS_PER_REPORT,
  REPORT_INTERVAL,
} from '../../../server/protocol/limits.ts';
import type {
  GameMessage,
  GameRef,
  GameResult,
  Progress,
  Report,
} from '../../../server/protocol/messages.ts';
import { COUNTDOWN } from '../../../server/protocol/vocabulary.ts';
import type { Marks } from '../../cabinet/display.ts';

/** Further behind the referee than this, the page's clock has stood still, as in a sleeping laptop. */
const MOST_DRIFT = 3000;

/** Somebody at the player's elbow, for one game. */
export interface Tutor extends Marks {
  /** A press that is not allowed never happened. */
  allows?(button: Button): boolean;
}

/** Your own game: the engine on this page's clock, and the log that the referee is owed. It never waits. */
export class LocalGame {
  readonly game: Game;
  readonly analyst: Analyst;
  readonly ref: GameRef;
  private readonly log: PackedInput[];
  /** The page's time at which game time is 0. Each pause moves it on. */
  private origin: number;
  private pausedAt: number | null;
  private pauses: number;
  private pausedFor: number;
  private garbageStamped = 0;
  private stopped = false;
  private readonly tutors: Tutor[] = [];
  /** Reopened at the top of the heap, it would be lost again in a moment: it stands still until the next press. */
  private awaitsPress = false;
  /** What is held in a countdown, and since when. It is logged once the page's clock reaches the game's. */
  private waiting: Map<Button, number> | null;

  private reportedInputs: number;
  private reportedRevision: number;
  private reportedAt: number;
  private reportIsUrgent = false;

  constructor(message: GameMessage, now: number, onEvent: (event: GameEvent) => void) {
    this.ref = { board: message.board, epoch: message.epoch };
    this.game = new Game(message.options);
    this.analyst = new Analyst(this.game);
    this.game.onEvent = this.analyst.hear;
    this.log = [];
    for (const input of message.log) this.record(unpackInput(input));
    this.game.advanceTo(message.time);

    this.origin = now + Math.max(0, message.startsIn) - message.time;
    this.waiting = message.startsIn > 0 ? new Map() : null;
    this.pausedAt = message.paused ? now : null;
    this.pauses = message.pauses;
    this.pausedFor = message.pausedFor;
    this.reportedInputs = this.log.length;
    this.reportedRevision = this.game.revision;
    this.reportedAt = now;
    // Whatever was down when the last page went away is not down on this one.
    this.releaseAll(now);
    if (message.startsIn < 0) this.catchUp(now + message.startsIn, now);
    this.game.onEvent = (event) => {
      this.analyst.hear(event);
      onEvent(event);
    };
  }

  /** Null while the game goes on. */
  get outcome(): GameResult['outcome'] | null {
    if (this.game.status !== 'playing') return this.game.status;
    return this.stopped ? 'stopped' : null;
  }

  get progress(): Progress {
    const { game, pauses, pausedFor } = this;
    return { time: game.time, paused: this.pausedAt !== null, pauses, pausedFor };
  }

  get phase(): 'countdown' | 'playing' | 'paused' | 'lost' | 'finished' {
    if (this.outcome) return this.outcome === 'lost' ? 'lost' : 'finished';
    if (this.pausedAt !== null) return 'paused';
    return this.waiting ? 'countdown' : 'playing';
  }

  /** Of the first tutor that has one. */
  mark<Kind extends keyof Marks>(kind: Kind): Marks[Kind] {
    if (this.outcome) return null;
    for (const tutor of this.tutors) if (tutor[kind]) return tutor[kind];
    return null;
  }

  /** Nobody is helped to a place in a table, or against a rival. */
  takeTutor(tutor: Tutor): void {
    const { mode, options } = this.game;
    if (mode.rankedBy || mode.attacks) throw new Error(`A game of ${options.mode} may not have a tutor.`);
    this.tutors.push(tutor);
  }

  is({ board, epoch }: GameRef): boolean {
    return board === this.ref.board && epoch === this.ref.epoch;
  }

  /** In a countdown it is short of the game's time, and so negative before the start. */
  clock(now: number): number {
    return this.phase === 'countdown' ? Math.min(this.game.time, now - this.origin) : this.game.time;
  }

  replay(): Replay {
    return replayOf(this.game, this.log);
  }

  advance(now: number): void {
    if (this.waiting && now - this.origin >= this.game.time) {
      if (!this.outcome) this.pressHeld(this.waiting);
      this.waiting = null;
    }
    if (this.awaitsPress) this.origin = now - this.game.time;
    else if (this.phase === 'playing') this.game.advanceTo(this.stamp(now));
  }

  /** `at` is the input's own timestamp, which may be older than the last frame. */
  button(button: Button, down: boolean, at: number): void {
    this.advance(at);
    if (down && this.tutors.some((tutor) => tutor.allows?.(button) === false)) return;
    this.awaitsPress &&= !down;
    if (this.phase === 'playing') this.record([this.stamp(at), button, down ? 'down' : 'up']);
    else if (!down) this.waiting?.delete(button);
    else if (button !== 'hardDrop' && !this.waiting?.has(button)) this.waiting?.set(button, at);
  }

  tap(button: Button, now: number): void {
    for (const down of [true, false]) this.button(button, down, now);
  }

  undo(now: number): void {
    this.advance(now);
    const { game } = this;
    this.awaitsPress ||= game.canReopen;
    if (game.mode.undo && (!this.outcome || game.canReopen)) this.record([game.time, 'undo']);
  }

  stop(now: number): void {
    this.advance(now);
    this.stopped ||= this.game.status === 'playing';
  }

  /** The same attack may be announced again after a reconnection; its index tells. */
  receiveGarbage(index: number, lines: number, now: number): void {
    this.advance(now);
    if (index === this.garbageStamped && !this.outcome) {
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
    if (this.pausedAt === null || this.outcome) return;
    this.pausedFor += Math.round(now - this.pausedAt);
    this.origin += now - this.pausedAt;
    this.pausedAt = null;
    this.reportIsUrgent = true;
  }

  /** The referee has told of this game again. */
  relink({ log, startsIn }: GameMessage, now: number): void {
    this.resendFrom(log.length);
    if (this.origin - (now + startsIn) > MOST_DRIFT) this.catchUp(now + startsIn, now);
  }

  /** The server has this many entries of the log: the rest goes out again. */
  resendFrom(entries: number): void {
    this.reportedInputs = entries;
    this.reportIsUrgent = true;
  }

  isReportDue(now: number): boolean {
    const since = now - this.reportedAt;
    if (this.reportIsUrgent || (!this.outcome && since >= HEARTBEAT_INTERVAL)) return true;
    return since >= REPORT_INTERVAL && this.game.revision !== this.reportedRevision;
  }

  /** Everything not yet reported, in parts that each fit a message. */
  takeReports(now: number): Report[] {
    if (this.waiting) return [];
    const { ref, log, progress } = this;
    const pointing = this.game.options.pointed && { pointed: true };
    const reports: Report[] = [];
    do {
      const from = this.reportedInputs;
      const inputs = log.slice(from, from + MAX_INPUTS_PER_REPORT);
      this.reportedInputs += inputs.length;
      const isLast = this.reportedInputs === log.length;
      const partway = !isLast && { time: unpackInput(inputs[inputs.length - 1])[0], paused: false };
      reports.push({ ...ref, from, inputs, ...progress, ...partway, ...pointing });
    } while (this.reportedInputs < log.length);
    this.reportedRevision = this.game.revision;
    this.reportedAt = now;
    this.reportIsUrgent = false;
    return reports;
  }

  /**
   * A game that cannot pause has run on while the page was gone. It jumps to where it will be after a countdown,
   * so that the player sees the very position that they take over. Rivals wait for no countdown.
   */
  private catchUp(origin: number, now: number): void {
    const { game } = this;
    if (game.mode.pause || this.outcome) return;
    this.releaseAll(now);
    this.origin = origin;
    game.advanceTo(this.stamp(now + (game.mode.attacks ? 0 : COUNTDOWN[game.options.mode])));
    this.waiting = now - origin < game.time ? new Map() : null;
    this.reportIsUrgent = true;
  }

  /** Before the first piece a press keeps its own time, so that a direction is charged when the game starts. */
  private pressHeld(held: ReadonlyMap<Button, number>): void {
    const { game, log, origin } = this;
    const latest = game.time;
    let time = latest === 0 && log.length === 0 ? -COUNTDOWN[game.options.mode] : latest;
    for (const [button, at] of held) {
      time = Math.min(latest, Math.max(time, Math.floor(at - origin)));
      this.record([time, button, 'down']);
    }
  }

  /** Game time only goes forward. */
  private stamp(at: number): number {
    return Math.min(MAX_GAME_TIME, Math.max(this.game.time, Math.floor(at - this.origin)));
  }

  private releaseAll(now: number): void {
    // The referee logs nothing past a game's end, and the two logs must stay the same.
    if (this.outcome) return;
    for (const button of [...this.game.buttonsDown]) this.record([this.stamp(now), button, 'up']);
  }

  private record(input: Input): void {
    this.log.push(packInput(input));
    this.analyst.apply(input);
    if (input[1] === 'garbage') this.garbageStamped++;
  }
}
