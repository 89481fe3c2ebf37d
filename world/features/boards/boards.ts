import { createNanoEvents } from 'nanoevents';
import type { GameEvent } from '../../../engine/game-event.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import { LiveBoard } from './live-board.ts';

/** What the local person sees at a cabinet in place of its synced board, if anything. */
type Cover = (cabinet: number) => CabinetDisplay | null;

/** What each cabinet shows. */
export class Boards {
  /** `forAll`: the whole hall notices a big clear, as it does for people but not for bots or replays. */
  readonly events = createNanoEvents<{ game(cabinet: number, event: GameEvent, forAll: boolean): void }>();
  /** What the local person races, while they look at that cabinet. */
  ghostBeside: Cover = () => null;
  /** Adds marks to a synced board. It gives the same object for as long as there is nothing new to draw. */
  marked = (_cabinet: number, synced: CabinetDisplay): CabinetDisplay => synced;
  private readonly live = Array<LiveBoard | null>(CABINETS).fill(null);
  private readonly covers: Cover[] = [];

  constructor(spawner: Pick<Spawner, 'registerPrefab'>, roster: Roster, hallTime: () => number) {
    spawner.registerPrefab('board', (board) => {
      const { cabinet } = board;
      const live = (this.live[cabinet] = new LiveBoard(board, roster, hallTime, (event) => {
        if (!this.coverAt(cabinet)) this.play(cabinet, event, roster.isPersonAt(cabinet));
      }));
      return { update: () => live.update(), destroy: () => void (this.live[cabinet] = null) };
    });
  }

  /** As the server has it. */
  syncedAt(cabinet: number): CabinetDisplay | null {
    return this.live[cabinet]?.display ?? null;
  }

  shownAt(cabinet: number): CabinetDisplay | null {
    const synced = this.syncedAt(cabinet);
    return this.coverAt(cabinet) ?? (synced && this.marked(cabinet, synced));
  }

  /** It lies over the covers before it. Whoever covers a cabinet plays its events too. */
  cover(cover: Cover): void {
    this.covers.unshift(cover);
  }

  play(cabinet: number, event: GameEvent, forAll: boolean): void {
    this.events.emit('game', cabinet, event, forAll);
  }

  private coverAt(cabinet: number): CabinetDisplay | null {
    for (let index = 0; index < this.covers.length; index++) {
      const display = this.covers[index](cabinet);
      if (display) return display;
    }
    return null;
  }
}
