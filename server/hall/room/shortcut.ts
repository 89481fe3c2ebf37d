import { Protocol } from '@colyseus/core';
import { POSE_WORDS } from '../../protocol/pose.ts';
import { WHOLE_BINARY_FRAME, type HallSocket } from './hall-socket.ts';

/** Two bytes and a mask, for a frame of up to 125 bytes. RFC 6455, section 5.2. */
const [HEAD, LONGEST] = [6, 125];
/** A page may send a pose, a report and more in one frame of its own. A longer backlog takes turns with other sockets. */
const MOST_FRAMES = 4;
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

/** Whether it is a few short frames, each a whole message or a pong, and nothing else. */
function isShortFrames(chunk: Buffer): boolean {
  let at = 0;
  for (let frames = 0; frames < MOST_FRAMES && at + HEAD <= chunk.length; frames++) {
    const length = chunk[at + 1] - MASKED;
    if ((chunk[at] !== WHOLE_BINARY_FRAME && chunk[at] !== PONG) || length < 0 || length > LONGEST)
      return false;
    at += HEAD + length;
  }
  return at === chunk.length;
}

/** Nothing that came earlier is half read or still waiting, so the next byte opens a frame and overtakes nothing. */
const isBetweenMessages = ({ _socket: wire, _receiver: receiver, readyState, OPEN }: HallSocket): boolean =>
  readyState === OPEN &&
  wire.readableFlowing === true &&
  wire.readableLength === 0 &&
  receiver._state === 0 &&
  receiver._bufferedBytes === 0 &&
  receiver._fragmented === 0 &&
  receiver.writableLength === 0;

/** Whether those bytes are a `pose` as pages write it. If so, that is in `words`. */
function readPose(frame: Buffer, start: number, end: number): boolean {
  let at = start;
  for (let byte = 0; byte < POSE_OPENING.length; byte++) if (frame[at++] !== POSE_OPENING[byte]) return false;
  for (let word = 0; word < POSE_WORDS; word++) {
    const token = frame[at++];
    const isSized = token >= UINT_8 && token <= UINT_32;
    if (!isSized && token >= 0x80) return false;
    let value = isSized ? 0 : token;
    for (let left = isSized ? 1 << (token - UINT_8) : 0; left > 0; left--) value = (value << 8) | frame[at++];
    words[word] = value;
  }
  return at === end;
}

/**
 * Nearly every read is a short frame or two, and nine in ten are poses. The streams of Node and `ws` would cost several
 * times as much as all that is done with it, so it goes round them. Anything else goes through them, as it came.
 */
export function takeShortcut(socket: HallSocket, receiver: Receiver): void {
  const wire = socket._socket;
  const push = wire.push.bind(wire);
  wire.push = (chunk: Buffer | null) => {
    if (chunk === null || !isShortFrames(chunk) || !isBetweenMessages(socket)) return push(chunk);
    for (let frame = 0, end; frame < chunk.length; frame = end) {
      const start = frame + HEAD;
      end = start + chunk[frame + 1] - MASKED;
      for (let at = start; at < end; at++) chunk[at] ^= chunk[frame + 2 + ((at - start) & 3)];
      const isPong = chunk[frame] === PONG;
      if (!isPong && readPose(chunk, start, end) && receiver.takePose(words, end - frame)) continue;
      receiver.countBytes(end - frame);
      socket.emit(isPong ? 'pong' : 'message', chunk.subarray(start, end), true);
    }
    return true;
  };
}
