import type { Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { POSE_BATCH } from '../../protocol/pose-batch.ts';

/** A socket of Colyseus's transport, which counts the WebSocket pings that have not been answered. */
export type HallSocket = WebSocket & { readonly _socket: Socket; readonly pingCount: number };

/** A ping waits behind all that was sent before it, even in the kernel, where `bufferedAmount` does not look. */
const LONGEST_PING = 1500;
const WHOLE_BINARY_FRAME = 0x82;
const [LENGTH_16, LENGTH_64] = [126, 127];
const BATCH_PREFIX = [Protocol.ROOM_DATA_BYTES, POSE_BATCH];

const headLengthFor = (length: number): number => (length < LENGTH_16 ? 2 : length <= 0xffff ? 4 : 10);

/** RFC 6455, section 5.2. Gives the place of the payload. */
function writeHead(bytes: Buffer, at: number, length: number): number {
  const headLength = headLengthFor(length);
  bytes[at] = WHOLE_BINARY_FRAME;
  bytes[at + 1] = headLength === 2 ? length : headLength === 4 ? LENGTH_16 : LENGTH_64;
  if (headLength === 4) bytes.writeUInt16BE(length, at + 2);
  if (headLength === 10) bytes.writeBigUInt64BE(BigInt(length), at + 2);
  return at + headLength;
}

/** For one write, where `ws` would make two. */
export function framed(message: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(headLengthFor(message.length) + message.length);
  bytes.set(message, writeHead(bytes, 0, message.length));
  return bytes;
}

/**
 * Puts all that a tick has for one socket into one write, which is most of what a full hall costs.
 * `ws` would make two writes of each message, so the frames are made here. Nothing is compressed, so it queues none.
 */
export class Outbox {
  private readonly held: Uint8Array[] = [];
  private answeredAt = Infinity;

  constructor(private readonly socket: HallSocket) {}

  get isHolding(): boolean {
    return this.held.length > 0;
  }

  /** Whether what is written now would only wait behind older bytes. */
  isBackedUp(now: number): boolean {
    const { socket } = this;
    this.answeredAt = socket.pingCount === 0 ? now : Math.min(now, this.answeredAt);
    return socket._socket.writableLength > 0 || now - this.answeredAt > LONGEST_PING;
  }

  /** Until the next flush. It is not copied, so many may hold the same one. */
  hold(message: Uint8Array): void {
    this.held.push(message);
  }

  /** The poses go first, so that a newcomer has one by the time that a patch brings them. */
  flush(poses: Uint8Array | null = null): void {
    const { held, socket } = this;
    const batchLength = poses ? BATCH_PREFIX.length + poses.length : 0;
    let length = poses ? headLengthFor(batchLength) + batchLength : 0;
    for (const message of held) length += headLengthFor(message.length) + message.length;
    if (length === 0) return;

    const bytes = Buffer.allocUnsafe(length);
    let at = 0;
    if (poses) {
      at = writeHead(bytes, at, batchLength);
      for (const byte of BATCH_PREFIX) bytes[at++] = byte;
      bytes.set(poses, at);
      at += poses.length;
    }
    for (const message of held) {
      at = writeHead(bytes, at, message.length);
      bytes.set(message, at);
      at += message.length;
    }
    held.length = 0;
    if (socket.readyState === socket.OPEN) socket._socket.write(bytes);
  }
}
