import { Protocol } from '@colyseus/core';
import { LONGEST_BATCH, POSE_BATCH } from '../../protocol/pose-batch.ts';
import { WHOLE_BINARY_FRAME, type HallSocket } from './hall-socket.ts';

/** A ping waits behind all that was sent before it, even in the kernel, where `bufferedAmount` does not look. */
const LONGEST_PING = 1500;
/** Under TLS every write counts as unsent until the event loop has turned, however free the socket is. */
const IN_PASSING = 4096;
const [LENGTH_16, LENGTH_64] = [126, 127];
/** A frame's head, and the code and type of a message of bytes. */
const BATCH_OPENING = 4 + 2;

/** Every write is made up here, unless it is too large. A batch is put at `BATCH_OPENING`, and never moved. */
const shared = Buffer.alloc(4 * LONGEST_BATCH);
/** Where a batch must be written, before its length is given to `flush`. */
export const BATCH = new DataView(shared.buffer, shared.byteOffset + BATCH_OPENING, LONGEST_BATCH);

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
 * Puts all that a tick has for one socket into one write, since writes are most of what a full hall costs.
 * `ws` would make a write of each message, so the frames are made here. It compresses nothing, and so queues nothing.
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
    return socket.bufferedAmount > IN_PASSING || now - this.answeredAt > LONGEST_PING;
  }

  /** Until the next flush. It is not copied, so many may hold the same one. */
  hold(message: Uint8Array): void {
    this.held.push(message);
  }

  /** The poses in `BATCH` go first, so that a newcomer has one by the time that a patch brings them. */
  flush(batchLength = 0): void {
    const { held } = this;
    let start = 0;
    let at = 0;
    if (batchLength > 0) {
      start = BATCH_OPENING - 2 - headLengthFor(2 + batchLength);
      at = writeHead(shared, start, 2 + batchLength);
      shared[at++] = Protocol.ROOM_DATA_BYTES;
      shared[at++] = POSE_BATCH;
      at += batchLength;
    }
    let end = at;
    for (const { length } of held) end += headLengthFor(length) + length;
    const bytes = end <= shared.length ? shared : Buffer.concat([shared.subarray(0, at)], end);
    for (const message of held) {
      at = writeHead(bytes, at, message.length);
      bytes.set(message, at);
      at += message.length;
    }
    // Setting the length would give up the list's room.
    while (held.length > 0) held.pop();
    const { socket } = this;
    // A copy, since the stream keeps what the system will not take at once.
    if (end > 0 && socket.readyState === socket.OPEN)
      socket._socket.write(Buffer.from(bytes.subarray(start, end)));
  }
}
