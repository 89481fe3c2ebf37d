import { Protocol } from '@colyseus/core';
import { POSE_WORDS } from '../../protocol/pose.ts';
import { WHOLE_BINARY_FRAME, type HallSocket } from './hall-socket.ts';

/** Two bytes and a mask, for a frame of up to 125 bytes. RFC 6455, section 5.2. */
const [HEAD, LONGEST] = [6, 125];
const [MASKED, PONG] = [0x80, 0x8a];
/** In MessagePack: the type, and the start of a list. */
const POSE_OPENING = Uint8Array.of(Protocol.ROOM_DATA, 0xa4, ...Buffer.from('pose'), 0x90 | POSE_WORDS);
const [UINT_8, UINT_32] = [0xcc, 0xce];

interface Receiver {
  /** False leaves it to be a `message` like any other. */
  takePose(words: Int32Array, bytes: number): boolean;
  /** For every other frame, which the wire's `data` event will not tell of. */
  countBytes(bytes: number): void;
}

const words = new Int32Array(POSE_WORDS);

const isLoneFrame = (chunk: Buffer): boolean =>
  (chunk[0] === WHOLE_BINARY_FRAME || chunk[0] === PONG) &&
  chunk.length >= HEAD &&
  chunk.length <= HEAD + LONGEST &&
  chunk[1] === MASKED + chunk.length - HEAD;

/** Nothing that came earlier is half read or still waiting, so the next byte opens a frame and overtakes nothing. */
const isBetweenMessages = ({ _socket: wire, _receiver: receiver, readyState, OPEN }: HallSocket): boolean =>
  readyState === OPEN &&
  wire.readableFlowing === true &&
  wire.readableLength === 0 &&
  receiver._state === 0 &&
  receiver._bufferedBytes === 0 &&
  receiver._fragmented === 0 &&
  receiver.writableLength === 0;

/** Whether the frame holds a `pose` as pages write it. If so, that is in `words`. */
function readPose(frame: Buffer): boolean {
  let at = HEAD;
  for (let byte = 0; byte < POSE_OPENING.length; byte++) if (frame[at++] !== POSE_OPENING[byte]) return false;
  for (let word = 0; word < POSE_WORDS; word++) {
    const token = frame[at++];
    const isSized = token >= UINT_8 && token <= UINT_32;
    if (!isSized && token >= 0x80) return false;
    let value = isSized ? 0 : token;
    for (let left = isSized ? 1 << (token - UINT_8) : 0; left > 0; left--) value = (value << 8) | frame[at++];
    words[word] = value;
  }
  return at === frame.length;
}

/**
 * Nearly every read is one short frame, and nine in ten are poses. The streams of Node and `ws` would cost several
 * times as much as all that is done with it, so it goes round them. Anything else goes through them, as it came.
 */
export function takeShortcut(socket: HallSocket, receiver: Receiver): void {
  const wire = socket._socket;
  const push = wire.push.bind(wire);
  wire.push = (chunk: Buffer | null) => {
    if (chunk === null || !isLoneFrame(chunk) || !isBetweenMessages(socket)) return push(chunk);
    for (let at = HEAD; at < chunk.length; at++) chunk[at] ^= chunk[2 + ((at - HEAD) & 3)];
    const isPong = chunk[0] === PONG;
    if (!isPong && readPose(chunk) && receiver.takePose(words, chunk.length)) return true;
    receiver.countBytes(chunk.length);
    socket.emit(isPong ? 'pong' : 'message', chunk.subarray(HEAD), true);
    return true;
  };
}
