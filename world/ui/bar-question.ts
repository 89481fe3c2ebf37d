import { element, setText } from '../page/elements.ts';
import { barButton } from './bar-button.ts';
import { button, type Row } from './menu.ts';
import './bar-question.css';

export interface QuestionWords {
  readonly question: string;
  readonly detail: string;
  readonly yes: string;
  /** Empty where only a yes can be given. */
  readonly no: string;
  readonly mayAnswer: boolean;
}

/** The same answers, for a menu. No is first, and so is what a hasty Enter says. */
export function answerRow(words: QuestionWords, answer: (yes: boolean) => void): Row {
  if (!words.mayAnswer) return [];
  return [
    button('no', words.no, () => answer(false), { icon: 'close' }),
    button('yes', words.yes, () => answer(true), { icon: 'check' }),
  ];
}

/** A question in the page's bar. It is answered with one press, and so takes neither the keys nor the view. */
export class BarQuestion {
  private readonly strip: HTMLElement;
  private readonly question = document.createElement('b');
  private readonly detail = document.createElement('small');
  private readonly choices: Record<'yes' | 'no', HTMLButtonElement>;
  private isShown = false;

  constructor(id: string, answer: (yes: boolean) => void) {
    this.strip = Object.assign(document.createElement('div'), { id, className: 'question' });
    this.choices = {
      no: barButton(`${id}-no`, 'close', () => answer(false)),
      yes: barButton(`${id}-yes`, 'check', () => answer(true)),
    };
    const words = document.createElement('p');
    this.question.setAttribute('role', 'status');
    words.append(this.question, this.detail);
    this.strip.append(words, this.choices.no, this.choices.yes);
  }

  /** Each frame. */
  show(words: QuestionWords | null): void {
    const { strip, choices } = this;
    if (this.isShown && !words) strip.remove();
    this.isShown = words !== null;
    if (!words) return;
    if (!strip.isConnected) element('#stats').after(strip);
    setText(this.question, words.question);
    setText(this.detail, words.detail);
    for (const id of ['yes', 'no'] as const) {
      setText(choices[id].querySelector('span')!, words[id]);
      if (choices[id].hidden === Boolean(words[id])) choices[id].hidden = !words[id];
      // They stay, so that a second click lands on nothing else.
      if (choices[id].disabled === words.mayAnswer) choices[id].disabled = !words.mayAnswer;
    }
  }
}
