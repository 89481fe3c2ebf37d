/** The bytes that follow a MessagePack token of fixed size. */
const FIXED_SIZES: Record<number, number> = {
  ...{ 0xc0: 0, 0xc2: 0, 0xc3: 0, 0xca: 4, 0xcb: 8 },
  ...{ 0xcc: 1, 0xcd: 2, 0xce: 4, 0xd0: 1, 0xd1: 2, 0xd2: 4 },
};
const STRING_LENGTH_SIZES: Record<number, number> = { 0xd9: 1, 0xda: 2 };
const [ARRAY_16, MAP_16, SHORT_EXTENSION] = [0xdc, 0xde, 0xd4];
/** `undefined`, and the definition of an object's keys. */
const PLAIN_EXTENSIONS = [0x00, 0x72];

const isShortString = (token: number): boolean => token >> 5 === 0b101;

/**
 * Whether a message's frame holds a short type name and then only JSON-like values that fit in it.
 * The decoder believes declared lengths, so a few bytes could make it allocate gigabytes, and it
 * would also build cycles, regular expressions and huge integers.
 */
export function isPlainMessage(frame: Buffer): boolean {
  if (!isShortString(frame[1])) return false;
  let items = 0;
  let at = 1;
  while (at < frame.length) {
    const token = frame[at++];
    if (isShortString(token)) at += token & 0b11111;
    else if (token < 0xc0 || token >= 0xe0) continue;
    else if (token in FIXED_SIZES) at += FIXED_SIZES[token];
    else if (token === SHORT_EXTENSION && PLAIN_EXTENSIONS.includes(frame[at])) at += 2;
    else {
      const isList = token === ARRAY_16 || token === MAP_16;
      const size = isList ? 2 : STRING_LENGTH_SIZES[token];
      if (!size || at + size > frame.length) return false;
      const length = frame.readUIntBE(at, size);
      if (isList) items += length;
      at += isList ? size : size + length;
    }
  }
  return at === frame.length && items <= frame.length;
}
