import { t } from '../text/translate.ts';
import { element, isStopped, setText } from './elements.ts';

/** Each step of loading, with its rough share of the wait. */
const STEPS = { code: 5, font: 1, hall: 2, shaders: 2, join: 1 };
const TOTAL = Object.values(STEPS).reduce((sum, share) => sum + share);

export function sayOnCover(text: string): void {
  // It is an alert, which a screen reader would say again at every try.
  setText(element('#cover-text'), text);
}

interface Offer {
  readonly id: string;
  readonly label: string;
  readonly press: () => void;
}

/** The hall is listening behind the cover, and would open its menu or take Enter from a button. */
const keepFromHall = (event: Event): void => event.stopPropagation();

/** Buttons in place of the bar, for a wait that only somebody else can end. None brings the bar back. */
export function offerOnCover(offers: readonly Offer[]): void {
  document.querySelector('#cover .buttons')?.remove();
  element('#cover progress').hidden = offers.length > 0;
  if (offers.length === 0) return removeEventListener('keydown', keepFromHall, true);
  addEventListener('keydown', keepFromHall, true);
  const row = Object.assign(document.createElement('div'), { className: 'buttons' });
  for (const { id, label, press } of offers)
    row.append(Object.assign(document.createElement('button'), { id, textContent: label, onclick: press }));
  element('#cover').append(row);
  row.querySelector('button')!.focus();
}

/** Names the step on the loading screen, and moves the bar once it is done. */
export async function loadingStep<T>(step: keyof typeof STEPS, work: () => T | Promise<T>): Promise<T> {
  sayOnCover(t(`loading.${step}`));
  // Lets the browser draw that before a step that blocks it.
  await new Promise((resolve) => setTimeout(resolve));
  const result = await work();
  element<HTMLProgressElement>('#cover progress').value += STEPS[step] / TOTAL;
  return result;
}

export function liftCover(): void {
  if (!isStopped()) delete document.body.dataset.state;
}

/** Covers the page with what went wrong, and a button that loads it again. */
export function stopWith(message: string): void {
  const [entry, address] = [history.state as unknown, location.href];
  offerOnCover([]);
  document.body.dataset.state = 'stopped';
  sayOnCover(message);
  const button = element('#cover-button');
  button.textContent = t('page.reload');
  button.hidden = false;
  button.onclick = () => {
    // Going to the address afresh would lose a hall's hidden code.
    history.replaceState(entry, '', address);
    location.reload();
  };
  document.exitPointerLock?.();
}
