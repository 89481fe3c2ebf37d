import { createHmac } from 'node:crypto';
import { matchMaker } from 'colyseus';
import {
  crowdIn,
  hashesOf,
  heldMarkOf,
  type Admission,
  type Objection,
  type Ticket,
} from '../hall/core/services.ts';
import type { Caller } from '../http/app.ts';
import { Refused } from '../http/refusal.ts';
import type { JoinRequest } from '../protocol/join.ts';
import { CROWD_FOR_ANY } from '../protocol/limits.ts';
import { within } from '../store/patience.ts';
import type { PlayerStore } from '../store/players/player-store.ts';
import { hashOf } from '../store/tag.ts';
import type { Cluster, Listing } from './cluster.ts';
import { isHost, isPrivate, newPrivateCode, newPublicCode, readCode } from './hall-code.ts';
import type { Halls } from './halls.ts';
import { refusalOf } from './objections.ts';
import { newSessionId } from './sockets.ts';

/** What `consumeSeatReservation` of colyseus.js takes. */
interface Reservation {
  readonly room: Listing;
  readonly sessionId: string;
}

type Joiner = Omit<Ticket, 'host'> & Pick<Caller, 'origin'>;

/** Past this a device comes in as a player by itself. What it plays is stored for the right one all the same. */
const TIME_TO_IDENTIFY = 2000;

const peopleIn = (hall: Listing): number => hall.metadata?.people ?? 0;
const sizeOf = (hall: Listing): number => hall.metadata?.size ?? CROWD_FOR_ANY;

/** One that holds their place first; then the fullest, so that people meet. A screen needs none of their places. */
function publicWithRoom(halls: Listing[], { screen, deviceHash }: Joiner): Listing[] {
  const mark = heldMarkOf(deviceHash);
  const holdsPlace = (hall: Listing): boolean => !screen && hall.metadata?.held?.includes(mark) === true;
  const hasRoom = (hall: Listing): boolean => screen || peopleIn(hall) < crowdIn(sizeOf(hall));
  return halls
    .filter((hall) => !isPrivate(hall.roomId) && (hasRoom(hall) || holdsPlace(hall)))
    .sort((a, b) => Number(holdsPlace(b)) - Number(holdsPlace(a)) || peopleIn(b) - peopleIn(a));
}

/** Decides which hall a person joins, and reserves their place in it. */
export class Lobby {
  /** Shared, so that a crowd that arrives at once opens one hall rather than one each. */
  private opening: Promise<Listing> | null = null;

  constructor(
    private readonly halls: Halls,
    private readonly cluster: Cluster,
    private readonly players: Pick<PlayerStore, 'identify'>,
    private readonly codeSecret: string,
  ) {}

  readonly hashAddress = (address: string): string =>
    createHmac('sha256', this.codeSecret).update(address).digest('hex');

  async join(
    { key, secret, hall, profile, pose, screen }: JoinRequest,
    caller: Caller,
  ): Promise<Reservation> {
    const { origin } = caller;
    const [address, keyHash, deviceHash] = [this.hashAddress(caller.address), hashOf(key), hashOf(secret)];
    const identity = await within(TIME_TO_IDENTIFY, this.players.identify(deviceHash), 'The database').catch(
      () => null,
    );
    const playerHash = identity?.playerHash ?? deviceHash;
    const joiner = { keyHash, deviceHash, playerHash, identity, address, origin, profile, pose, screen };
    if (hall === 'any') return this.joinAny({ ...joiner, anyHallWillDo: true });

    const code =
      hall === 'newPrivate' ? newPrivateCode(joiner.playerHash, this.codeSecret) : readCode(hall.code);
    if (!code) throw new Refused('badCode', 'That is not a hall code. Check its 5 or 10 letters.');
    const listing = await this.halls.reach(await this.halls.firstCodeOf(code), address);
    const answer = await this.reserve(listing, { ...joiner, code });
    if (typeof answer === 'string') throw refusalOf(answer, joiner, sizeOf(listing));
    return answer;
  }

  private async joinAny(joiner: Joiner): Promise<Reservation> {
    const tried = new Set<string>();
    const silentProcesses = new Set<string>();
    const next = (halls: Listing[]): Listing | undefined =>
      publicWithRoom(halls, joiner).find(
        (hall) => !tried.has(hall.roomId) && !silentProcesses.has(hall.processId),
      );
    let elsewhere: Listing[] | undefined;
    // Counted apart, so that an address's private halls never keep it out of a public one.
    const opener = `${joiner.address} any`;

    for (;;) {
      // Halls here come first, so that most joins never read the list of every process's halls.
      if (!next(this.halls.here())) elsewhere ??= await this.cluster.listings();
      const listed = next(this.halls.here()) ?? next(elsewhere ?? []);
      const hall = await (listed ? this.halls.reach(listed.roomId, opener) : this.openPublic(opener));
      tried.add(hall.roomId);
      const answer = await this.reserve(hall, joiner);
      if (typeof answer === 'object') return answer;
      if (answer === 'silent' && hall.processId !== matchMaker.processId) silentProcesses.add(hall.processId);
    }
  }

  private openPublic(opener: string): Promise<Listing> {
    const open = (): Promise<Listing> => this.halls.reach(newPublicCode(), opener);
    // The one under way may be refused for its opener's sake, and not for this one's.
    return this.opening?.catch(open) ?? (this.opening = open().finally(() => (this.opening = null)));
  }

  /** `silent`: the hall has just closed, or its process has died. */
  private async reserve(hall: Listing, joiner: Joiner): Promise<Reservation | Objection | 'silent'> {
    const { name, roomId, processId, publicAddress } = hall;
    const { origin, ...rest } = joiner;
    const host = hashesOf(joiner).some((hash) => isHost(roomId, hash, this.codeSecret));
    const ticket: Ticket = { ...rest, host };
    const call = <Answer>(method: string, ...details: unknown[]): Promise<Answer | null> =>
      matchMaker.remoteRoomCall<Answer>(roomId, method, details).catch(() => null);

    const admission = await call<Admission>('admit', ticket);
    if (admission === 'addressFull') throw refusalOf(admission, joiner, sizeOf(hall));
    if (admission !== 'admitted') return admission ?? 'silent';
    const sessionId = newSessionId(origin);
    // `reserveSeatFor` makes this same call, but picks the session id itself.
    const reserved = await call<boolean>('_reserveSeat', sessionId, ticket);
    return reserved ? { room: { name, roomId, processId, publicAddress }, sessionId } : 'silent';
  }
}
