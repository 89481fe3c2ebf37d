import { isAscii } from 'node:buffer';
import { Protocol } from '@colyseus/core';
import { unpack } from '@colyseus/msgpackr';
import { POSE_WORDS } from '../../protocol/pose.ts';

// MessagePack tokens, by the bytes that follow each.
const FIXED_SIZES: Record<number, number> = {
  ...{ 0xc0: 0, 0xc2: 0, 0xc3: 0, 0xca: 4, 0xcb: 8 },
  ...{ 0xcc: 1, 0xcd: 2, 0xce: 4, 0xd0: 1, 0xd1: 2, 0xd2: 4 },
};
const [STRING_8, STRING_16, LIST_16, MAP_16, EXTENSION] = [0xd9, 0xda, 0xdc, 0xde, 0xd4];
/** The two extensions that colyseus.js uses. A record names an object's keys, for this one and later ones. */
const [UNDEFINED, RECORD] = [0x00, 0x72];

const isShortMap = (token: number): boolean => token >> 4 === 0x8;
const isShortList = (token: number): boolean => token >> 4 === 0x9;
const isShortString = (token: number): boolean => token >> 5 === 0b101;
const length16 = (frame: Buffer, at: number): number => (frame[at] << 8) | frame[at + 1];
const endOfType = (frame: Buffer): number => 2 + (frame[1] & 0b11111);

/**
 * Whether a frame holds a short type name and then at most one whole JSON-like value.
 * The decoder believes declared lengths, so a few bytes could make it allocate gigabytes, and it
 * would also build cycles, regular expressions and huge integers.
 */
export function isPlainMessage(frame: Buffer): boolean {
  let at = endOfType(frame);
  if (!isShortString(frame[1]) || !isAscii(frame.subarray(2, at))) return false;
  const recordSizes: number[] = [];
  let valuesDue = at < frame.length ? 1 : 0;
  for (; valuesDue > 0 && at < frame.length; valuesDue--) {
    const token = frame[at++];
    if (token < 0x80 || token >= 0xe0) valuesDue += recordSizes[token] ?? 0;
    else if (isShortMap(token)) valuesDue += 2 * (token & 0b1111);
    else if (isShortList(token)) valuesDue += token & 0b1111;
    else if (isShortString(token)) at += token & 0b11111;
    else if (token in FIXED_SIZES) at += FIXED_SIZES[token];
    else if (token === STRING_8) at += 1 + frame[at];
    else if (token === STRING_16) at += 2 + length16(frame, at);
    else if (token === LIST_16 || token === MAP_16) {
      valuesDue += (token === MAP_16 ? 2 : 1) * length16(frame, at);
      at += 2;
    } else if (token === EXTENSION && frame[at] === UNDEFINED) at += 2;
    else if (token === EXTENSION && frame[at] === RECORD && isShortList(frame[at + 2])) {
      const keys = frame[at + 2] & 0b1111;
      recordSizes[0x40 | (frame[at + 1] & 0x3f)] = keys;
      valuesDue += 2 * keys;
      at += 3;
    } else return false;
  }
  return valuesDue === 0 && at === frame.length;
}

/** A data frame's type and payload, or null if it is no message. Colyseus would log a bad one and close its socket. */
export function readMessage(frame: Buffer): [type: string, payload: unknown] | null {
  if (!isPlainMessage(frame)) return null;
  const typeEnd = endOfType(frame);
  try {
    const payload: unknown = typeEnd < frame.length ? unpack(frame.subarray(typeEnd)) : undefined;
    return [frame.toString('ascii', 2, typeEnd), payload];
  } catch {
    return null;
  }
}

/** In MessagePack: the type, and the start of a list. */
const POSE_OPENING = Uint8Array.of(Protocol.ROOM_DATA, 0xa4, ...Buffer.from('pose'), 0x90 | POSE_WORDS);
const [UINT_8, UINT_32] = [0xcc, 0xce];
const words = new Int32Array(POSE_WORDS);

/** Null unless those bytes are a `pose` as pages write it. The next call overwrites the words. */
export function readPose(frame: Buffer, start: number, end: number): Int32Array | null {
  let at = start;
  for (let byte = 0; byte < POSE_OPENING.length; byte++) if (frame[at++] !== POSE_OPENING[byte]) return null;
  for (let word = 0; word < POSE_WORDS; word++) {
    const token = frame[at++];
    const isSized = token >= UINT_8 && token <= UINT_32;
    if (!isSized && token >= 0x80) return null;
    let value = isSized ? 0 : token;
    for (let left = isSized ? 1 << (token - UINT_8) : 0; left > 0; left--) value = (value << 8) | frame[at++];
    words[word] = value;
  }
  return at === end ? words : null;
}
