import type { GameEvent } from '../../../engine/game-event.ts';
import { MODES } from '../../../engine/modes.ts';
import type { GameOptions } from '../../../engine/replay.ts';
import type { Practice as Exercise } from '../../../server/protocol/messages.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { LocalGame, Tutor } from './local-game.ts';
import type { OwnSeat } from './own-seat.ts';
import type { Play } from './play.ts';

/** `waiting`: for the seat or the referee, on the way in or out. `ending`: the last move is still being cheered. */
export type Phase = 'waiting' | 'playing' | 'paused' | 'ending' | 'done';

/** The tutor of an exercise. */
export interface Guide extends Tutor {
  readonly local: LocalGame;
  /** Null until its work is done. */
  readonly finish: 'ending' | 'done' | null;
  /** In the middle of the game's step, so it must not drive the game. */
  hear?(event: GameEvent): void;
  update(): void;
  undo(): void;
  restart(): void;
}

export interface AttendanceParts {
  readonly connection: Pick<Connection, 'events' | 'online'>;
  readonly roster: Pick<Roster, 'me'>;
  readonly settings: Pick<SettingsStore, 'value'>;
}

/** Starting an exercise would cost the person no game and no match. */
export function isBetweenGames({ activity, isInMatch }: Pick<OwnSeat, 'activity' | 'isInMatch'>): boolean {
  return !isInMatch && activity !== 'playing' && activity !== 'paused';
}

/** The way into one kind of exercise and out of it: getting a cabinet, and handing it back to the person's own games. */
export class Attendance<Own extends Guide> {
  private last: Own | null = null;
  private awaited: 'seat' | 'game' | null = null;
  /** Null while it is a game of the person's own that is awaited. */
  private wanted: Exercise | null = null;

  /** `guideOf` may find that it cannot guide a game after all, which is then ended. */
  constructor(
    private readonly parts: AttendanceParts,
    private readonly play: Pick<Play, 'events' | 'seat' | 'playNow' | 'teaching'>,
    private readonly knows: (options: GameOptions) => boolean,
    guideOf: (local: LocalGame) => Own | null,
  ) {
    const { seat } = play;
    const { events } = parts.connection;
    const giveUp = (): void => void (this.awaited = null);
    const giveUpGame = (): void => void (this.awaited === 'game' && giveUp());
    const takeGame = (): void => {
      const { local } = seat;
      const isOwn = local !== null && knows(local.game.options);
      giveUp();
      this.last = isOwn ? guideOf(local) : null;
      if (isOwn && !this.last) seat.own.quit();
    };
    // Made when its code has come, it may find its game under way.
    takeGame();
    seat.events.on('began', takeGame);
    seat.events.on('game', (event) => this.guide?.hear?.(event));
    seat.events.on('stood', giveUp);
    play.events.on('playNow', giveUp);
    events.on('leaving', giveUp);
    // Either way the game that was asked for is not coming.
    events.on('notice', giveUpGame);
    events.on('dropped', giveUpGame);
  }

  get guide(): Own | null {
    return this.last?.local === this.play.seat.local ? this.last : null;
  }

  get phase(): Phase | null {
    const { activity, cabinet, own } = this.play.seat;
    if (this.awaited) return activity && 'waiting';
    if (cabinet === null || !own.options || !this.knows(own.options)) return null;
    const { guide } = this;
    if (!guide || guide.local.outcome) return 'waiting';
    return guide.finish ?? (activity === 'paused' ? 'paused' : 'playing');
  }

  get canBegin(): boolean {
    return !this.phase && isBetweenGames(this.play.seat);
  }

  /** The exercise was this turn's game, so the next is somebody else's. */
  get isSeatWanted(): boolean {
    return this.play.seat.isWanted;
  }

  /** One exercise may follow another, by way of the queue if there is one. */
  begin(exercise: Exercise): void {
    const { seat } = this.play;
    const follows = this.guide !== null && !this.awaited;
    if (!follows && !this.canBegin) return;
    if (follows && this.isSeatWanted && this.parts.connection.online) seat.stand();
    if (seat.cabinet === null) this.play.playNow();
    // Whatever is being watched from the seat must end too.
    else this.play.events.emit('playNow');
    this.wanted = exercise;
    this.awaited = 'seat';
    this.update();
  }

  /** For the cabinet's menu, which `update` opens once the referee has ended the game. */
  readonly leave = (): void => {
    this.play.seat.own.quit();
    this.update();
  };

  /** The mode that the person last chose. A match cannot simply start, and has its rows in the cabinet's menu. */
  readonly playForReal = (): void => {
    const { connection, settings } = this.parts;
    const { seat, teaching } = this.play;
    teaching.markTaught();
    if (this.isSeatWanted && connection.online) {
      seat.stand();
      return seat.sit(null);
    }
    if (MODES[settings.value.choice.mode].attacks) return this.leave();
    this.wanted = null;
    if (connection.online) this.awaited = 'game';
    seat.start();
  };

  update(): void {
    const { connection, roster } = this.parts;
    const { seat } = this.play;
    if (this.awaited === 'seat' && seat.cabinet !== null) {
      this.awaited = connection.online ? 'game' : null;
      seat.startExercise(this.wanted!);
    } else if (!this.awaited && this.phase === 'waiting') this.handBack();
    else if (this.awaited && !seat.activity) {
      // A seat that was lost in an outage may have to be queued for again.
      this.awaited = this.wanted && roster.me?.queuePlace ? 'seat' : null;
    }
    this.guide?.update();
  }

  private handBack(): void {
    const { connection, settings } = this.parts;
    const { seat } = this.play;
    if (!connection.online) seat.stand();
    else if (seat.result || seat.own.cutOff) seat.choose(settings.value.choice);
  }
}
