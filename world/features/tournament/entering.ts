import { nameOfFormat, titleOf } from '../../text/brackets.ts';
import { t } from '../../text/translate.ts';
import { BarQuestion, type QuestionWords } from '../../ui/bar-question.ts';
import { button, type Button } from '../../ui/menu.ts';
import { askFirst, type Question } from '../../ui/question.ts';
import type { Attendee } from './attendee.ts';

/** Signing up, checking in and withdrawing. */
export class Entering {
  /** The tournament and the phase whose question in the bar they have had enough of. */
  private declined = '';

  constructor(private readonly attendee: Attendee) {
    const { menus, eachFrame, title } = attendee.parts;
    const strip = new BarQuestion('entry', (yes) => (yes ? this.enter() : this.decline()));
    eachFrame.on('show', () => strip.show(this.question()));
    // The main menu closes, since the tile's going would bring another under the pointer.
    const enterAndClose = (): void => (menus.closeAll(), this.enter());
    menus.main.add('games', () => attendee.step !== null && [{ ...this.button(), press: enterAndClose }]);
    title.calls.push(() => (attendee.step === 'checkIn' ? 'title.checkIn' : null));
  }

  /** Before the start. It stays once it has been pressed, so that a second click lands on nothing else. */
  button(): Button {
    const { step, draw } = this.attendee;
    if (step) return button(step, t(`entry.${step}`), this.enter, { look: 'primary', icon: 'check' });
    const label = t(draw?.bracket.phase === 'checkIn' ? 'tournament.checkedIn' : 'entry.signedUp');
    return button('entered', label, () => {}, { look: 'selected', icon: 'check' });
  }

  withdrawButton(): Button {
    const { attendee } = this;
    const withdraw = (): void => {
      this.decline();
      attendee.ask('withdraw', null);
    };
    const question = (): Question => ({
      title: t('entry.withdrawQuestion'),
      warning: t('entry.withdrawWarning'),
      deed: t('entry.withdraw'),
    });
    const press = (): void =>
      attendee.draw?.isGathering
        ? withdraw()
        : askFirst(attendee.parts.menus, question, withdraw, { returns: true });
    return button('withdraw', t('entry.withdraw'), press, { icon: 'leave' });
  }

  private get occasion(): string {
    const { bracket } = this.attendee.parts.programme;
    return `${bracket?.id} ${bracket?.phase}`;
  }

  private readonly enter = (): void => {
    const { step, ask, neighbours } = this.attendee;
    if (step) neighbours.naming.beforeEntering(() => ask(step, null));
  };

  private decline(): void {
    this.declined = this.occasion;
  }

  private question(): QuestionWords | null {
    const { step, parts } = this.attendee;
    const { bracket } = parts.programme;
    if (!step || !bracket || this.declined === this.occasion) return null;
    return {
      question: t(`entry.${step}Question`, { title: titleOf(bracket) }),
      detail: step === 'signUp' ? nameOfFormat(bracket.plan.format) : t('entry.checkInDetail'),
      yes: t(`entry.${step}`),
      no: t('challenge.no'),
      mayAnswer: true,
    };
  }
}
