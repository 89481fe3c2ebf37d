import { createNanoEvents } from 'nanoevents';
import type { GameEvent } from '../../../engine/game-event.ts';
import type { Button } from '../../../engine/input.ts';
import { MODES, type ModeName } from '../../../engine/modes.ts';
import type { Setup } from '../../../engine/replay.ts';
import type { RuleSetName } from '../../../engine/rule-sets.ts';
import { SEAT_HOLD } from '../../../server/protocol/limits.ts';
import type {
  ClientMessages,
  GameResult,
  Practice as PracticeOptions,
} from '../../../server/protocol/messages.ts';
import type { Choice, CutOff } from '../../../server/protocol/vocabulary.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Send } from '../../net/socket.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Boards } from '../boards/index.ts';
import { Claim, type Loss } from './claim.ts';
import type { LocalGame } from './local-game.ts';
import { OwnDisplay } from './own-display.ts';
import { OwnGame } from './own-game.ts';
import { Practice } from './practice.ts';
import { ResultSorter } from './result-sorter.ts';

/** `arriving`: a seat has been asked for, and has not come yet. `ending`: a game's last moment is still showing. */
export type SeatActivity = 'arriving' | 'choosing' | 'playing' | 'paused' | 'ending' | 'results';

interface SeatEvents {
  /** A new game, or one rebuilt from the referee's log. */
  began(): void;
  game(event: GameEvent): void;
  /** A result that the results screen will not show, because its game was left behind or has gone on. */
  lateResult(result: GameResult): void;
  /** The game goes on with no referee. */
  cutOff(why: CutOff): void;
  /** Something was not there any more when the link came back. */
  lost(what: Loss, why: CutOff): void;
  /** The queue has given the person a cabinet. */
  called(): void;
  stood(): void;
  /** What was asked for needs the server, and the link is down. */
  offline(): void;
}

type Link = Pick<Connection, 'events' | 'send' | 'online' | 'silence' | 'outage'>;

/** The local person at a cabinet: what they ask of the referee, and what becomes of their game without it. */
export class OwnSeat {
  readonly events = createNanoEvents<SeatEvents>();
  readonly own: OwnGame;
  readonly practice = new Practice();
  /** The hall starts the games at this seat, and the person may not. */
  isKept = (): boolean => false;
  private readonly claim: Claim;
  private readonly overlay: OwnDisplay;
  private readonly results: ResultSorter;
  private takenOver = false;
  /** The board at which it last did. */
  private keptBoard = 0;
  /** The board is from before this page, and its choice has yet to be taken over. */
  private isHeldOver = false;
  /** Asked for before there was a board to play it on. */
  private earlyStart: ClientMessages['start'] | null = null;
  /** Where the game was when the referee last had it. One that is cut off stays there, whoever has the cabinet now. */
  private home: { readonly cabinet: number; readonly display: CabinetDisplay } | null = null;

  constructor(
    private readonly link: Link,
    private readonly roster: Roster,
    private readonly boards: Pick<Boards, 'syncedAt'>,
    private readonly settings: Pick<SettingsStore, 'value' | 'update'>,
    private readonly person: Pick<Appearance, 'events' | 'isAway'>,
    private readonly now: () => number,
  ) {
    const { events } = link;
    const own = (this.own = new OwnGame(link.send, now, (event) => this.events.emit('game', event)));
    this.overlay = new OwnDisplay(now);
    this.claim = new Claim(link, roster, {
      called: () => this.events.emit('called'),
      lost: (what) =>
        what === 'seat' && own.cutOff ? undefined : this.events.emit('lost', what, link.outage),
    });
    this.results = new ResultSorter(own, this.claim, roster);
    person.events.on('attention', () => this.comeBack());
    events.on('welcome', () => this.comeBack());
    events.on('state', (_, fresh) => this.followBoard(fresh));
    events.on('leaving', () => this.forget());
    events.on('game', (message) => {
      this.takenOver = false;
      this.practice.keep(message.options);
      if (own.takeGame(message)) this.events.emit('began');
      this.takeHeldChoice();
    });
    events.on('result', (result) => this.takeResult(result));
    events.on('cutOff', (cut) => own.local?.is(cut) && this.cutOff(cut.why));
    events.on('dropped', () => (own.linked = false));
    events.on('garbage', (attack) => {
      if (own.local?.is(attack)) own.local.receiveGarbage(attack.index, attack.lines, now());
    });
    events.on('takenOver', () => {
      own.clear();
      this.takenOver = true;
      this.comeBack();
    });
  }

