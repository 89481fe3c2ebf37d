import { language, t, type TextKey } from '../text/translate.ts';
import { iconElement, type IconName } from './icons.ts';

/** An element of index.html. */
export function element<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
  return document.querySelector(selector) as Kind;
}

/** Writing equal text would still cost a layout. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** The style sheet shows and hides the page's parts by this. It waits for the cover, and never lifts it: false then. */
export function showPageState(state: string): boolean {
  const { dataset } = document.body;
  if (dataset.state === 'loading' || isStopped()) return false;
  dataset.state = state;
  return true;
}

/** As `--accent`, in the channels of `rgb()`, so that the style sheet can make it faint. */
export function showAccent(hex: string): void {
  const { style } = document.body;
  style.setProperty('--accent', [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).join(' '));
}

export const isStopped = (): boolean => document.body.dataset.state === 'stopped';

export function translatePage(): void {
  document.documentElement.lang = language();
  for (const target of document.querySelectorAll<HTMLElement>('[data-text]')) {
    setText(target, t(target.dataset.text as TextKey));
  }
  for (const target of document.querySelectorAll<HTMLElement>('[data-icon]')) {
    if (!target.querySelector('svg')) target.prepend(iconElement(target.dataset.icon as IconName));
  }
}

/** The button gives up the focus, or Space and Enter would press it again in play. */
export function onClick(selector: string, action: () => void): void {
  const button = element(selector);
  button.addEventListener('click', () => {
    button.blur();
    action();
  });
}
