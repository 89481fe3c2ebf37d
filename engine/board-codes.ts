// Boards in and out of practice. The browser loads this on first use; index.ts and the server never do.
import { Fault } from './fault.ts';
import { Field } from './field.ts';
import { beforeTheClear } from './finished-clear.ts';
import { findFumen, type FoundFumen } from './fumen-finder.ts';
import { readFumen } from './fumen.ts';
import { pasteTooLong, plainText } from './pasted.ts';
import { MAX_SETUP_QUEUE, type Setup } from './replay.ts';
import { readUdoris } from './udoris-picture.ts';

export { lostInFumen, writeFumen } from './fumen.ts';
export { lostInUdoris, writeUdoris } from './udoris-picture.ts';

const MAX_PASTED_LENGTH = 200_000;

/** In one piece, among other words. Udoris is looked for first, since its cells can spell "v115@". */
const UDORIS_WORD = /(?<![\w+/])[\w+/][A-H]{5}&?(?:[!@#$%^]?[A-Za-z0-9+/]){100}(?![\w+/])/;
/** A counter and five pieces: the whole paste is meant for one, though it may be wrapped or damaged. */
const UDORIS_START = /^.[A-H]{5}[^:?]{0,250}$/;

interface PastedBoard extends Setup {
  /** How the set-up differs from the fumen's picture. */
  readonly change?: 'fullRowsRemoved' | 'clearUndone';
}

const hasGap = (row: string): boolean => row.includes('_');

function fromFumen(fumen: FoundFumen): PastedBoard {
  const { comment, isQuiz, ...setup } = readFumen(fumen);
  if (setup.rows.every(hasGap)) return setup;
  if (setup.rows.some(hasGap)) return { ...setup, change: 'fullRowsRemoved' };
  const { rows, queue } = beforeTheClear(setup.rows, comment);
  if (!queue) throw new Fault('onlyFullRows', 'This fumen shows only full rows, with no pieces in them');
  return { ...setup, rows, queue: isQuiz ? setup.queue : queue, change: 'clearUndone' };
}

function readEither(text: string): PastedBoard {
  const udoris = UDORIS_WORD.exec(text) ?? UDORIS_START.exec(text.replace(/[ >]/g, ''));
  if (udoris) return readUdoris(udoris[0]);
  const fumen = findFumen(text);
  if (fumen) return fromFumen(fumen);
  throw new Fault('noBoard', 'This is neither a fumen, which has "v115@" in it, nor a Udoris board string');
}

/** A pasted fumen or Udoris string as a practice set-up. Throws a `Fault`. */
export function readBoardCode(pasted: string): PastedBoard {
  if (pasted.length > MAX_PASTED_LENGTH) throw pasteTooLong(MAX_PASTED_LENGTH);
  const { rows = [], queue = '', hold, change } = readEither(plainText(pasted));
  return {
    rows: Field.parse(rows.filter(hasGap)).format(),
    queue: queue.slice(0, MAX_SETUP_QUEUE),
    ...(hold && { hold }),
    ...(change && { change }),
  };
}
