import type { Body } from '../body/body.ts';
import { element, setText } from '../page/elements.ts';
import type { Label, TextBatch } from '../render/text-batch.ts';
import { wrap } from './fit-text.ts';
import type { Line, Messages } from './messages.ts';

/** In a headset: metres at one metre from the eyes. */
const LETTER_HEIGHT = 0.024;
const LINE_STEP = 0.034;
const WIDTH = 0.62;
const DISTANCE = 0.85;
const MOST_ROWS = 7;
/** Captions follow the head only once it has turned this far, so that they can be read. */
const SLACK = 0.7;
const COLOURS = { notice: '#ffe27a', hint: '#bdb5ec', chat: '#ffffff', stats: '#9dffb0' };

/** Full-width characters are twice as wide as others; a label shrinks to make up for the error. */
const roughWidth = (text: string, size: number): number =>
  [...text].reduce((width, character) => width + (character > '\u2e7f' ? size : size * 0.55), 0);

function paragraphOf({ speaker, text }: Line): HTMLElement {
  const paragraph = document.createElement('p');
  for (const part of speaker === undefined ? [text] : [speaker, text]) {
    paragraph.appendChild(document.createElement('bdi')).textContent = part;
  }
  return paragraph;
}

/** Shows notices, chat, the hint and the figures: on the page, and low in the view of a headset. */
export class Captions {
  hint = '';
  stats = '';
  private readonly labels: Label[];
  private shown: readonly unknown[] = [];
  private rows: { readonly text: string; readonly colour: string }[] = [];
  private yaw = 0;

  constructor(
    private readonly messages: Messages,
    text: TextBatch,
  ) {
    const style = { height: LETTER_HEIGHT * DISTANCE, maxWidth: WIDTH * DISTANCE, billboard: true };
    this.labels = Array.from({ length: MOST_ROWS }, () => text.label(style));
  }

  /** `anchorYaw` is the way to the game, when there is one that the captions must keep clear of. */
  update(now: number, body: Body, anchorYaw: number | null): void {
    const { notices, chat } = this.messages;
    notices.expire(now);
    chat.expire(now);
    const content = [notices.shown, chat.shown, this.hint, this.stats, body.inVr];
    if (content.some((part, i) => part !== this.shown[i])) {
      this.shown = content;
      this.rewrite(body.inVr);
    }
    if (this.rows.length > 0) this.place(body, anchorYaw);
  }

  private rewrite(inVr: boolean): void {
    const { notices, chat } = this.messages;
    this.syncList(element('#notices'), notices.shown);
    this.syncList(element('#chat'), chat.shown);
    setText(element('#hint'), this.hint);
    setText(element('#stats'), this.stats);

    const rowsOf = (text: string, colour: string): Captions['rows'] =>
      text ? wrap(text, LETTER_HEIGHT, WIDTH, roughWidth).map((row) => ({ text: row, colour })) : [];
    const rows = [
      ...rowsOf(this.hint, COLOURS.hint),
      ...chat.shown.flatMap(({ speaker, text }) => rowsOf(`${speaker}: ${text}`, COLOURS.chat)),
      ...notices.shown.flatMap(({ text }) => rowsOf(text, COLOURS.notice)),
      ...rowsOf(this.stats, COLOURS.stats),
    ];
    this.rows = inVr ? rows.slice(-MOST_ROWS) : [];
    this.labels.forEach((label, i) => {
      label.setText(this.rows[i]?.text ?? '');
      label.setColour(this.rows[i]?.colour ?? COLOURS.chat);
    });
  }

  private readonly paragraphs = new WeakMap<Line, HTMLElement>();

  /** Lines that stay keep their elements, so that a screen reader says only the new ones. */
  private syncList(list: HTMLElement, lines: readonly Line[]): void {
    for (const line of lines)
      if (!this.paragraphs.has(line)) this.paragraphs.set(line, list.appendChild(paragraphOf(line)));
    const kept = new Set<Element | undefined>(lines.map((line) => this.paragraphs.get(line)));
    for (const child of [...list.children]) if (!kept.has(child)) child.remove();
  }

  private place({ eye, yaw }: Body, anchorYaw: number | null): void {
    if (Math.cos(yaw - this.yaw) < Math.cos(SLACK)) this.yaw = yaw;
    // Left of a game or a menu; otherwise straight ahead and low.
    const heading = anchorYaw === null ? this.yaw : anchorYaw - 0.72;
    const [x, z] = [eye.x + Math.sin(heading) * DISTANCE, eye.z + Math.cos(heading) * DISTANCE];
    const top = eye.y - (anchorYaw === null ? 0.24 : 0.08);
    this.rows.forEach((_, i) => this.labels[i].place({ x, y: top - i * LINE_STEP * DISTANCE, z }, heading));
  }
}
