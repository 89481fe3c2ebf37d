import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { ClientState, Protocol, Room, type Client, type ClientPrivate } from '@colyseus/core';
import type { HallState } from '../../protocol/entities.ts';
import { CLOSE_CODES, type ClientMessages } from '../../protocol/messages.ts';
import type { Share } from '../../shares/shares.ts';
import type { Link } from '../core/context.ts';
import { RESERVATION_LIFE } from '../people/expected.ts';
import { Courier, type Stop } from './courier.ts';
import { readMessage, readPose } from './frame-check.ts';
import { Hall } from '../hall.ts';
import type { Person } from '../people/person.ts';
import { NO_SLOT } from '../poses/listener.ts';
import { Refusal } from '../core/refusal.ts';
import type { Admission, HallOptions, HallServices, Ticket } from '../core/services.ts';
import { excuseLatePong, type HallSocket } from './hall-socket.ts';
import { Outbox } from './outbox.ts';
import { encodedOnce } from './posted.ts';
import { adjustSchemaEncoder } from './schema-encoder.ts';
import { takeShortcut } from './shortcut.ts';
import { SocketGuard } from './socket-guard.ts';

adjustSchemaEncoder();

/** If none of a crowd that is expected has come in this time, it is not believed any more. */
const CROWD_PATIENCE = 1000;

/** How often sockets are checked for not reading, not joining and not leaving. */
const PATROL_INTERVAL = 250;

/** No patch comes of these that their sender waits for. */
const UNANSWERED = new Set<string>(['pose', 'ping', 'interest'] satisfies (keyof ClientMessages)[]);

/** One socket, from its upgrade to its close. */
interface Connection {
  readonly ticket: Ticket;
  readonly share: Share;
  readonly link: Link;
  readonly guard: SocketGuard;
  readonly outbox: Outbox;
  /** Null until the client has answered the handshake. */
  stop: Stop | null;
}

/** Null for a socket that has been replaced. */
const personOf = ({ stop }: Connection): Person | null => (stop?.isCurrent ? stop.person : null);

const mayMove = ({ stop }: Connection): boolean =>
  stop !== null && stop.isCurrent && stop.listener.slot !== NO_SLOT;

/** Wires Colyseus's sockets, patches and lifecycle to a `Hall`. */
abstract class HallRoom extends Room<HallState> {
  protected abstract readonly services: HallServices;
  protected abstract readonly newCode: () => string;
  hall!: Hall;
  private courier!: Courier;
  /** The latest, and its copy: it comes in a buffer that the next overwrites, while sockets may still be waiting. */
  private patch: { readonly given: Uint8Array; readonly copy: Uint8Array } | null = null;
  private readonly connections = new Map<Client, Connection>();
  private readonly openedAt = performance.now();
  private patrolAt = 0;
  /** A new hall waits for the person that it was opened for. */
  private closesIfEmptyFrom = RESERVATION_LIFE;

  override async onCreate(options: HallOptions): Promise<void> {
    const { services, now, newCode } = this;
    this.hall = new Hall(options, { services, now, newCode, newSeed: () => randomInt(2 ** 32) });
    this.courier = new Courier(this.hall);
    this.roomId = options.code;
    this.state = this.hall.state;
    // Colyseus would close a room without sockets, though seats are still held in it.
    this.autoDispose = false;
    this.setSeatReservationTime(RESERVATION_LIFE / 1000);
    await this.setMetadata(this.hall.vacancy);
  }

  /** If any hall will do, one that those on their way would fill is as good as full. */
  async admit(applicant: Ticket): Promise<Admission> {
    const { people } = this.hall;
    const [before, askedAt] = [people.placesTaken, this.now()];
    // A hall with people in it is worth a moment's wait, to see whether that crowd is real.
    if (before > 0 && people.isCrowdedFor(applicant)) {
      await sleep(CROWD_PATIENCE);
      if (people.placesTaken <= before) people.expected.doubtThoseBefore(askedAt);
    }
    if (this.hall.isClosing) throw new Error('This hall is closing.');
    const admission = this.hall.ask(applicant);
    this.closesIfEmptyFrom = 0;
    if (admission !== 'admitted') return admission;
    if (people.isCrowdedFor(applicant)) return 'full';
    people.expected.add(applicant);
    return admission;
  }

  override onJoin(client: Client, ticket: Ticket): void {
    const socket = client.ref as HallSocket;
    const share = this.services.shares.of(ticket.address, ticket.keyHash);
    const guard = new SocketGuard(socket, share, this.now, () => {
      this.services.count('messageRefused');
      this.personAt(client)?.drop();
    });
    for (const kind of ['ping', 'pong']) socket.on(kind, () => guard.admitsFrame());
    socket._socket.prependListener('data', ({ length }: Buffer) => guard.countBytes(length));
    const outbox = new Outbox(socket);
    client.raw = (data) => {
      guard.sending(data.length);
      const isPatch = data[0] === Protocol.ROOM_STATE_PATCH;
      outbox.hold(isPatch ? this.copyOf(data) : data);
      // A message waits for no tick, and overtakes no patch.
      if (!isPatch) outbox.flush();
    };
    const link: Link = {
      send: (type, payload) => client.send(type, payload),
      post: (type, payload) => {
        const message = encodedOnce(type, payload);
        guard.sending(message.length);
        // What a newcomer is sent waits for their first state.
        if (client.state === ClientState.JOINING) client.enqueueRaw(message);
        else outbox.hold(message);
      },
      close: (code) => {
        outbox.flush();
        guard.close(code);
      },
    };
    const connection: Connection = { ticket, share, link, guard, outbox, stop: null };
    this.connections.set(client, connection);
    takeShortcut(socket, {
      // A pose takes the same short time whatever it holds, so the share of frames bounds its work too.
      takePose: (words, bytes) => {
        if (!mayMove(connection)) return false;
        if (guard.admitsPose(bytes)) this.hall.poses.move(connection.stop!.listener, words);
        return true;
      },
      countBytes: (bytes) => guard.countBytes(bytes),
    });
    // A slow device gets the time of another reservation to answer the handshake.
    this.hall.people.expected.add(ticket);
  }

