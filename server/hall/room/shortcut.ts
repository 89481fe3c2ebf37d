import { readPose } from './frame-check.ts';
import { WHOLE_BINARY_FRAME, type HallSocket } from './hall-socket.ts';

/** Two bytes and a mask, for a frame of up to 125 bytes. RFC 6455, section 5.2. */
const [HEAD, LONGEST] = [6, 125];
/** A page may send a pose, a report and more in one frame of its own. A longer backlog takes turns with other sockets. */
const MOST_FRAMES = 4;
const [MASKED, PONG] = [0x80, 0x8a];

interface Receiver {
  /** False leaves it to be a `message` like any other. */
  takePose(words: Int32Array, bytes: number): boolean;
  /** For every other frame, which the wire's `data` event will not tell of. */
  countBytes(bytes: number): void;
}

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
const isBetweenMessages = ({ _socket: wire, _receiver: receiver }: HallSocket): boolean =>
  wire.readableFlowing === true &&
  wire.readableLength === 0 &&
  receiver._state === 0 &&
  receiver._bufferedBytes === 0 &&
  receiver._fragmented === 0 &&
  receiver.writableLength === 0;

/**
 * Nearly every read is a short frame or two, and nine in ten are poses. Going round the streams of Node and `ws` saves
 * an eighth of a full hall's time. Anything else goes through them, as it came.
 */
export function takeShortcut(socket: HallSocket, receiver: Receiver): void {
  const wire = socket._socket;
  const push = wire.push.bind(wire);
  // The streams stay as they were for as long as they are given nothing. Only a closing socket is ever paused.
  let isGoingRound = false;
  wire.push = (chunk: Buffer | null) => {
    const isSuited = chunk !== null && socket.readyState === socket.OPEN && isShortFrames(chunk);
    isGoingRound = isSuited && (isGoingRound || isBetweenMessages(socket));
    if (!isSuited || !isGoingRound) return push(chunk);
    for (let frame = 0, end; frame < chunk.length; frame = end) {
      const start = frame + HEAD;
      end = start + chunk[frame + 1] - MASKED;
      for (let at = start; at < end; at++) chunk[at] ^= chunk[frame + 2 + ((at - start) & 3)];
      const isPong = chunk[frame] === PONG;
      const pose = isPong ? null : readPose(chunk, start, end);
      if (pose && receiver.takePose(pose, end - frame)) continue;
      receiver.countBytes(end - frame);
      socket.emit(isPong ? 'pong' : 'message', chunk.subarray(start, end), true);
    }
    return true;
  };
}
