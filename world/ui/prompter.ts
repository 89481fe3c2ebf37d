import type { Controls } from '../input/controls.ts';
import { hasCode } from '../input/key-codes.ts';
import { element } from '../page/elements.ts';
import { promptOnPage, type Question } from '../page/prompt.ts';
import { t } from '../text/translate.ts';
import { conversationIn } from './conversation.ts';
import { isComposer } from './items.ts';
import { KeyboardMenu } from './keyboard-menu.ts';
import { rowsOf } from './menu.ts';
import type { Menus } from './menus.ts';
import type { Messages } from './messages.ts';

/** Gets text from the person and gives it to them, in whatever way the device in hand allows. */
export class Prompter {
  private keyboard: KeyboardMenu | null = null;
  private hasRealKeyboard = false;
  /** The browser lets the page read the clipboard without asking, which it could not do inside a headset. */
  private mayReadClipboard = false;

  constructor(
    private readonly menus: Pick<Menus, 'open' | 'close' | 'driver'>,
    private readonly controls: Pick<Controls, 'family'>,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {
    menus.driver.events.on('type', (field) => {
      const { label, value, unit, answer } = field;
      if (field.edit) this.converse();
      else this.ask({ title: label, value, isNumeric: unit !== undefined, answer });
    });
    // On the way down, before the keys can mean anything else.
    window.addEventListener('keydown', (event) => this.hearKey(event), { capture: true });
    document.addEventListener('paste', ({ clipboardData }) =>
      this.onTop?.insert(clipboardData!.getData('text')),
    );
    void this.watchClipboard();
  }

  /** Whether a question that wants a paste could be answered. */
  get canPaste(): boolean {
    return this.controls.family !== 'controller' || this.mayReadClipboard || this.hasRealKeyboard;
  }

  private get onTop(): KeyboardMenu | null {
    return this.keyboard?.source === this.menus.driver.source ? this.keyboard : null;
  }

  /** On a keyboard in the hall, where there may be no real one to hand. */
  ask(question: Question): void {
    const { menus, controls } = this;
    if (controls.family === 'keyboard') return promptOnPage(question);
    let isAnswered = false;
    const keyboard: KeyboardMenu = new KeyboardMenu(
      {
        ...question,
        // An answer may itself close the menus.
        async answer(typed) {
          isAnswered = true;
          const fault = await question.answer(typed);
          isAnswered = !fault;
          return fault;
        },
      },
      {
        cancel: menus.close,
        done: () => this.onTop === keyboard && menus.close(),
        clipboard: this.clipboard,
      },
    );
    this.keyboard = keyboard;
    menus.open(keyboard.source, () => isAnswered || question.declined?.());
  }

  /**
   * To the clipboard; where the browser refuses, as over plain HTTP, into a field to copy from. Safari refuses
   * unless this is called while the press is still being handled, so nothing may be awaited before it.
   */
  async copy(text: string): Promise<void> {
    const { messages, controls } = this;
    try {
      await navigator.clipboard.writeText(text);
      messages.notify(t('share.copied'));
    } catch {
      if (controls.family === 'controller') messages.notify(text, 'share', 30_000);
      else if (controls.family === 'pad') messages.notify(t('share.needsPress'));
      else promptOnPage({ title: t('share.copyThis'), value: text, answer: () => {} });
    }
  }

  /** The hall's keyboard for a conversation's field in the menu that is up. It stays for line after line. */
  private converse(): void {
    const { menus, controls, clipboard } = this;
    if (controls.family === 'keyboard') return element('.composer input').focus();
    this.keyboard = new KeyboardMenu(conversationIn(menus.driver.source!, controls.family === 'controller'), {
      cancel: menus.close,
      done() {},
      clipboard,
    });
    menus.open(this.keyboard.source);
  }

  private readonly clipboard = (): (() => Promise<string>) | null => {
    const mayAsk = this.controls.family === 'pad' && isSecureContext;
    return this.mayReadClipboard || mayAsk ? () => navigator.clipboard.readText() : null;
  };

  private hearKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    this.hasRealKeyboard ||= hasCode(event);
    // Windows reports AltGr as Ctrl and Alt.
    if (!key || metaKey || (ctrlKey && !altKey)) return;
    // A headset has no field for the letters of a conversation to go to.
    const { menu } = this.menus.driver;
    if (
      this.controls.family === 'controller' &&
      /^\S$/u.test(key) &&
      menu &&
      rowsOf(menu).flat().some(isComposer)
    )
      this.converse();
    const keyboard = this.onTop;
    if (!keyboard) return;
    if (key === 'Backspace') keyboard.erase();
    else if ([...key].length === 1) keyboard.insert(key);
    else if (key !== 'Enter') return;
    else if (!repeat) void keyboard.finish();
    event.preventDefault();
    event.stopPropagation();
    this.menus.driver.refresh();
  }

  /** Only Chromium knows this permission; elsewhere the query is refused. */
  private async watchClipboard(): Promise<void> {
    const name = 'clipboard-read' as PermissionName;
    const status = await navigator.permissions?.query({ name }).catch(() => null);
    if (!status) return;
    const follow = (): void => void (this.mayReadClipboard = status.state === 'granted');
    status.onchange = follow;
    follow();
  }
}
