import { Analyst } from '../../../engine/analyst.ts';
import type { GameEvent } from '../../../engine/game-event.ts';
import { Game } from '../../../engine/game.ts';
import {
  MAX_GAME_TIME,
  packInput,
  unpackInput,
  type Input,
  type PackedInput,
} from '../../../engine/input.ts';
import { inputFault, MAX_REPLAY_BYTES } from '../../../engine/replay.ts';
import type { GameOptions } from '../../../engine/replay.ts';
import { TAKEOVER_AFTER } from '../../protocol/limits.ts';
import type { GameRef, Report } from '../../protocol/messages.ts';
import { COUNTDOWN, type Unranked } from '../../protocol/vocabulary.ts';
import { FairPlay } from './fair-play.ts';
import { Refusal } from '../core/refusal.ts';

const LONGEST_ENTRY = `${JSON.stringify([MAX_GAME_TIME, 'hardDrop', 'down'])},`.length;
const ROOM_FOR_OPTIONS = 4096;
/** A log no longer than this always makes a replay file that can be opened again. */
export const MAX_LOG_LENGTH = Math.floor((MAX_REPLAY_BYTES - ROOM_FOR_OPTIONS) / LONGEST_ENTRY);

/** Twice the presses and releases of the quickest play, over the whole of a game. */
export const INPUTS = { atOnce: 3000, perSecond: 100 };

/** The server's own run of one game, from its inputs alone. */
export class Referee {
  readonly game: Game;
  readonly analyst: Analyst;
  readonly log: PackedInput[] = [];
  readonly fairPlay: FairPlay;
  readonly couldRank: boolean;
  /** Every attack on this game, in lines. */
  readonly announced: number[] = [];
  /** When each attack that the log still lacks was announced. */
  private readonly unstampedSince: number[] = [];

  /** `startsAt` is the hall time at which game time is 0. */
  constructor(
    options: GameOptions,
    readonly startsAt: number,
    onEvent: (event: GameEvent) => void,
  ) {
    this.game = new Game(options);
    this.analyst = new Analyst(this.game);
    this.fairPlay = new FairPlay(this.game.mode.pause);
    this.couldRank = this.game.mode.rankedBy !== null && !options.setup && options.gravity !== false;
    this.game.onEvent = (event) => {
      if (event.kind === 'lock') this.fairPlay.countLock(this.game.time);
      this.analyst.hear(event);
      onEvent(event);
    };
  }

  get unranked(): Unranked | null {
    return this.couldRank ? this.fairPlay.fault : null;
  }

  get isTooLong(): boolean {
    return this.game.time >= MAX_GAME_TIME || this.log.length >= MAX_LOG_LENGTH;
  }

  /** By the server's clock, since a game's own is the player's word. */
  mostInputsAt(now: number): number {
    return INPUTS.atOnce + (Math.max(0, now - this.startsAt) * INPUTS.perSecond) / 1000;
  }

  end(): void {
    const { mode, status, tally } = this.game;
    const isRace = mode.rankedBy === 'time';
    this.fairPlay.end({ hasFigure: isRace ? status === 'finished' : tally.score > 0, isRace });
  }

  /** Runs the game as far as the report goes, and no further. `from` must not lie beyond the log's end. */
  accept(report: Omit<Report, keyof GameRef>, now: number): void {
    const inputs = report.inputs.slice(this.log.length - report.from).map(unpackInput);
    if (inputs.length === 0 && report.time < this.game.time) return;
    this.check(inputs, report.time);
    if (report.pointed) this.game.notePointing();
    for (const input of inputs) {
      // A flood of drops tops out before its twenty-first piece, so those past the end count too.
      const isSurplus = this.game.status !== 'playing' && input[1] === 'hardDrop' && input[2] === 'down';
      if (isSurplus) this.fairPlay.countLock(input[0]);
      this.play(input);
    }
    this.runTo(report.time);
    const { paused, pauses, pausedFor } = report;
    this.fairPlay.hear({ time: this.game.time, paused, pauses, pausedFor }, now - this.startsAt);
  }

  play(input: Input): void {
    this.runTo(input[0]);
    const counts = this.game.status === 'playing' || (input[1] === 'undo' && this.game.canReopen);
    if (!counts || this.isTooLong) return;
    if (input[1] === 'garbage') this.unstampedSince.shift();
    this.log.push(packInput(input));
    this.analyst.apply(input);
  }

  runTo(time: number): void {
    if (!this.isTooLong) this.game.advanceTo(Math.min(time, MAX_GAME_TIME));
  }

  /** Returns the attack's index. */
  announce(lines: number, now: number): number {
    this.unstampedSince.push(now);
    return this.announced.push(lines) - 1;
  }

  /** Its player has kept the others waiting, by silence, a slow clock or an attack left unstamped. */
  isOverdue(now: number): boolean {
    const oldest = Math.min(this.startsAt + this.game.time, this.unstampedSince[0] ?? Infinity);
    return now - oldest > TAKEOVER_AFTER;
  }

  /** For a game that the server runs: brings it up to the server's clock, with all its garbage. */
  catchUp(now: number): void {
    this.runTo(now - this.startsAt);
    for (const lines of this.announced.slice(this.stamped)) this.play([this.game.time, 'garbage', lines]);
  }

  releaseButtons(): void {
    for (const button of [...this.game.buttonsDown]) this.play([this.game.time, button, 'up']);
  }

  private get stamped(): number {
    return this.announced.length - this.unstampedSince.length;
  }

  private check(inputs: readonly Input[], until: number): void {
    let { stamped } = this;
    const { time, options } = this.game;
    let earliest = time === 0 && this.log.length === 0 ? -COUNTDOWN[options.mode] : time;
    for (const input of inputs) {
      const fault = inputFault(input, options.mode, earliest);
      if (fault) throw new Refusal(`report: an input: ${fault.text}`);
      if (input[1] === 'garbage' && input[2] !== this.announced[stamped++]) {
        throw new Refusal('report: its garbage is not the next that was announced');
      }
      earliest = input[0];
    }
    if (earliest > until) throw new Refusal('report: an input is later than its time');
  }
}
