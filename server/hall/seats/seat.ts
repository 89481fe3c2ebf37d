import type { GameEvent } from '../../../engine/game-event.ts';
import { MODES, offersRuleSets } from '../../../engine/modes.ts';
import type { GameOptions } from '../../../engine/replay.ts';
import type { Board } from '../../protocol/entities.ts';
import type { GameRef, GameResult, Report } from '../../protocol/messages.ts';
import { COUNTDOWN, type Choice, type CutOff } from '../../protocol/vocabulary.ts';
import type { Holding } from '../../shares/shares.ts';
import { BoardWriter, type Outcome } from './board-writer.ts';
import { isBot, type HallContext, type Sitter } from '../core/context.ts';
import { leads } from '../referee/fair-play.ts';
import { Referee } from '../referee/referee.ts';

/** How much longer a silent game is held for a player who has come back: time to load, and a countdown. */
const RETURN_GRACE = 10_000;
const BYTES_AN_INPUT = 5;

type Particulars = Omit<GameOptions, keyof Choice>;
export type GameEnded = (seat: Seat, referee: Referee, outcome: Outcome) => void;

/** Somebody at a cabinet, from sitting down to standing up, and the games that they play there. */
export class Seat {
  readonly board: Board;
  readonly takenAt: number;
  /** The running game, or the ended one that the board still shows. */
  referee: Referee | null = null;
  outcome: Outcome | null = null;
  /** Of the game that the board shows, once the store has answered. */
  result: GameResult | null = null;
  /** When they sat down, started a game or locked a piece. */
  activeAt: number;
  /** The running game's seat is held from this time. */
  heardAt = 0;
  hasPlayed = false;
  onAttack: (lines: number) => void = () => {};

  private readonly writer: BoardWriter;
  private epoch = 0;
  private takenOver = false;
  private reportedAt = 0;
  /** The player has asked for their game more often than their share allows, and gets it once it does. */
  private owesGame = false;
  private readonly inputs: Holding | undefined;

  constructor(
    private readonly context: HallContext,
    readonly sitter: Sitter,
    readonly cabinet: number,
    private readonly onEnded: GameEnded,
  ) {
    this.writer = new BoardWriter(context.entities, sitter.player, cabinet);
    this.board = this.writer.board;
    this.inputs = sitter.share?.holding('inputs');
    this.takenAt = this.activeAt = context.now();
  }

  get ref(): GameRef {
    return { board: this.board.netId, epoch: this.epoch };
  }

  get running(): Referee | null {
    return this.outcome ? null : this.referee;
  }

  /** The running game, or a lost one that an undo would bring back. */
  private get open(): Referee | null {
    return this.running ?? (this.referee?.game.canReopen ? this.referee : null);
  }

  /** A running game is ended first. */
  choose(choice: Choice): void {
    this.end('stopped');
    this.referee = this.outcome = this.result = null;
    this.inputs?.set(0);
    this.writer.showChoice(choice);
  }

  start(choice: Choice, particulars: Particulars): void {
    const { mode, rules, startLevel } = choice;
    const now = this.context.now();
    this.choose(choice);
    const options = {
      mode,
      ...(MODES[mode].levelsByLines && { startLevel }),
      ...(offersRuleSets(mode) && { rules }),
      ...particulars,
    };
    this.referee = new Referee(options, now + COUNTDOWN[mode], (event) => this.hear(event));
    this.epoch++;
    this.activeAt = this.reportedAt = now;
    this.takenOver = false;
    this.handOver(this.referee, now);
    this.tick(now);
  }

  /** `gap`: the report starts beyond the log's end, so its player needs to hear where that is. */
  report(report: Report): 'gap' | void {
    const referee = this.open;
    if (!referee || report.epoch !== this.epoch || this.takenOver) return;
    if (report.from > referee.log.length) return 'gap';
    const now = this.context.now();
    // Placings go by game time, so in versus a fast clock would win matches.
    if (referee.game.mode.attacks && leads(report.time, now - referee.startsAt))
      return this.takeOver(referee);
    const entries = referee.log.length;
    const wanted = Math.max(entries, report.from + report.inputs.length);
    if (wanted > referee.mostInputsAt(now) || this.inputs?.set(wanted) === false) return this.cutOff('limit');
    referee.accept(report, now);
    // The log of a lost game grows only by an undo.
    if (referee.log.length > entries) this.outcome = this.result = null;
    this.heardAt = this.reportedAt = now;
    this.noticeEnd(referee);
  }

