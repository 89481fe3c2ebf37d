import { element } from './elements.ts';

export interface Question {
  readonly title: string;
  readonly value?: string;
  /** Returns what is wrong with the answer, which keeps the question open, or nothing. */
  answer(text: string): string | void | Promise<string | void>;
}

/** A real text field, because only that has the system's input methods, paste and phone keyboard. */
export function promptOnPage({ title, value = '', answer }: Question): void {
  const dialog = element<HTMLDialogElement>('#prompt');
  const input = element<HTMLInputElement>('#prompt-text');
  const fault = element('#prompt-fault');
  element('#prompt label').textContent = title;
  input.value = value;
  fault.textContent = '';
  element('#prompt-cancel').onclick = () => dialog.close();
  element('#prompt form').onsubmit = async (event) => {
    event.preventDefault();
    fault.textContent = (await answer(input.value)) ?? '';
    if (!fault.textContent) dialog.close();
  };
  // The press that opened it is not over yet, and would take the focus from the field.
  onmousedown = (event) => void (dialog.open && event.target !== input && event.preventDefault());
  document.exitPointerLock?.();
  dialog.showModal();
  input.select();
}

export function isPrompting(): boolean {
  return element<HTMLDialogElement>('#prompt').open;
}

export function closePrompt(): void {
  element<HTMLDialogElement>('#prompt').close();
}
