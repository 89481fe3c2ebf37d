import { createNanoEvents } from 'nanoevents';
import type { Board, Match, MatchSet, Player } from '../../../server/protocol/entities.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import { namerAmong, type Named, type Namer } from '../../text/names.ts';
import { language, t } from '../../text/translate.ts';
import type { EntityView, Spawner } from './spawner.ts';
import { watchFields } from './watch-fields.ts';

/** What everybody in the hall is called. */
interface Calling {
  readonly language: string;
  readonly shown: ReadonlyMap<number, string>;
}

/** Who is in the hall now, who has which cabinet, and what matches there are. */
export class Roster {
  /** `names`: somebody has come, gone or been renamed. */
  readonly events = createNanoEvents<{ names(): void }>();
  /** People and bots. A `?watch` screen is neither. */
  readonly players = new Map<number, Player>();
  /** By cabinet. */
  readonly boards: (Board | null)[] = Array<null>(CABINETS).fill(null);
  readonly matches = new Map<number, Match>();
  /** By the `netId` of their matches. */
  readonly sets = new Map<number, MatchSet>();
  me: Player | null = null;
  myBoard: Board | null = null;
  private calling: Calling | null = null;
  private listed: readonly Player[] | null = null;
  private announced: Calling | null = null;

  /** Its prefabs must be the spawner's first, so that the others find it up to date. */
  constructor(
    spawner: Pick<Spawner, 'registerPrefab' | 'refresh'>,
    private readonly blockedTags: () => readonly string[],
  ) {
    // A newcomer can change what a namesake is called, whose views have had their turn in this patch.
    const announceNames = (): void => {
      if (this.announced === (this.announced = this.currentCalling())) return;
      spawner.refresh();
      this.events.emit('names');
    };
    spawner.registerPrefab('player', (player, isOwn) => {
      if (!player.screen) this.players.set(player.netId, player);
      if (isOwn) this.me = player;
      const isRenamed = watchFields(player, ['name', 'tag']);
      this.calling = this.listed = null;
      return {
        start: announceNames,
        update: () => {
          this.listed = null;
          if (isRenamed()) this.calling = null;
          announceNames();
        },
        destroy: () => {
          this.calling = this.listed = null;
          this.players.delete(player.netId);
          if (isOwn) this.me = null;
        },
      };
    });
    spawner.registerPrefab('board', (board) => {
      const { cabinet } = board;
      this.boards[cabinet] = board;
      return {
        startLocal: () => void (this.myBoard = board),
        destroy: () => {
          this.boards[cabinet] = null;
          if (this.myBoard === board) this.myBoard = null;
        },
      };
    });
    // Boards that are older have had their turn in this patch.
    const listIn = <Kind>(list: Map<number, Kind>, key: number, entity: Kind): EntityView => {
      list.set(key, entity);
      return { start: spawner.refresh, destroy: () => void list.delete(key) };
    };
    spawner.registerPrefab('match', (match) => listIn(this.matches, match.netId, match));
    spawner.registerPrefab('set', (set) => listIn(this.sets, set.match, set));
  }

  isBlocked({ tag }: { readonly tag: string }): boolean {
    return tag !== this.me?.tag && this.blockedTags().includes(tag);
  }

  /** As it is shown: translated, and told apart from namesakes. A blocked person's is their text too, and is hidden. */
  nameOf(netId: number): string {
    const player = this.players.get(netId);
    if (!player) return '';
    return this.isBlocked(player) ? t('people.blockedName') : this.listedNameOf(netId);
  }

  /** A blocked person's too, for the list in which a block is lifted. */
  listedNameOf(netId: number): string {
    return this.currentCalling().shown.get(netId) ?? '';
  }

  /** For names that are shown beside the hall's, and whose owners may not be here. */
  namerWith(others: readonly Named[]): Namer {
    const namer = namerAmong([...this.players.values(), ...others]);
    return (who) => (this.isBlocked({ tag: who.tag ?? '' }) ? t('people.blockedName') : namer(who));
  }

  /** One for each person, however many tabs and devices they have here. */
  get people(): readonly Player[] {
    if (this.listed) return this.listed;
    const byTag = new Map<string, Player>();
    for (const player of this.players.values()) {
      const listed = byTag.get(player.tag);
      const standsForIt = !listed || this.standing(player) > this.standing(listed);
      if (player.device !== 'bot' && standsForIt) byTag.set(player.tag, player);
    }
    return (this.listed = [...byTag.values()]);
  }

  /** The one of `people` who has that tag. */
  personWith(tag: string): Player | undefined {
    return this.people.find((person) => person.tag === tag);
  }

  isPersonAt(cabinet: number): boolean {
    return (this.players.get(this.boards[cabinet]?.owner ?? 0)?.device ?? 'bot') !== 'bot';
  }

  /** Of one person's tabs, the highest stands for them. */
  private standing(player: Player): number {
    return player === this.me ? 4 : (player.away ? 0 : 2) + (player.cabinet < 0 ? 0 : 1);
  }

  /** Every board asks at every patch, so it is worked out again only after a change. */
  private currentCalling(): Calling {
    const { calling, players } = this;
    if (calling?.language === language()) return calling;
    const everybody = [...players.values()];
    const namer = namerAmong(everybody);
    return (this.calling = {
      language: language(),
      shown: new Map(everybody.map((player) => [player.netId, namer(player)])),
    });
  }
}
