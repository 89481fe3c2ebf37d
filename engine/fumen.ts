// tetris-fumen is bundled for the browser and not installed with the package: only board-codes.ts may import this.
import { decoder, encoder, Field as FumenField } from 'tetris-fumen';
import { Field } from './field.ts';
import type { PieceType } from './piece.ts';
import type { Setup } from './replay.ts';
import type { Snapshot } from './snapshot.ts';

const FUMEN_ROWS = 23;
const FUMEN_ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
const FUMEN = /[vmd](\d{3})@[A-Za-z0-9+/?]*/;
const READABLE_VERSIONS = ['110', '115'];
const QUIZ = /^#Q=\[([IOSZJLT]?)\]\(([IOSZJLT]?)\)([IOSZJLT]*)/;

/** The fumen in a text or a URL, which may have been percent-encoded more than once. */
export function findFumen(text: string): string | null {
  const unescaped = text.replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const [fumen = null, version] = FUMEN.exec(unescaped.replace(/\s/g, '')) ?? [];
  if (fumen && !READABLE_VERSIONS.includes(version)) {
    throw new Error(`Malformed fumen: its version is ${version}, not ${READABLE_VERSIONS.join(' or ')}`);
  }
  return fumen;
}

/**
 * The first page's board. The queue is its quiz's, or else the pieces that the pages place. The mirror and rise
 * flags act between one page and the next, so they do not touch it.
 */
export function readFumen(fumen: string): Setup {
  try {
    const pages = decoder.decode(fumen);
    const [{ field, comment }] = pages;
    const rows = field.str({ garbage: false }).match(/\S+/g) ?? [];
    const quiz = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase());
    if (quiz)
      return { rows, queue: quiz[2] + quiz[3], hold: (quiz[1] || undefined) as PieceType | undefined };
    const placing = pages.filter(({ flags }, index) => flags.lock || index === pages.length - 1);
    return { rows, queue: placing.map(({ operation }) => operation?.type ?? '').join('') };
  } catch (cause) {
    throw new Error('Malformed fumen: it is cut short or damaged', { cause });
  }
}

/** One page, with hold and the queue as its quiz. */
export function writeFumen({ rows, piece, hold, next }: Snapshot): string {
  const field = FumenField.create(Field.of(rows).format().slice(-FUMEN_ROWS).join(''));
  const operation = piece ? { ...piece, rotation: FUMEN_ROTATIONS[piece.rotation] } : undefined;
  const [current, ...rest] = piece ? [piece.type, ...next] : next;
  const comment = current ? `#Q=[${hold ?? ''}](${current})${rest.join('')}` : '';
  return encoder.encode([{ field, comment, operation: field.canFill(operation) ? operation : undefined }]);
}
