import * as v from 'valibot';
import { MARKS, MAX_PACKET_BYTES, MOST_TAGS, type VoiceWishes } from '../../protocol/voice.ts';

/** The first bytes of Opus packets that hold one mono frame of 20 ms (RFC 6716, 3.1). */
const ONE_FRAME = new Set([1, 5, 9, 13, 15, 19, 23, 27, 31].map((configuration) => configuration << 3));

/** The server never decodes, so this is all that it can know of a frame. */
export const isFrame = (frame: Uint8Array): boolean =>
  frame.length <= 1 + MAX_PACKET_BYTES &&
  frame[0] <= (MARKS.loudness | MARKS.isLast) &&
  ONE_FRAME.has(frame[1]);

const tags = v.pipe(v.array(v.string()), v.maxLength(MOST_TAGS));
const WISHES = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ microphone: v.boolean(), toAll: v.boolean(), blocked: tags, muted: tags }),
);

export function readWishes(json: string): VoiceWishes | null {
  const parsed = v.safeParse(WISHES, json, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}
