import { element, setText } from '../page/elements.ts';
import { concealed } from '../text/concealed.ts';
import type { Caption } from './caption-rows.ts';
import type { Line, Messages, Said } from './messages.ts';

function paragraphOf(line: Line | Said): HTMLElement {
  const paragraph = document.createElement('p');
  for (const part of 'speaker' in line ? [line.speaker, line.text] : [line.text]) {
    paragraph.appendChild(document.createElement('bdi')).textContent = concealed(part);
  }
  if ('speaker' in line) {
    paragraph.style.setProperty('--speaker', line.colour);
    // Laid out from the newest, so that it is the oldest that find no room.
    paragraph.style.order = String(-line.id);
  }
  return paragraph;
}

/** Shows notices, chat, the hint and the figures: on the page, and on a plate in a headset. */
export class Captions {
  hint = '';
  stats = '';
  /** Something stands left of the game, where a headset's captions would be. */
  isLeftTaken = false;
  /** A menu is showing the same lines. */
  hidesChat = false;
  forHeadset: readonly Caption[] = [];
  private readonly paragraphs = new WeakMap<Line, HTMLElement>();
  private shown: Record<'notices' | 'chat' | 'hidesChat' | 'hint' | 'stats', unknown> | null = null;

  constructor(private readonly messages: Messages) {}

  /** Frames may go on while nobody sees them, as in a lifted headset. */
  update(now: number, areSeen: boolean): void {
    const { notices, chat } = this.messages;
    notices.expire(now, areSeen);
    const { hidesChat, hint, stats, shown } = this;
    const hasSameLines = notices.shown === shown?.notices && chat.shown === shown.chat;
    if (hasSameLines && hidesChat === shown.hidesChat && hint === shown.hint && stats === shown.stats) return;
    this.shown = { notices: notices.shown, chat: chat.shown, hidesChat, hint, stats };
    this.rewrite();
  }

  private rewrite(): void {
    const { notices } = this.messages;
    const chat = this.hidesChat ? [] : this.messages.chat.shown;
    this.syncList(element('#notices'), notices.shown);
    this.syncList(element('#chat'), chat);
    setText(element('#hint'), this.hint);
    setText(element('#stats'), this.stats);
    const captions: Caption[] = [
      ...chat.map(({ speaker, text }): Caption => ({ kind: 'chat', text: `${speaker}: ${text}` })),
      { kind: 'hint', text: this.hint },
      ...notices.shown.map(({ text }): Caption => ({ kind: 'notice', text })),
      { kind: 'stats', text: this.stats.replaceAll(' · ', '\n') },
    ];
    this.forHeadset = captions.filter(({ text }) => text);
  }

  /** Lines that stay keep their elements, so that a screen reader says only the new ones. */
  private syncList(list: HTMLElement, lines: readonly Line[]): void {
    for (const line of lines) if (!this.paragraphs.has(line)) this.paragraphs.set(line, paragraphOf(line));
    const wanted: Element[] = lines.map((line) => this.paragraphs.get(line)!);
    for (const child of [...list.children]) if (!wanted.includes(child)) child.remove();
    wanted.forEach((paragraph, i) => {
      if (list.children[i] !== paragraph) list.insertBefore(paragraph, list.children[i] ?? null);
    });
  }
}
