import { t, type TextKey } from '../text/translate.ts';
import { element, setPageStage } from './elements.ts';

/** Each step of loading, with its rough share of the wait. */
const STEPS = { code: 5, font: 1, hall: 2, shaders: 2, join: 1 };
const TOTAL = Object.values(STEPS).reduce((sum, share) => sum + share);

/** Names the step on the loading screen, and moves the bar once it is done. */
export async function loadingStep<T>(step: keyof typeof STEPS, work: () => T | Promise<T>): Promise<T> {
  element('#cover-text').textContent = t(`loading.${step}`);
  // Lets the browser draw that before a step that blocks it.
  await new Promise((resolve) => setTimeout(resolve));
  const result = await work();
  element<HTMLProgressElement>('#cover progress').value += STEPS[step] / TOTAL;
  return result;
}

/** Covers the page with what went wrong, and a button that loads `address`. */
export function stopWith(message: string, action: TextKey = 'page.reload', address = location.href): void {
  setPageStage('stopped');
  element('#cover-text').textContent = message;
  const button = element('#cover-button');
  button.textContent = t(action);
  button.hidden = false;
  button.onclick = () => location.assign(address);
  document.exitPointerLock?.();
}
