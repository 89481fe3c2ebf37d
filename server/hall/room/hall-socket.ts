import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

/** The first byte of a WebSocket frame that holds a whole binary message. RFC 6455, section 5.2. */
export const WHOLE_BINARY_FRAME = 0x82;

/** A socket of Colyseus's transport, with all that the room knows of its insides. `ws` is pinned, and tests hold it to this. */
export interface HallSocket extends WebSocket {
  /** WebSocket pings that have not been answered. */
  pingCount: number;
  readonly _socket: Socket;
  readonly _receiver: {
    /** 0 while it waits for a frame's head. */
    readonly _state: number;
    readonly _bufferedBytes: number;
    /** 0 unless a message has been begun and not ended. */
    readonly _fragmented: number;
    readonly writableLength: number;
  };
}

/**
 * For a socket that has just been heard from. The transport cuts one that has left two pings unanswered, but a pong
 * may be waiting its turn in a busy process, and a ping behind a long download.
 */
export function excuseLatePong(socket: HallSocket): void {
  socket.pingCount = Math.min(1, socket.pingCount);
}
