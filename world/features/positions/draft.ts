import { Field, FIELD_ROWS } from '../../../engine/field.ts';
import { plainText } from '../../../engine/pasted.ts';
import type { PieceType } from '../../../engine/piece.ts';
import { MAX_SETUP_QUEUE, type Setup } from '../../../engine/replay.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { t } from '../../text/translate.ts';

export type Paint = PieceType | 'X';

const EMPTY_ROW = '_'.repeat(COLUMNS);
const MOST_UNDOS = 100;
/** What people put between the letters of a queue. */
const SEPARATORS = /[\s,.;、。・/|>→-]/g;

/** A position while it is being drawn. Each change is passed on at once, so that closing the editor loses none. */
export class Draft {
  private readonly earlier: Setup[] = [];
  /** What the present stroke puts in its cells, and where it has got to. */
  private stroke = { letter: '_', x: 0, y: 0 };

  constructor(
    public setup: Setup,
    private readonly onChange: (setup: Setup) => void,
  ) {}

  get queue(): string {
    return this.setup.queue ?? '';
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  rowAt(y: number): string {
    return this.setup.rows?.at(-1 - y) ?? EMPTY_ROW;
  }

  /** A stroke that begins on its own paint erases. It fills what a quick hand skips, but never a row's last gap. */
  paint(x: number, y: number, paint: Paint, goesOn: boolean): void {
    if (!goesOn) {
      this.stroke = { letter: this.rowAt(y)[x] === paint ? '_' : paint, x, y };
      this.remember();
    }
    const { letter, x: fromX, y: fromY } = this.stroke;
    const rows = Array.from({ length: FIELD_ROWS }, (_, row) => [...this.rowAt(row)]);
    const length = Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY));
    for (let step = 1; step <= length; step++) {
      const row = rows[Math.round(fromY + ((y - fromY) * step) / length)];
      const column = Math.round(fromX + ((x - fromX) * step) / length);
      if (letter === '_' || row.some((cell, other) => other !== column && cell === '_')) row[column] = letter;
    }
    this.stroke = { letter, x, y };
    this.become({ ...this.setup, rows: Field.parse(rows.map((row) => row.join('')).reverse()).format() });
  }

  change(change: Setup): void {
    this.remember();
    this.become({ ...this.setup, ...change });
  }

  /** Returns what is wrong with it, if anything. */
  typeQueue(typed: string): string | undefined {
    const queue = plainText(typed).replace(SEPARATORS, '').toUpperCase();
    const [stranger] = /[^IOSZJLT]/u.exec(queue) ?? [];
    if (stranger) return t('editor.notAPiece', { letter: stranger });
    if (queue.length > MAX_SETUP_QUEUE) return t('editor.tooManyPieces', { most: MAX_SETUP_QUEUE });
    if (queue !== this.queue) this.change({ queue });
  }

  undo(): void {
    this.become(this.earlier.pop() ?? this.setup);
  }

  private remember(): void {
    if (this.earlier.push(this.setup) > MOST_UNDOS) this.earlier.shift();
  }

  private become({ hold, ...rest }: Setup): void {
    // The wire would carry an undefined field as null.
    this.onChange((this.setup = { ...rest, ...(hold && { hold }) }));
  }
}
