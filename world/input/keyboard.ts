import { learnKey } from './labels.ts';
import type { Router } from './router.ts';

export type Key = Pick<
  KeyboardEvent,
  'code' | 'key' | 'timeStamp' | 'repeat' | 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey' | 'preventDefault'
>;

/** Where the page's focus is. */
export type Focus = 'field' | 'button' | 'world';

const BROWSER_KEYS = /^(F\d+|Meta.*|)$/;
const SCROLLING_KEYS = /^(Arrow.*|Space|Page.*|Home|End)$/;
const CLICKING_KEYS = /^(Enter|NumpadEnter|Space)$/;

export class Keyboard {
  private readonly down = new Set<string>();

  constructor(private readonly router: Router) {}

  keyDown(event: Key, focus: Focus): void {
    const { router } = this;
    const { code, timeStamp } = event;
    if (focus === 'field' || this.isShortcut(event)) return;
    if (focus === 'button' && router.context !== 'playing' && CLICKING_KEYS.test(code)) return;
    if (router.isCapturing('keyboard') || router.meaningOf('keyboard', code) || SCROLLING_KEYS.test(code))
      event.preventDefault();
    if (event.repeat) return;
    if (!event.shiftKey && !event.altKey && learnKey(code, event.key)) router.events.emit('labels');
    // A second press without a release means that the release was lost.
    router.release(code, timeStamp);
    this.down.add(code);
    router.press('keyboard', code, timeStamp);
  }

  keyUp({ code, timeStamp }: Key): void {
    // macOS sends no release for keys let go while Command is down.
    if (code.startsWith('Meta')) this.releaseAll(timeStamp);
    this.down.delete(code);
    this.router.release(code, timeStamp);
  }

  releaseAll(at: number): void {
    for (const code of this.down) this.router.release(code, at);
    this.down.clear();
  }

  /** Ctrl and Alt make shortcuts, unless they are down as game buttons. */
  private isShortcut({ code, ctrlKey, altKey, metaKey }: Key): boolean {
    const plays = (modifier: string): boolean =>
      code.startsWith(modifier) ||
      this.router.holds(`${modifier}Left`) ||
      this.router.holds(`${modifier}Right`);
    return BROWSER_KEYS.test(code) || metaKey || (ctrlKey && !plays('Control')) || (altKey && !plays('Alt'));
  }
}
