import { Client, type SchemaSerializer, type SeatReservation } from 'colyseus.js';
import type { Entity, HallState } from '../../server/protocol/entities.ts';
import type { JoinRequest } from '../../server/protocol/join.ts';
import { SCREEN_MESSAGES, type ClientMessages, type ServerMessages } from '../../server/protocol/messages.ts';
import { POSE_BATCH } from '../../server/protocol/pose-batch.ts';
import { request } from './api.ts';

export type Entities = { values(): Iterable<Entity> };
/** What a patch has changed: entities, or what they are kept in or hold. Without it, anything may have. */
export type Changes = readonly { readonly ref: object; readonly field?: string }[];
export type Send = <Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]) => void;

export interface SocketListener {
  message<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void;
  /** After the first state and after each patch. */
  state(entities: Entities, changes?: Changes): void;
  poses(batch: Uint8Array): void;
  closed(code: number): void;
}

export interface Socket {
  readonly send: Send;
  /** Its URL, which leads to the hall's own process. */
  readonly address: string;
  /** `leaving` gives up the avatar and the seat; otherwise the server holds them. The listener hears no more. */
  close(leaving: boolean): void;
}

/** The hall that was asked for is the one that the person is in. */
export class AlreadyThere extends Error {}

/** One stay in a Colyseus room, from matchmaking to close. `from` is the id of a hall that the person has not left yet. */
export async function openSocket(
  origin: string,
  join: JoinRequest,
  listener: SocketListener,
  from?: string,
): Promise<Socket> {
  const reservation = await request<SeatReservation>(`${origin}/api/join`, join);
  if (reservation.room.roomId === from) throw new AlreadyThere();
  let address = '';
  const client = new Client(origin, { urlBuilder: ({ href }) => (address = href) });
  const room = await client.consumeSeatReservation<HallState>(reservation);
  let open = true;
  room.onMessage('*', (type, payload) => open && listener.message(type as keyof ServerMessages, payload));
  room.onMessage(POSE_BATCH, (batch: Uint8Array) => open && listener.poses(batch));
  let changes: Changes | undefined;
  (room.serializer as SchemaSerializer).decoder.triggerChanges = (all) => (changes = all);
  room.onStateChange((state) => open && listener.state(state.entities, changes));
  room.onLeave((code) => open && listener.closed(code));
  return {
    address,
    send(type, payload) {
      // No feature need know that its page is a screen, which the hall would only refuse.
      if (join.screen && !SCREEN_MESSAGES.includes(type)) return;
      if (room.connection.isOpen) room.send(type, payload);
    },
    close(leaving) {
      open = false;
      if (room.connection.isOpen) void room.leave(leaving);
    },
  };
}
