import { t } from '../text/translate.ts';
import { element } from './elements.ts';

export interface Question {
  readonly title: string;
  readonly value?: string;
  /** It asks for a number. */
  readonly isNumeric?: boolean;
  readonly cancelLabel?: string;
  /** Returns what is wrong with the answer, which keeps the question open, or nothing. */
  answer(text: string): string | void | Promise<string | void>;
  /** It was closed with no answer. */
  declined?(): void;
}

/** The question on the page, until it has its answer. */
let unanswered: Question | null = null;
/** Each frame asks whether it is open, and most visits never open it. */
let lastOpened: HTMLDialogElement | null = null;

function decline(): void {
  const question = unanswered;
  unanswered = null;
  question?.declined?.();
}

/** For giving an answer: a second press, while the first is being answered, joins it. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let underWay: Promise<void> | null = null;
  return () => (underWay ??= work().finally(() => (underWay = null)));
}

/** A real text field, because only that has the system's input methods, paste and phone keyboard. */
export function promptOnPage(question: Question): void {
  const { title, value = '', isNumeric, cancelLabel = t('menu.cancel'), answer } = question;
  decline();
  unanswered = question;
  const dialog = element<HTMLDialogElement>('#prompt');
  const input = element<HTMLInputElement>('#prompt-text');
  const fault = element('#prompt-fault');
  element('#prompt label').textContent = title;
  input.value = value;
  input.inputMode = isNumeric ? 'decimal' : 'text';
  fault.textContent = '';
  Object.assign(element('#prompt-cancel'), { textContent: cancelLabel, onclick: closePrompt });
  // Esc closes it too. The event comes late, when the next question may be open.
  dialog.onclose = () => dialog.open || decline();
  const answerOnce = oneAtATime(async () => {
    unanswered = null;
    const objection = await answer(input.value);
    // The answer may have led to another question.
    if (unanswered) return;
    fault.textContent = objection ?? '';
    if (objection) unanswered = question;
    else dialog.close();
    if (!dialog.open) decline();
  });
  element('#prompt form').onsubmit = (event) => (event.preventDefault(), answerOnce());
  // The press that opened it is not over yet, and would take the focus from the field.
  onmousedown = (event) => void (dialog.open && event.target !== input && event.preventDefault());
  document.exitPointerLock?.();
  if (!dialog.open) dialog.showModal();
  input.select();
  lastOpened = dialog;
}

export function isPrompting(): boolean {
  return lastOpened !== null && lastOpened.open && lastOpened.isConnected;
}

export function closePrompt(): void {
  element<HTMLDialogElement>('#prompt').close();
  decline();
}
