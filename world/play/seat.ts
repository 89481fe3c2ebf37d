import { createNanoEvents } from 'nanoevents';
import type { GameEvent } from '../../engine/game-event.ts';
import type { Setup } from '../../engine/replay.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import type { Board } from '../../server/protocol/entities.ts';
import type { GameMessage, GameResult } from '../../server/protocol/messages.ts';
import type { Choice } from '../../server/protocol/vocabulary.ts';
import type { CabinetDisplay } from '../cabinet/display.ts';
import type { Roster } from '../entities/roster.ts';
import type { Connection } from '../net/connection.ts';
import type { SettingsStore } from '../settings/store.ts';
import { LocalGame } from './local-game.ts';

/** The board gets this long to show how the game ended before a menu covers it. */
const ENDING = 1300;

interface SeatEvents {
  /** A new game, or one rebuilt from the referee's log. */
  began(): void;
  game(event: GameEvent): void;
  /** A result that the results screen will not show, because its game was left behind. */
  lateResult(result: GameResult): void;
}

/** The local person at a cabinet: their game, and what they ask of the referee. */
export class Seat {
  readonly events = createNanoEvents<SeatEvents>();
  local: LocalGame | null = null;
  /** The referee's word on the game that the board shows. */
  result: GameResult | null = null;
  practice: { readonly gravity: boolean; readonly setup?: Setup } = { gravity: true };
  /** The referee knows where the log stands, so reports make sense to it. */
  private linked = false;
  private takenOver = false;
  private away = false;
  private endedAt: number | null = null;
  private lastBoard: Board | null = null;
  private shown: {
    display: CabinetDisplay;
    synced: CabinetDisplay;
    local: LocalGame;
    revision: number;
  } | null = null;

  constructor(
    private readonly connection: Pick<Connection, 'events' | 'send'>,
    private readonly roster: Roster,
    private readonly settings: Pick<SettingsStore, 'value' | 'update'>,
    private readonly now: () => number,
  ) {
    const { events } = connection;
    events.on('game', (message) => this.takeGame(message));
    events.on('result', (result) => this.takeResult(result));
    events.on('dropped', () => (this.linked = false));
    events.on('garbage', (attack) => {
      if (this.local?.is(attack)) this.local.receiveGarbage(attack.index, attack.lines, now());
    });
    events.on('takenOver', () => {
      this.local = null;
      this.takenOver = true;
      this.setAway(this.away);
    });
  }

  get cabinet(): number | null {
    return this.roster.myBoard?.cabinet ?? null;
  }

  get isEnding(): boolean {
    return this.endedAt !== null && this.now() - this.endedAt < ENDING;
  }

  /** The local game over the synced board, which adds what only the server knows. */
  get display(): CabinetDisplay | null {
    const { local, shown, result } = this;
    const synced = this.cabinet === null ? null : this.roster.boards[this.cabinet]!.display;
    if (!local || !synced) return synced;
    const { revision, options } = local.game;
    const phase = result ? (result.outcome === 'lost' ? 'lost' : 'finished') : local.phase;
    const unchanged = shown?.local === local && shown.revision === revision;
    if (unchanged && shown.synced === synced && shown.display.phase === phase) return shown.display;
    const snapshot: Snapshot = unchanged ? shown.display.snapshot : local.game.snapshot();
    const choice =
      options.mode === synced.choice.mode ? synced.choice : { ...synced.choice, mode: options.mode };
    const display = { ...synced, phase, choice, snapshot, clock: () => local.clock(this.now()) };
    this.shown = { display, synced, local, revision };
    return display;
  }

  /** Null takes any cabinet, or a place in the queue. */
  sit(cabinet: number | null): void {
    this.connection.send('sit', { cabinet });
  }

  stand(): void {
    this.report();
    this.connection.send('stand', null);
  }

  choose(choice: Choice): void {
    this.settings.update({ choice });
    this.local = this.result = null;
    this.connection.send('choose', choice);
  }

  /** Starts the chosen solo game; one that is running is recorded first. */
  start(): void {
    const { choice, handling } = this.settings.value;
    if (choice.mode === 'versus') return;
    this.report();
    this.connection.send('start', { ...choice, handling, ...(choice.mode === 'practice' && this.practice) });
  }

  ready(ready: boolean): void {
    this.connection.send('ready', { ready, handling: this.settings.value.handling });
  }

  pause(): void {
    if (!this.result) this.local?.pause(this.now());
    this.tick();
  }

  resume(): void {
    this.local?.resume(this.now());
    this.tick();
  }

  quit(): void {
    this.report();
    this.connection.send('quit', null);
  }

  setAway(away: boolean): void {
    this.away = away;
    if (away || !this.takenOver) return;
    this.takenOver = false;
    this.connection.send('resync', null);
  }

  /** Runs the game up to now, and tells the referee if there is news. */
  tick(): void {
    if (!this.local || this.result) return;
    const now = this.now();
    this.local.advance(now);
    if (this.local.isReportDue(now)) this.report();
  }

  /** After each patch. `fresh` is the first state after joining. */
  followBoard(fresh: boolean): void {
    const board = this.roster.myBoard;
    const { lastBoard } = this;
    this.lastBoard = board;
    // The server restarted, or the held seat ran out: sit down again where we were.
    if (!board && fresh && lastBoard && !this.away) this.sit(lastBoard.cabinet);
    // A game that the server stopped as it took the board away has had no time on the results screen.
    if (!board && this.result?.outcome === 'stopped') this.events.emit('lateResult', this.result);
    if (!board || board.phase === 'choosing') this.local = this.result = null;
    // From here the synced board shows the same as the local game, and more.
    else if (this.result && (board.phase === 'lost' || board.phase === 'finished')) this.local = null;
    if (board && !lastBoard && board.phase === 'choosing' && !board.match)
      this.choose(this.settings.value.choice);
  }

  /** Before going to another hall. */
  forget(): void {
    this.lastBoard = this.local = this.result = null;
  }

  private report(): void {
    if (!this.linked || !this.local || this.result) return;
    for (const report of this.local.takeReports(this.now())) this.connection.send('report', report);
  }

  private takeGame(message: GameMessage): void {
    const now = this.now();
    this.linked = true;
    this.takenOver = false;
    if (this.local?.is(message)) this.local.resendFrom(message.log.length);
    else {
      this.result = this.endedAt = null;
      this.local = new LocalGame(message, now, (event) => this.hear(event));
      // Nobody is ready for a game that comes back in mid-fall after a reload.
      if (message.time > 0) this.local.pause(now);
      this.events.emit('began');
    }
    message.garbage.forEach((lines, index) => this.local?.receiveGarbage(index, lines, now));
  }

  private hear(event: GameEvent): void {
    if (event.kind === 'lost' || event.kind === 'finished') this.endedAt = this.now();
    this.events.emit('game', event);
  }

  private takeResult(result: GameResult): void {
    const superseded = this.local !== null && this.local.ref.epoch > result.epoch;
    // After a reload the result comes before the state that has its board.
    const leftBehind = this.roster.me !== null && result.board !== this.roster.myBoard?.netId;
    if (superseded || leftBehind) return this.events.emit('lateResult', result);
    this.result = result;
    // The last one standing learns that their game is over only from the referee.
    if (this.local?.phase === 'playing' && result.outcome !== 'stopped') this.hear({ kind: result.outcome });
  }
}
