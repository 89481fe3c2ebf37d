import type { Board, Contender, Match, MatchSet, Player } from '../../../server/protocol/entities.ts';
import { guestBotIn } from '../../../server/protocol/names.ts';
import { DEFAULT_TERMS, type Terms } from '../../../server/protocol/terms.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Send } from '../../net/socket.ts';
import { graphemesOf } from '../../render/graphemes.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { splitMark, type Named } from '../../text/names.ts';
import { t, type TextKey } from '../../text/translate.ts';
import type { OwnSeat } from '../play/index.ts';
import { Asked } from './asked.ts';

/** In the widths of a Latin letter, of which most other characters take two. */
const ROOM_FOR_A_NAME = 14;

/** So that what follows a long name is not what gets cut. */
function cutShort(name: string): string {
  const { body, mark } = splitMark(name);
  const characters = graphemesOf(body);
  let width = mark.length;
  const kept = characters.filter((character) => (width += character > '\u024f' ? 2 : 1) <= ROOM_FOR_A_NAME);
  return kept.length < characters.length ? `${kept.slice(0, -1).join('')}…${mark}` : name;
}

/** A guest bot's label is never what gets cut. */
function shortName(who: Named | undefined, name: string): string {
  const guest = who?.device === 'bot' && guestBotIn(who.name);
  return guest ? t('ladder.guestName', { name: cutShort(guest) }) : cutShort(name);
}

/** The local person's part in the hall's matches. It reads the entities, and keeps no copy. */
export class Matches {
  readonly ask: Send;
  readonly askedTerms = new Asked<Terms>();

  constructor(
    readonly roster: Roster,
    private readonly seat: Pick<OwnSeat, 'ask' | 'activity' | 'isInMatch'>,
    private readonly settings: Pick<SettingsStore, 'value' | 'update'>,
  ) {
    this.ask = seat.ask;
  }

  /** Null outside a match. */
  get ownBoard(): Board | null {
    return this.seat.isInMatch ? this.roster.myBoard : null;
  }

  get own(): Match | null {
    return this.roster.matches.get(this.ownBoard?.match ?? 0) ?? null;
  }

  get isOwner(): boolean {
    return this.own !== null && this.own.owner === this.roster.me?.netId;
  }

  /** The one that their match is playing, or played last. */
  get set(): MatchSet | null {
    return this.roster.sets.get(this.ownBoard?.match ?? 0) ?? null;
  }

  get isSetOn(): boolean {
    return this.set !== null && this.set.phase !== 'over';
  }

  /** The local person in that set, if they started it. */
  get contender(): Contender | undefined {
    return this.set?.contenders.find(({ player }) => player === this.roster.me?.netId);
  }

  get isInSet(): boolean {
    return this.isSetOn && this.contender?.gone === false;
  }

  /** A match takes the place of the seat's own menus between games. */
  get activity(): 'lobby' | 'knockedOut' | 'breather' | null {
    const { own, seat } = this;
    if (!own || (seat.activity !== 'choosing' && seat.activity !== 'results')) return null;
    if (!this.isInSet) return 'lobby';
    return this.set?.phase === 'breather' ? 'breather' : 'knockedOut';
  }

  /** Why somebody in another tab should come back. */
  get call(): TextKey | null {
    const { own, ownBoard } = this;
    if (!own) return null;
    if (this.isSetOn) return this.isInSet ? 'title.round' : null;
    const waits = (board: Board): boolean => board !== ownBoard && board.ready && this.isPerson(board);
    return this.entrantsOf(own).some(waits) ? 'title.match' : null;
  }

  /** For a match that they open. */
  get usualTerms(): Terms {
    return { ...DEFAULT_TERMS, ...this.settings.value.terms };
  }

  entrantsOf(match: Match): Board[] {
    return this.roster.boards.filter((board): board is Board => board?.match === match.netId);
  }

  playersIn(match: Match): { board: Board; player: Player }[] {
    return this.entrantsOf(match).flatMap((board) => {
      const player = this.roster.players.get(board.owner);
      return player ? [{ board, player }] : [];
    });
  }

  /** The server starts no set with somebody who is away. */
  couldStart({ ready, owner }: Board): boolean {
    return ready && !this.roster.players.get(owner)?.away;
  }

  isPerson({ cabinet }: Board): boolean {
    return this.roster.isPersonAt(cabinet);
  }

  nameOf(player: number): string {
    return shortName(this.roster.players.get(player), this.roster.nameOf(player));
  }

  /** They may have left the hall. */
  nameOfContender(contender: Contender): string {
    return (
      this.nameOf(contender.player) || shortName(contender, this.roster.namerWith([contender])(contender))
    );
  }

  setTerms(changes: Partial<Terms>): void {
    const { rules, firstTo, byTwo, speedCap } = { ...this.settings.value.terms, ...changes };
    this.settings.update({ terms: { rules, firstTo, byTwo, speedCap } });
    this.askedTerms.note(changes);
    this.ask('setTerms', changes);
  }

  ready(ready: boolean): void {
    this.ask('ready', { ready, handling: this.settings.value.handling });
  }
}