  /** Sends the open game again, however that was asked for. False if it has to wait for the player's share. */
  handOverAgain(): boolean {
    const { open: referee, sitter } = this;
    const { share } = sitter;
    // The log is paid for afterwards, so a share in debt is what holds the next one back.
    this.owesGame = Boolean(referee && share && !(share.spend('recordBytes', 0) && share.spend('resync')));
    if (!referee || this.owesGame) return !this.owesGame;
    share?.charge('recordBytes', referee.log.length * BYTES_AN_INPUT);
    this.handOver(referee, this.context.now());
    return true;
  }

  receiveAttack(lines: number): void {
    const index = this.running?.announce(lines, this.context.now());
    if (index !== undefined && !this.takenOver) this.sitter.send('garbage', { ...this.ref, index, lines });
  }

  /** Stops a game that its player has not ended, and lets them know first. */
  cutOff(why: CutOff): void {
    if (this.open) this.sitter.send('cutOff', { ...this.ref, why });
    this.end('stopped');
  }

  end(outcome: Outcome): void {
    const referee = this.running;
    if (!referee) return;
    const { status } = referee.game;
    this.outcome = status === 'playing' ? outcome : status;
    this.hasPlayed = true;
    referee.end();
    this.writer.showGame(referee, this.outcome, this.context.now());
    this.onEnded(this, referee, this.outcome);
  }

  /** As the seat is given up. */
  leave(): void {
    this.end('stopped');
    this.inputs?.set(0);
  }

  tick(now: number): void {
    if (this.owesGame && this.sitter.link) this.handOverAgain();
    const referee = this.running;
    if (!referee) return;
    const serverRuns = this.takenOver || isBot(this.sitter);
    if (serverRuns) referee.catchUp(now);
    else if (referee.game.mode.attacks && referee.isOverdue(now)) this.takeOver(referee);
    this.noticeEnd(referee);
    if (!this.outcome) this.writer.showGame(referee, null, now);
  }

  /** Tells the player all about the game, which is theirs to run from here on. */
  private handOver(referee: Referee, now: number): void {
    const { game, log, announced, fairPlay, startsAt } = referee;
    if (this.takenOver) referee.catchUp(now);
    this.takenOver = this.owesGame = false;
    // The server runs a silent versus game itself. Any other would stand still for as long as it was asked for.
    this.heardAt = game.mode.attacks ? now : Math.min(now, this.reportedAt + RETURN_GRACE);
    this.sitter.send('game', {
      ...this.ref,
      options: game.options,
      startsIn: startsAt - now,
      log,
      garbage: announced,
      time: game.time,
      paused: fairPlay.paused,
      pauses: fairPlay.pauses,
      pausedFor: fairPlay.pausedFor,
    });
  }

  private takeOver(referee: Referee): void {
    this.takenOver = true;
    this.epoch++;
    referee.releaseButtons();
    referee.catchUp(this.context.now());
    this.sitter.send('takenOver', this.ref);
    this.context.services.count('takeover');
  }

  private noticeEnd({ game, isTooLong }: Referee): void {
    if (game.status !== 'playing') return this.end(game.status);
    if (!isTooLong) return;
    this.sitter.send('notice', { code: 'tooLong' });
    this.end('stopped');
  }

  private hear(event: GameEvent): void {
    this.writer.showEvent(event);
    if (event.kind === 'lock') this.activeAt = this.context.now();
    // Versus is never ranked, so an inhuman pace loses its attacks instead.
    else if (event.kind === 'attack' && !this.referee?.fairPlay.pace.isTooQuick) this.onAttack(event.lines);
  }
}
