import { MODES } from '../../../engine/modes.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { LocalGame, Play } from '../play/index.ts';
import { EXERCISE, isLesson } from './course.ts';
import type { Lesson } from './lesson.ts';

/** `waiting`: for the seat or the referee, on the way in or out. `ending`: the Tetris is still being cheered. */
export type Phase = 'waiting' | 'playing' | 'paused' | 'ending' | 'done';

interface Parts {
  readonly connection: Pick<Connection, 'events' | 'online'>;
  readonly roster: Pick<Roster, 'me' | 'players'>;
  readonly settings: Pick<SettingsStore, 'value'>;
}

/** The way into the lesson and out of it: getting a cabinet, and handing it back to the person's own games. */
export class Attendance {
  private last: Lesson | null = null;
  private awaited: 'seat' | 'game' | null = null;

  constructor(
    private readonly parts: Parts,
    private readonly play: Pick<Play, 'events' | 'seat' | 'playNow' | 'teaching'>,
    lessonOf: (local: LocalGame) => Lesson,
  ) {
    const { seat } = play;
    const { events } = parts.connection;
    const giveUp = (): void => void (this.awaited = null);
    const giveUpGame = (): void => void (this.awaited === 'game' && giveUp());
    seat.practice.exercises.push(isLesson);
    seat.events.on('began', () => {
      giveUp();
      this.last = seat.local && isLesson(seat.local.game.options) ? lessonOf(seat.local) : null;
    });
    seat.events.on('stood', giveUp);
    play.events.on('playNow', giveUp);
    events.on('leaving', giveUp);
    // Either way the game that was asked for is not coming.
    events.on('notice', giveUpGame);
    events.on('dropped', giveUpGame);
  }

  get lesson(): Lesson | null {
    return this.last?.local === this.play.seat.local ? this.last : null;
  }

  get phase(): Phase | null {
    const { activity, cabinet, own } = this.play.seat;
    if (this.awaited) return activity && 'waiting';
    if (cabinet === null || !own.options || !isLesson(own.options)) return null;
    const { lesson } = this;
    if (!lesson || lesson.local.outcome) return 'waiting';
    if (!lesson.step) return lesson.remark ? 'ending' : 'done';
    return activity === 'paused' ? 'paused' : 'playing';
  }

  /** Never at the cost of a game or a match. */
  get canBegin(): boolean {
    const { activity, isInMatch } = this.play.seat;
    return !this.phase && !isInMatch && activity !== 'playing' && activity !== 'paused';
  }

  /** The lesson was this turn's game, so the next is somebody else's. */
  get isSeatWanted(): boolean {
    return [...this.parts.roster.players.values()].some(({ queuePlace }) => queuePlace > 0);
  }

  begin(): void {
    if (!this.canBegin) return;
    if (this.play.seat.cabinet === null) this.play.playNow();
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
    if (connection.online) this.awaited = 'game';
    seat.start();
  };

  update(): void {
    const { connection, roster } = this.parts;
    const { seat } = this.play;
    if (this.awaited === 'seat' && seat.cabinet !== null) {
      this.awaited = connection.online ? 'game' : null;
      seat.startExercise(EXERCISE);
    } else if (!this.awaited && this.phase === 'waiting') this.handBack();
    else if (!seat.activity && !roster.me?.queuePlace) this.awaited = null;
    this.lesson?.update();
  }

  private handBack(): void {
    const { connection, settings } = this.parts;
    const { seat } = this.play;
    if (!connection.online) seat.stand();
    else if (seat.result || seat.own.cutOff) seat.choose(settings.value.choice);
  }
}