  override onLeave(client: Client, consented: boolean): void {
    const person = this.personAt(client);
    this.courier.end(this.connections.get(client)?.stop);
    this.connections.delete(client);
    if (person && consented) this.hall.leave(person);
    else person?.drop();
  }

  override onBeforePatch(): void {
    // Colyseus calls this straight from a timer, where an exception would end the process.
    try {
      const now = this.now();
      if (now >= this.patrolAt) this.patrol(now);
      this.hall.tick();
      this.courier.noteChanges();
      this.publishListing();
      if (this.hall.isEmpty && now >= this.closesIfEmptyFrom) this.onBeforeShutdown();
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  /** Each tick's. Sockets only hold the patch, until the courier comes. */
  override broadcastPatch(): boolean {
    const hasChanges = super.broadcastPatch();
    try {
      this.courier.deliver(this.now());
    } catch (error) {
      this.onUncaughtException(error);
    }
    return hasChanges;
  }

  override onBeforeShutdown(): void {
    if (this.hall.isClosing) return;
    this.hall
      .close()
      .finally(() => this.disconnect(CLOSE_CODES.shutdown))
      .catch((error: unknown) => this.onUncaughtException(error));
  }

  override async onDispose(): Promise<void> {
    await this.hall.close().finally(() => this.hall.dispose());
  }

  override onUncaughtException(error: unknown): void {
    // Colyseus's wrappers carry the client and its message, which do not belong in a log.
    const err = (error as Error).cause ?? error;
    this.services.log.error({ err }, 'a hall hit an error');
  }

  /** Every frame passes here, but for most poses. Colyseus gets only the handshake and the farewell: it decodes with no limit. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const connection = this.connections.get(client);
    if (!connection?.guard.admitsFrame()) return;
    excuseLatePong(client.ref as HallSocket);
    // Never queued, or a later pose could overtake it by the shortcut.
    const pose = mayMove(connection) && readPose(frame, 0, frame.length);
    if (pose) return this.hall.poses.move(connection.stop!.listener, pose);
    const isQueued = this.services.shares.work.run(connection.share, () =>
      this.read(client, connection, frame),
    );
    if (!isQueued) connection.guard.stopFlood();
  }

  private read(client: Client & ClientPrivate, connection: Connection, frame: Buffer): void {
    // The socket may have gone while its frame waited.
    if (!this.connections.has(client)) return;
    try {
      const [code] = frame;
      const isHandshake = code === Protocol.JOIN_ROOM && client.state === ClientState.JOINING;
      if (isHandshake) this.arrive(connection);
      if (isHandshake || code === Protocol.LEAVE_ROOM) return super._onMessage(client, frame);
      const person = this.personAt(client);
      const message = person && code === Protocol.ROOM_DATA ? readMessage(frame) : null;
      if (message && !UNANSWERED.has(message[0])) connection.stop!.askedAt = this.now();
      if (message) this.hall.receive(person!, ...message);
      else if (person) this.hall.refuse(person, new Refusal('that frame is not a message'));
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  private readonly now = (): number => Math.floor(performance.now() - this.openedAt);

  private personAt(client: Client): Person | null {
    const connection = this.connections.get(client);
    return connection ? personOf(connection) : null;
  }

  private copyOf(given: Uint8Array): Uint8Array {
    if (this.patch?.given !== given) this.patch = { given, copy: Buffer.from(given) };
    return this.patch.copy;
  }

  private patrol(now: number): void {
    this.patrolAt = now + PATROL_INTERVAL;
    for (const { guard, outbox, stop } of this.connections.values()) {
      guard.tick(now);
      // The courier passes a socket by while it closes, so nothing else would empty this.
      if (!stop?.isCurrent) outbox.flush();
    }
  }

  private arrive(connection: Connection): void {
    connection.guard.joined();
    const person = this.hall.arrive(connection.ticket, connection.link);
    if (person) connection.stop = this.courier.begin(person, connection.outbox, this.now());
    // What is pending goes to the others now. The newcomer gets it in the full state, and must not get it twice.
    super.broadcastPatch();
  }

  private publishListing(): void {
    const { vacancy, isClosing } = this.hall;
    if (isClosing || isDeepStrictEqual(vacancy, this.metadata)) return;
    this.setMetadata(vacancy).catch((error: unknown) => this.onUncaughtException(error));
  }
}

export function hallRoomFor(hostServices: HallServices, newCode: () => string): new () => HallRoom {
  return class extends HallRoom {
    protected readonly services = hostServices;
    protected readonly newCode = newCode;
  };
}
