import { DEFAULT_HANDLING, type Handling } from '../../../engine/handling.ts';
import type { Player } from '../../protocol/entities.ts';
import { CLOSE_CODES, type ClientMessages, type GameResult, type Profile } from '../../protocol/messages.ts';
import { guestName } from '../../protocol/names.ts';
import { PLAIN_OUTFIT } from '../../protocol/outfit.ts';
import type { SetStored } from '../../protocol/versus.ts';
import type { Holding, Share } from '../../shares/shares.ts';
import type { GivenName } from '../../store/score-keeper.ts';
import { inPublic, tagOf } from '../../store/tag.ts';
import type { HallContext, Link, Send, Sitter } from '../core/context.ts';
import type { Ticket } from '../core/services.ts';
import { tidyName } from '../text/tidy-text.ts';

/** The latest so many are shown. */
const FORMER_TAGS = 8;

/** A feature's answers to the messages that are its to answer. Each does what is asked, or throws a `Refusal`. */
export type Handlers<Types extends keyof ClientMessages> = {
  [Type in Types]: (person: Person, payload: ClientMessages[Type]) => void;
};

/** Somebody in the hall, who outlives their sockets; or a `?watch` screen. */
export class Person implements Sitter {
  readonly player: Player;
  keyHash: string;
  readonly deviceHash: string;
  playerHash = '';
  /** The same, if the store has vouched for it. */
  knownAs: string | undefined;
  /** The private hall's code names their player. */
  isOwner = false;
  link: Link | null = null;
  /** Infinity while they have a link. */
  droppedAt = Infinity;
  /** When they dropped or looked away; Infinity while they are here. */
  absentSince = Infinity;
  handling: Partial<Handling> = DEFAULT_HANDLING;
  /** Results that came while they had no link. */
  readonly undelivered = new Set<GameResult>();
  /** What has become of the last set that they played in. */
  lastSet: SetStored | null = null;
  /** The last name that they gave, until the store is told of it. */
  unstoredName: GivenName | null = null;
  /** By the key and the address that they came in with, whatever socket they are on now. */
  readonly share: Share;
  readonly place: Holding;

  constructor(
    private readonly context: HallContext,
    ticket: Ticket,
  ) {
    const { keyHash, deviceHash, address, screen = false } = ticket;
    this.keyHash = keyHash;
    this.deviceHash = deviceHash;
    this.share = context.services.shares.of(address, keyHash);
    this.place = this.share.holding('places');
    this.place.set(1);
    this.player = context.entities.spawnPlayer((player) => player.assign({ screen }));
    this.become(ticket);
  }

  /** At first, and whenever their player has been merged into the ticket's. */
  become({ playerHash, identity, host }: Ticket): void {
    this.playerHash = playerHash;
    this.knownAs = identity?.playerHash;
    this.isOwner = host;
    const formerTags = (identity?.formerHashes ?? []).slice(-FORMER_TAGS).map(tagOf).join(' ');
    this.player.assign({ ...inPublic(playerHash), formerTags });
  }

  readonly send: Send = (type, payload) => this.link?.send(type, payload);

  /** See `Link.post`. */
  readonly post: Send = (type, payload) => (this.link?.post ?? this.send)(type, payload);

  connect(link: Link, { profile }: Ticket): void {
    this.link?.close(CLOSE_CODES.replaced);
    this.link = link;
    this.droppedAt = Infinity;
    // A screen has no avatar, and no name to give to its player's scores.
    const { screen } = this.player;
    this.setAway(screen);
    this.setProfile(screen ? { ...profile, name: '' } : profile);
  }

  drop(): void {
    this.link = null;
    this.droppedAt = this.context.now();
    this.setAway(true);
  }

  setAway(away: boolean): void {
    this.player.away = away;
    this.absentSince = away ? Math.min(this.absentSince, this.context.now()) : Infinity;
  }

  setProfile({ name, colour, device, outfit = PLAIN_OUTFIT }: Profile): void {
    const { player, deviceHash } = this;
    const given = tidyName(name);
    // Having no name is not giving one: another tab of theirs may have named their scores.
    if (given && given !== player.name) this.unstoredName = { deviceHash, name: given, at: Date.now() };
    player.assign({ name: given || guestName(player.tag), colour, device, ...outfit });
  }

  deliver(result: GameResult): void {
    if (this.link) this.link.send('result', result);
    else this.undelivered.add(result);
  }
}
