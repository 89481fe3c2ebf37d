// tetris-fumen is bundled for the browser and not installed with the package: only board-codes.ts may import this.
import { decoder, encoder, Field as FumenField } from 'tetris-fumen';
import { Field } from './field.ts';
import { damagedFumen, type FoundFumen } from './fumen-finder.ts';
import type { PieceType } from './piece.ts';
import type { Snapshot } from './snapshot.ts';

const FUMEN_ROWS = 23;
const FUMEN_ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
const QUIZ = /^#Q=\[([IOSZJLT]?)\]\(([IOSZJLT]?)\)([IOSZJLT]*)/;

interface FirstPage {
  readonly rows: readonly string[];
  readonly queue: string;
  readonly hold?: PieceType;
  readonly comment: string;
  readonly isQuiz: boolean;
}

/**
 * The first page's board. The queue is its quiz's, or else the pieces that the pages place. The mirror and rise
 * flags act between one page and the next, so they do not touch it.
 */
export function readFumen({ firstPage, pages }: FoundFumen): FirstPage {
  try {
    const [{ field, comment }] = decoder.decode(firstPage);
    const rows = field.str({ garbage: false }).match(/\S+/g) ?? [];
    const quiz = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase());
    const placing = pages.filter(({ locks }, index) => locks || index === pages.length - 1);
    const queue = quiz ? quiz[2] + quiz[3] : placing.map(({ piece }) => piece).join('');
    return {
      rows,
      queue,
      hold: (quiz?.[1] || undefined) as PieceType | undefined,
      comment,
      isQuiz: quiz !== null,
    };
  } catch {
    throw damagedFumen();
  }
}

export function lostInFumen({ rows }: Snapshot): 'topRows'[] {
  return Field.of(rows).height > FUMEN_ROWS ? ['topRows'] : [];
}

/** One page, with hold and the queue as its quiz. */
export function writeFumen({ rows, piece, hold, next }: Snapshot): string {
  const field = FumenField.create(Field.of(rows).format().slice(-FUMEN_ROWS).join(''));
  const operation = piece ? { ...piece, rotation: FUMEN_ROTATIONS[piece.rotation] } : undefined;
  const [current, ...rest] = piece ? [piece.type, ...next] : next;
  const comment = current || hold ? `#Q=[${hold ?? ''}](${current ?? ''})${rest.join('')}` : '';
  return encoder.encode([{ field, comment, operation: field.canFill(operation) ? operation : undefined }]);
}
