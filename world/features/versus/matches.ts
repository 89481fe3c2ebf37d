import { MODES } from '../../../engine/modes.ts';
import type { Board, Match } from '../../../server/protocol/entities.ts';
import type { GameResult } from '../../../server/protocol/messages.ts';
import type { Rivalry } from '../../cabinet/rivals/places.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { Send } from '../../net/socket.ts';
import { graphemesOf } from '../../render/graphemes.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { splitMark } from '../../text/names.ts';
import type { TextKey } from '../../text/translate.ts';
import type { OwnSeat } from '../play/index.ts';

/** In the widths of a Latin letter, of which most other characters take two. */
const ROOM_FOR_A_NAME = 14;

/** The hall's matches, and the local person's part in one. It reads the entities, and keeps no copy. */
export class Matches {
  readonly all = new Map<number, Match>();
  readonly ask: Send;

  constructor(
    spawner: Pick<Spawner, 'registerPrefab'>,
    private readonly roster: Pick<Roster, 'boards' | 'myBoard' | 'nameOf' | 'isPersonAt'>,
    private readonly seat: Pick<OwnSeat, 'ask' | 'activity' | 'cabinet' | 'display' | 'isInMatch' | 'result'>,
    private readonly settings: Pick<SettingsStore, 'value'>,
  ) {
    this.ask = seat.ask;
    spawner.registerPrefab('match', (match) => {
      this.all.set(match.netId, match);
      return { destroy: () => void this.all.delete(match.netId) };
    });
  }

  /** Null outside a match. */
  get ownBoard(): Board | null {
    return this.seat.isInMatch ? this.roster.myBoard : null;
  }

  get own(): Match | null {
    return this.all.get(this.ownBoard?.match ?? 0) ?? null;
  }

  /** Of the last round. */
  get result(): GameResult | null {
    const { result } = this.seat;
    return result && MODES[result.mode].attacks ? result : null;
  }

  /** A match takes the place of the seat's own menus between games. */
  get activity(): 'lobby' | 'knockedOut' | null {
    const { own, seat } = this;
    if (!own || (seat.activity !== 'choosing' && seat.activity !== 'results')) return null;
    return own.running && seat.display?.phase !== 'choosing' ? 'knockedOut' : 'lobby';
  }

  /** Why somebody in another tab should come back. */
  get call(): TextKey | null {
    const { own, ownBoard } = this;
    if (!own) return null;
    if (own.running) return this.seat.activity === 'playing' ? 'title.round' : null;
    const waits = (board: Board): boolean => board !== ownBoard && board.ready && this.isPerson(board);
    return this.entrantsOf(own).some(waits) ? 'title.match' : null;
  }

  rivalry(aspect: number): Rivalry | null {
    const [match, own] = [this.own, this.seat.cabinet];
    if (!match || own === null) return null;
    const rivals = this.entrantsOf(match).flatMap(({ cabinet }) => (cabinet === own ? [] : cabinet));
    return { own, rivals, knockedOut: this.activity === 'knockedOut', aspect };
  }

  entrantsOf(match: Match): Board[] {
    return this.roster.boards.filter((board): board is Board => board?.match === match.netId);
  }

  isPerson({ cabinet }: Board): boolean {
    return this.roster.isPersonAt(cabinet);
  }

  /** Cut short, so that what follows a long name is not what gets cut. */
  nameOf(board: Board | undefined): string {
    const name = this.roster.nameOf(board?.owner ?? 0);
    const { body, mark } = splitMark(name);
    const characters = graphemesOf(body);
    let width = mark.length;
    const kept = characters.filter((character) => (width += character > '\u024f' ? 2 : 1) <= ROOM_FOR_A_NAME);
    return kept.length < characters.length ? `${kept.slice(0, -1).join('')}…${mark}` : name;
  }

  ready(ready: boolean): void {
    this.ask('ready', { ready, handling: this.settings.value.handling });
  }
}
