// What travels on the voice socket. Speech is binary; a page's wishes are JSON text.

/** In which halls the operator allows voice. */
export const VOICE_POLICIES = ['all', 'private', 'off'] as const;
export type VoicePolicy = (typeof VOICE_POLICIES)[number];

/** One Opus packet holds this many milliseconds, in mono. */
export const FRAME_TIME = 20;
export const VOICE_BITRATE = 24_000;
/** Twice the usual size. */
export const MAX_PACKET_BYTES = 120;
/** How many people one listener hears at once. */
export const MOST_HEARD = 6;
/** Metres at which a voice has faded to nothing. */
export const EARSHOT = 11;
/** Of each list in `VoiceWishes`. */
export const MOST_TAGS = 1000;
export const MAX_WISHES_BYTES = 32 * 1024;

/** Nothing is relayed to or from a page before it has sent these, so a block has no gap. */
export interface VoiceWishes {
  readonly microphone: boolean;
  /** Only a host's is granted. */
  readonly toAll: boolean;
  /** Tags of people who neither hear this one nor are heard. */
  readonly blocked: readonly string[];
  /** Tags of people who are not heard. */
  readonly muted: readonly string[];
}

/** A frame's first byte. A speaker gives the first two, and the server adds the others. */
export const MARKS = {
  loudness: 0b0001_1111,
  /** A silence follows, so the listener need not wait for more. */
  isLast: 0b0010_0000,
  /** Heard at any distance. */
  carries: 0b0100_0000,
  toAll: 0b1000_0000,
};

export const VOICE_CLOSE_CODES = { ended: 4200, malformed: 4201, excessive: 4202 } as const;

/** A frame as a listener gets it. One with an empty `packet` only shows that somebody out of earshot speaks. */
interface RelayedFrame {
  readonly speaker: number;
  readonly marks: number;
  readonly packet: Uint8Array;
}

/** The speaker's `netId`, the marks and the packet's length. */
const HEADER_BYTES = 6;

/** A bundle is any number of these, end to end. */
export function packRelayed({ speaker, marks, packet }: RelayedFrame): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + packet.length);
  bytes.set([speaker >>> 24, speaker >>> 16, speaker >>> 8, speaker, marks, packet.length]);
  bytes.set(packet, HEADER_BYTES);
  return bytes;
}

export function* framesIn(bundle: Uint8Array): Generator<RelayedFrame> {
  const view = new DataView(bundle.buffer, bundle.byteOffset);
  for (let at = 0; at < bundle.length;) {
    const [start, end] = [at + HEADER_BYTES, at + HEADER_BYTES + bundle[at + 5]];
    yield { speaker: view.getUint32(at), marks: bundle[at + 4], packet: bundle.subarray(start, end) };
    at = end;
  }
}
