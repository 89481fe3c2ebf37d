import { h, type ComponentChild } from 'preact';
import { t } from '../../text/translate.ts';
import type { Log } from '../items.ts';
import type { Said } from '../messages.ts';

/** A log that is within this many pixels of its end is at its end. */
const SLACK = 8;
/** Of the log's height, at each press. */
const STEP = 0.7;

const lineElement = ({ id, speaker, colour, text, isOwn }: Said): ComponentChild =>
  h(
    'p',
    { key: id, class: isOwn ? 'own' : undefined, style: { '--speaker': colour } },
    h('bdi', null, speaker),
    h('bdi', null, text),
  );

/** Draws a menu's log. It follows new lines while its reader is at the end, and otherwise holds their place. */
export class LogView {
  private box: HTMLElement | null = null;
  /** The line at the top of the view, and how far down it was. Null at the end. */
  private place: { readonly line: HTMLElement; readonly top: number } | null = null;
  /** The sizes that the present scrolling was chosen for. */
  private shape = '';
  private newest: Said | undefined;
  private hasNewer = false;

  element({ id, label, lines, empty }: Log, hasRing: boolean): ComponentChild {
    const newest = lines.at(-1);
    if (newest && newest.id > (this.newest?.id ?? -1)) {
      if (newest.isOwn) this.toEnd();
      this.hasNewer = this.place !== null;
    }
    this.newest = newest;
    const props = {
      key: id,
      class: hasRing ? 'log ring' : 'log',
      role: 'log',
      tabIndex: 0,
      onScroll: this.noteScroll,
    };
    return [
      h(
        'div',
        { ...props, 'data-control': id, 'aria-label': label },
        newest ? lines.map(lineElement) : h('span', { class: 'soft' }, empty),
      ),
      this.hasNewer &&
        h('button', { type: 'button', class: 'newer primary', onClick: this.toEnd }, t('chat.newer')),
    ];
  }

  /** After each drawing of the menu. */
  drawn(root: HTMLElement): void {
    const box = root.querySelector<HTMLElement>('.log');
    if (box !== this.box) this.toEnd();
    this.box = box;
    if (!box) return;
    const { place } = this;
    // Not every browser holds a place by itself as the oldest lines go.
    if (place?.line.isConnected && place.line.offsetTop !== place.top) {
      box.scrollTop += place.line.offsetTop - place.top;
      this.place = { line: place.line, top: place.line.offsetTop };
    }
    if (this.shape !== (this.shape = this.shapeNow()) && !place) box.scrollTop = box.scrollHeight;
  }

  readonly scroll = (direction: -1 | 1): boolean => {
    const { box } = this;
    if (!box || (direction < 0 ? box.scrollTop < 1 : this.isAtEnd(box))) return false;
    box.scrollTop += direction * STEP * box.clientHeight;
    this.noteScroll();
    return true;
  };

  private readonly toEnd = (): void => {
    this.place = null;
    this.shape = '';
    this.hasNewer = false;
  };

  private readonly noteScroll = (): void => {
    const { box } = this;
    // A window that changes shape scrolls it too, and that is not the reader's doing.
    if (!box || this.shape !== this.shapeNow()) return;
    const lines = this.isAtEnd(box) ? [] : [...box.querySelectorAll('p')];
    const line = lines.find(({ offsetTop, offsetHeight }) => offsetTop + offsetHeight > box.scrollTop);
    this.place = line ? { line, top: line.offsetTop } : null;
    this.hasNewer &&= line !== undefined;
  };

  private isAtEnd({ scrollTop, scrollHeight, clientHeight }: HTMLElement): boolean {
    return scrollHeight - scrollTop - clientHeight <= SLACK;
  }

  private shapeNow(): string {
    return [this.box?.scrollHeight, this.box?.clientHeight, this.newest?.id].join();
  }
}
