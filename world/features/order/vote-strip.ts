import { element, setText } from '../../page/elements.ts';
import { t } from '../../text/translate.ts';
import { barButton } from './bar-button.ts';

export interface VoteWords {
  readonly question: string;
  readonly count: string;
  readonly mayAnswer: boolean;
}

/** The running vote, in the page's bar. It is answered with one press, and so takes neither the keys nor the view. */
export class VoteStrip {
  private readonly strip = Object.assign(document.createElement('div'), { id: 'vote' });
  private readonly question = document.createElement('b');
  private readonly count = document.createElement('small');
  private readonly choices: Record<'yes' | 'no', HTMLButtonElement>;

  constructor(answer: (yes: boolean) => void) {
    this.choices = {
      no: barButton('vote-no', 'close', () => answer(false)),
      yes: barButton('vote-yes', 'check', () => answer(true)),
    };
    const words = document.createElement('p');
    this.question.setAttribute('role', 'status');
    words.append(this.question, this.count);
    this.strip.append(words, this.choices.no, this.choices.yes);
  }

  /** Each frame. */
  show(words: VoteWords | null): void {
    const { strip, choices } = this;
    if (!words) return strip.remove();
    if (!strip.isConnected) element('#stats').after(strip);
    setText(this.question, words.question);
    setText(this.count, words.count);
    for (const id of ['yes', 'no'] as const) {
      setText(choices[id].querySelector('span')!, t(`vote.${id}`));
      // They stay, so that a second click lands on nothing else.
      if (choices[id].disabled === words.mayAnswer) choices[id].disabled = !words.mayAnswer;
    }
  }
}
