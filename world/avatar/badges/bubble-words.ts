import { INK } from '../../render/inks.ts';
import type { Label, LabelStyle, TextBatch } from '../../render/text-batch.ts';

/** The longest line, in font sizes. */
export const BUBBLE_EMS = 17;

// Laid out for a font size of 1, and zoomed.
const LINE: LabelStyle = { colour: INK.card, height: 1, maxWidth: BUBBLE_EMS };
const NAME: LabelStyle = { colour: INK.violet, height: 0.85, maxWidth: BUBBLE_EMS };
const LETTERS_A_FRAME = 4;

/**
 * A name and the lines under it. A letter is painted when it is first used, and a line of chat can be 140 new ones,
 * which would hold up somebody's game. So those beyond ASCII are set a few a frame, and only while they are wanted.
 */
export class BubbleWords {
  readonly labels: Label[] = [];
  /** What is left of the line that is being set. */
  private rest: string[] = [];

  constructor(
    private readonly text: Pick<TextBatch, 'label'>,
    private readonly lines: readonly string[],
  ) {}

  /** Tells whether all is set. */
  setSome(): boolean {
    const { labels, lines } = this;
    for (let left = LETTERS_A_FRAME; left > 0;) {
      if (this.rest.length === 0) {
        if (labels.length === lines.length) return true;
        this.rest = Array.from(lines[labels.length]);
        labels.push(this.text.label(labels.length === 0 ? NAME : LINE));
        labels.at(-1)!.setAlpha(0);
      }
      const [label, letter] = [labels.at(-1)!, this.rest.shift() ?? ''];
      label.setText(label.text + letter);
      if (letter > '~') left--;
    }
    return false;
  }

  /** Gives the letters back. */
  unset(): void {
    this.rest.length = 0;
    while (this.labels.length > 0) this.labels.pop()!.dispose();
  }
}