  get local(): LocalGame | null {
    return this.own.local;
  }

  get result(): GameResult | null {
    return this.own.result;
  }

  get cabinet(): number | null {
    return (this.own.cutOff ? this.home : this.claim.board)?.cabinet ?? null;
  }

  get isInMatch(): boolean {
    return Boolean(this.claim.board?.match) && !this.own.cutOff;
  }

  /** In a game of practice that the person set up, and so may be helped in. */
  get isPractising(): boolean {
    return this.local !== null && this.practice.isFree(this.local.game.options);
  }

  /** Somebody queues for a cabinet. */
  get isWanted(): boolean {
    return [...this.roster.players.values()].some(({ queuePlace }) => queuePlace > 0);
  }

  get activity(): SeatActivity | null {
    const { own, display } = this;
    if (!display) return this.claim.isAsking ? 'arriving' : null;
    const { phase } = display;
    if (phase === 'countdown') return 'playing';
    if (phase === 'choosing' || phase === 'playing' || phase === 'paused') return phase;
    if (own.isEnding) return 'ending';
    return own.local || own.result ? 'results' : 'choosing';
  }

  get display(): CabinetDisplay | null {
    const { cabinet, own } = this;
    if (cabinet === null) return null;
    return this.overlay.over(own.cutOff ? this.home!.display : this.boards.syncedAt(cabinet)!, own);
  }

  /** Null takes any cabinet, or a place in the queue. */
  sit(cabinet: number | null): void {
    if (!this.isOnline()) return;
    this.earlyStart = null;
    this.claim.ask(cabinet);
  }

  /** Works with no link too: the game is kept until the referee has the rest of it. */
  stand(): void {
    const { own } = this;
    if (own.cutOff) own.clear();
    own.local?.stop(this.now());
    own.report();
    this.earlyStart = null;
    this.claim.giveUp();
    this.events.emit('stood');
  }

  choose(choice: Choice): void {
    this.settings.update({ choice });
    this.isHeldOver = false;
    if (!this.link.online) return;
    this.own.clear();
    if (this.claim.board) this.link.send('choose', choice);
    else this.sitAgain();
  }

  /** Starts the chosen solo game; one that is running is recorded first. */
  start(): void {
    const { mode } = this.settings.value.choice;
    if (!MODES[mode].attacks) this.requestGame(mode, this.practice.optionsFor(mode, this.own.options));
  }

  /** Starts practice from there, with time to think. It is the person's choice from then on, also after a queue. */
  startFrom(setup: Setup, rules: RuleSetName): void {
    Object.assign(this.practice, { setup, gravity: false });
    this.settings.update({ choice: { ...this.settings.value.choice, mode: 'practice', rules } });
    this.start();
  }

  /** For one of `practice.exercises`, which leaves the person's choice and set-up as they were. */
  startExercise(options: PracticeOptions): void {
    this.requestGame('practice', options);
  }

  /** For what the person has pressed: with no link they are told, where a plain message would just be dropped. */
  readonly ask: Send = (type, payload) => {
    if (this.isOnline()) this.link.send(type, payload);
  };

  pause(): void {
    this.local?.pause(this.now());
    this.tick();
  }

  resume(): void {
    this.local?.resume(this.now());
    this.tick();
  }

  undo(): void {
    this.local?.undo(this.now());
    this.tick();
  }

  tap(button: Button): void {
    this.local?.tap(button, this.now());
  }

  tick(): void {
    this.own.tick();
    if (!this.link.online && this.link.silence >= SEAT_HOLD) this.cutOff('link');
  }

  /** From here the game, if there is one, goes on with no referee. */
  cutOff(why: CutOff): void {
    if (this.home && !this.claim.isLeaving && this.own.cut(why)) this.events.emit('cutOff', why);
  }

