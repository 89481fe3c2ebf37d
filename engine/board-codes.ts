// Boards in and out of practice. The browser loads this on first use; index.ts and the server never do.
import { Field } from './field.ts';
import { findFumen, readFumen } from './fumen.ts';
import { cleanPasted } from './pasted.ts';
import { MAX_SETUP_QUEUE, type Setup } from './replay.ts';
import { readUdoris } from './udoris-picture.ts';

export { writeFumen } from './fumen.ts';
export { writeUdoris } from './udoris-picture.ts';

/** A counter and five pieces. It is looked for first, since a Udoris string's cells can spell "v115@". */
const UDORIS_START = /^.[A-H]{5}[^:?]*$/;

function readEither(code: string): Setup {
  if (UDORIS_START.test(code)) return readUdoris(code);
  const fumen = findFumen(code);
  if (fumen) return readFumen(fumen);
  throw new Error('This is neither a fumen, which has "v115@" in it, nor a Udoris board string');
}

/** A pasted fumen or Udoris string as a practice set-up. Throws an error that names the fault. */
export function readBoardCode(text: string): Setup {
  const { rows = [], queue = '', hold } = readEither(cleanPasted(text));
  return {
    rows: Field.parse(rows.filter((row) => row.includes('_'))).format(),
    queue: queue.slice(0, MAX_SETUP_QUEUE),
    ...(hold && { hold }),
  };
}
