import { h, type ComponentChild } from 'preact';
import type { Field } from '../items.ts';
import type { MenuDriver } from '../menu-driver.ts';
import { isForInputMethod, headingOf } from './typing.ts';

const PAGE_KEYS: Partial<Record<string, -1 | 1>> = { PageUp: -1, PageDown: 1 };

function hearKey({ answer }: Field, driver: MenuDriver, event: KeyboardEvent): void {
  const { key, shiftKey, repeat } = event;
  const input = event.currentTarget as HTMLInputElement;
  if (isForInputMethod(event)) return;
  const heading = shiftKey ? null : headingOf(key, input);
  if (heading === 'navUp' || heading === 'navDown') driver.navigate(heading);
  else if (key === 'Escape') driver.back();
  else if (key !== 'Enter') return;
  // The Enter that opened the chat may still be down.
  else if (repeat) return event.preventDefault();
  else if (input.value.trim()) driver.act(() => answer(input.value));
  else driver.back();
  event.preventDefault();
  event.stopPropagation();
}

/** The field of a conversation. Enter sends its line and stays; on an empty line it closes the menu. */
export function composerElement(field: Field, driver: MenuDriver): ComponentChild {
  const { id, label, value, edit } = field;
  const input = h('input', {
    ...{ autocomplete: 'off', enterkeyhint: 'send', maxLength: 1000, dir: 'auto' as const },
    value,
    placeholder: label,
    'data-name': id,
    'aria-label': label,
    onInput: ({ currentTarget }: Event) => edit!((currentTarget as HTMLInputElement).value),
    onKeyDown: (event: KeyboardEvent) => hearKey(field, driver, event),
  });
  return h('label', { key: id, class: 'field composer', 'data-control': id }, input);
}

/** While a conversation is up, letters go to its field and the page keys to its log, wherever the focus is. */
export function typeIntoComposer(root: HTMLElement, driver: MenuDriver): void {
  const hear = (event: KeyboardEvent): void => {
    const { key = '', ctrlKey, metaKey, altKey } = event;
    const input = root.querySelector<HTMLElement>('.composer input');
    if (!input || document.querySelector('dialog[open]') || isForInputMethod(event)) return;
    if (PAGE_KEYS[key]) {
      driver.scrollLog(PAGE_KEYS[key]);
      event.preventDefault();
    } else if (/^(\S|Backspace)$/u.test(key) && !ctrlKey && !metaKey && !altKey && event.target !== input) {
      input.focus();
      event.stopPropagation();
    }
  };
  window.addEventListener('keydown', hear, { capture: true });
}
