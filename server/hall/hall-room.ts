import { randomInt } from 'node:crypto';
import { ClientState, Protocol, Room, type Client, type ClientPrivate } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { WebSocket } from 'ws';
import type { HallState } from '../protocol/entities.ts';
import { CLOSE_CODES } from '../protocol/messages.ts';
import type { Link } from './context.ts';
import { isPlainMessage } from './frame-check.ts';
import { Hall } from './hall.ts';
import { RESERVATION_LIFE } from './people.ts';
import type { Person } from './person.ts';
import { Refusal } from './refusal.ts';
import type { Admission, HallOptions, HallServices, Ticket } from './services.ts';
import { SocketGuard } from './socket-guard.ts';

// Enough for a full hall with the longest names and all the cheers that it can throw.
Encoder.BUFFER_SIZE = 64 * 1024;

interface Visit {
  readonly ticket: Ticket;
  readonly link: Link;
  readonly guard: SocketGuard;
  /** Null until the client has answered the handshake. */
  person: Person | null;
}

/** Wires Colyseus's sockets, patches and lifecycle to a `Hall`. */
export abstract class HallRoom extends Room<HallState> {
  protected abstract readonly services: HallServices;
  hall!: Hall;
  private readonly visits = new Map<Client, Visit>();
  private readonly openedAt = performance.now();
  /** A new hall waits for the person that it was opened for. */
  private closesIfEmptyFrom = RESERVATION_LIFE;

  override async onCreate(options: HallOptions): Promise<void> {
    const { services, now } = this;
    this.hall = new Hall(options, { services, now, newSeed: () => randomInt(2 ** 32) });
    this.roomId = options.code;
    this.state = this.hall.state;
    // Colyseus would close a room without sockets, though seats are still held in it.
    this.autoDispose = false;
    this.setSeatReservationTime(RESERVATION_LIFE / 1000);
    this.onMessage('*', (client, type, payload) => {
      const person = this.personAt(client);
      if (person) this.hall.receive(person, type, payload);
    });
    await this.setMetadata({ private: options.private, people: 0 });
  }

  /** Holds a place for this key for as long as a seat reservation lasts. */
  admit(keyHash: string, playerHash: string): Admission {
    if (this.hall.isClosing) throw new Error('This hall is closing.');
    const admission = this.hall.people.admit(keyHash, playerHash);
    this.closesIfEmptyFrom = 0;
    this.publishPeople();
    return admission;
  }

  override onJoin(client: Client, ticket: Ticket): void {
    const socket = client.ref as WebSocket;
    const guard = new SocketGuard(socket, this.now, () => {
      this.services.count('messageRefused');
      this.personAt(client)?.drop();
    });
    socket.on('ping', ({ length }) => guard.admits(length));
    // Patches come in a buffer that the next one overwrites, while a slow socket may still be holding it.
    const sendRaw = client.raw.bind(client);
    client.raw = (data, options, sent) => {
      guard.sending(data.length);
      sendRaw(Buffer.from(data), options, sent);
    };
    const link: Link = {
      send: (type, payload) => client.send(type, payload),
      close: (code) => guard.close(code),
    };
    this.visits.set(client, { ticket, link, guard, person: null });
    // A slow device gets the time of another reservation to answer the handshake.
    this.hall.people.admit(ticket.keyHash, ticket.playerHash);
  }

  override onLeave(client: Client, consented: boolean): void {
    const person = this.personAt(client);
    this.visits.delete(client);
    if (person && consented) this.hall.leave(person);
    else person?.drop();
  }

  override onBeforePatch(): void {
    // Colyseus calls this straight from a timer, where an exception would end the process.
    try {
      const now = this.now();
      for (const { guard } of this.visits.values()) guard.tick(now);
      this.hall.tick();
      this.publishPeople();
      if (this.hall.isEmpty && now >= this.closesIfEmptyFrom) this.onBeforeShutdown();
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  override onBeforeShutdown(): void {
    if (this.hall.isClosing) return;
    this.hall
      .close()
      .finally(() => this.disconnect(CLOSE_CODES.shutdown))
      .catch((error: unknown) => this.onUncaughtException(error));
  }

  override onDispose(): Promise<void> {
    return this.hall.close();
  }

  override onUncaughtException(error: unknown): void {
    // Colyseus's wrappers carry the client and its message, which do not belong in a log.
    const err = (error as Error).cause ?? error;
    this.services.log.error({ err }, 'a hall hit an error');
  }

  /** Every frame passes here before Colyseus decodes it, which it does with no limit and no `try`. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const visit = this.visits.get(client);
    if (!visit?.guard.admits(frame.length)) return;
    try {
      const [code] = frame;
      if (code === Protocol.JOIN_ROOM && client.state === ClientState.JOINING) this.arrive(visit);
      else if (code !== Protocol.LEAVE_ROOM && !(code === Protocol.ROOM_DATA && isPlainMessage(frame))) {
        if (visit.person) this.hall.refuse(visit.person, new Refusal('that frame is not a message'));
        return;
      }
      super._onMessage(client, frame);
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  private readonly now = (): number => Math.floor(performance.now() - this.openedAt);

  /** Null for a socket that has been replaced. */
  private personAt(client: Client): Person | null {
    const visit = this.visits.get(client);
    return visit && visit.person?.link === visit.link ? visit.person : null;
  }

  private arrive(visit: Visit): void {
    visit.guard.joined();
    visit.person = this.hall.arrive(visit.ticket, visit.link);
    // What is pending goes to the others now. The newcomer gets it in the full state, and must not get it twice.
    this.broadcastPatch();
  }

  private publishPeople(): void {
    const people = this.hall.people.placesTaken;
    if (people === this.metadata.people || this.hall.isClosing) return;
    this.setMetadata({ people }).catch((error: unknown) => this.onUncaughtException(error));
  }
}

export function hallRoomFor(hostServices: HallServices): new () => HallRoom {
  return class extends HallRoom {
    protected readonly services = hostServices;
  };
}