  /** After each patch. `fresh` is the first state after joining. */
  private followBoard(fresh: boolean): void {
    const { own, claim, roster } = this;
    // The hall calls them again for what it broke off, so there is no seat to take back and no game to play on.
    if (fresh && this.keptBoard && this.keptBoard !== roster.myBoard?.netId) {
      this.forget();
      this.events.emit('lost', 'call', this.link.outage);
    }
    this.keptBoard = this.isKept() ? roster.myBoard!.netId : 0;
    if (fresh && own.local?.ref.board !== roster.myBoard?.netId) this.cutOff(this.link.outage);
    const isNew = claim.follow(fresh, own.cutOff !== null);
    const { board } = claim;
    if (!this.person.isAway) claim.takeBack();
    if (!own.cutOff) this.followGame();
    if (board && isNew) this.settle(board.phase === 'choosing' && !board.match);
    else if (!claim.isAsking) this.earlyStart = null;
    this.takeHeldChoice();
  }

  /** The hall has been left. */
  forget(): void {
    this.own.clear();
    this.claim.forget();
    this.results.forget();
    this.home = this.earlyStart = null;
    this.keptBoard = 0;
  }

  /** What was lost while the person was away is theirs again once they are here. */
  private comeBack(): void {
    if (this.person.isAway) return;
    this.claim.takeBack();
    if (this.takenOver) this.link.send('resync', null);
    this.takenOver = false;
  }

  /** If not, the person is told. */
  isOnline(): boolean {
    if (!this.link.online) this.events.emit('offline');
    return this.link.online;
  }

  private requestGame(mode: ModeName, options: PracticeOptions): void {
    if (!this.isOnline()) return;
    const { own } = this;
    const { choice, handling } = this.settings.value;
    const start = { ...choice, mode, handling, ...options };
    own.report();
    if (own.cutOff) own.clear();
    if (this.claim.board) return this.link.send('start', start);
    if (!this.claim.isAsking) this.sitAgain();
    this.earlyStart = start;
  }

  private sitAgain(): void {
    const cabinet = this.home?.cabinet ?? null;
    this.sit(cabinet === null || this.roster.isPersonAt(cabinet) ? null : cabinet);
  }

  private followGame(): void {
    const { own } = this;
    const board = this.roster.myBoard;
    // A game that the server stopped as it took the board away has had no time on the results screen.
    if (!board && own.result?.outcome === 'stopped') this.events.emit('lateResult', own.result);
    if (!board || board.phase === 'choosing') own.clear();
    // The referee may have ended a versus game before this page did, and then its board is the true one.
    else if (
      own.result &&
      MODES[own.result.mode].attacks &&
      (board.phase === 'lost' || board.phase === 'finished')
    )
      own.local = null;
    const display = board && this.boards.syncedAt(board.cabinet);
    if (board && display && display !== this.home?.display) this.home = { cabinet: board.cabinet, display };
  }

  /** A blank board takes the person's last choice. One that was held through a reload keeps its own. */
  private settle(isBlank: boolean): void {
    const { link, settings, earlyStart } = this;
    this.earlyStart = null;
    if (earlyStart) link.send('start', earlyStart);
    else if (isBlank && !this.isKept()) link.send('choose', settings.value.choice);
    this.isHeldOver = !earlyStart && !isBlank;
  }

  /** The board and its game arrive apart, and only the game tells whether its mode was the person's choice. */
  private takeHeldChoice(): void {
    const { options } = this.own;
    const display = this.home?.display;
    if (!this.isHeldOver || !display || (!options && display.phase !== 'choosing')) return;
    this.isHeldOver = false;
    if (options && this.practice.isExercise(options)) return;
    // A match's rules were its owner's choice.
    const { rules } = display.versus ? this.settings.value.choice : display.choice;
    this.settings.update({ choice: { ...display.choice, rules } });
  }

  private takeResult(result: GameResult): void {
    const standing = this.results.sort(result);
    if (standing === 'update') return void (this.own.result = result);
    if (standing === 'outlived') this.cutOff(this.link.outage);
    if (standing !== 'shown') return this.events.emit('lateResult', result);
    this.practice.keep(result.options);
    this.own.takeResult(result);
    this.takeHeldChoice();
  }
}
