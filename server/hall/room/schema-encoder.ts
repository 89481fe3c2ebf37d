import { encode, Encoder } from '@colyseus/schema';
import { LARGEST_STATE } from '../core/entity-registry.ts';

/** In MessagePack: a string whose length is in the next byte. */
const STRING_8 = 0xd9;
const writeString = encode.string;

/** The library's settings are the whole process's. */
export function adjustSchemaEncoder(): void {
  Encoder.BUFFER_SIZE = LARGEST_STATE;
  // It writes a length of 255 as 0, and every page would then read the string's bytes as changes.
  encode.string = (buffer, value, it) => {
    const [bytes, start] = [buffer as unknown as Buffer, it.offset];
    const size = writeString(buffer, value, it);
    if (bytes[start] === STRING_8) bytes[start + 1] = it.offset - start - 2;
    return size;
  };
}
