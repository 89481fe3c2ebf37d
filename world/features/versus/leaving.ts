import { t } from '../../text/translate.ts';
import { button, note, type Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Matches } from './matches.ts';

/** The ways out of a match, and the question that guards them. */
export class Leaving {
  constructor(
    private readonly matches: Pick<Matches, 'ask' | 'isInSet' | 'set'>,
    private readonly menus: Pick<Menus, 'open' | 'close'>,
  ) {}

  /** For a button that says what it does: it asks only where a set would be forfeited. */
  readonly mindingTheSet = (leave: () => void): void => (this.matches.isInSet ? this.ask(leave) : leave());

  button(): Button {
    return button('leave', t('versus.leave'), () => this.mindingTheSet(this.leaveMatch), { icon: 'leave' });
  }

  /** `leave` is done only if the person says so. Esc and Enter both stay. */
  ask(leave = this.leaveMatch): void {
    const { menus } = this;
    const go = (): void => {
      menus.close();
      leave();
    };
    menus.open(() => ({
      title: t('versus.leaveQuestion'),
      back: menus.close,
      rows: [
        this.matches.isInSet &&
          note(t(this.matches.set?.rated ? 'rated.forfeit' : 'versus.forfeit'), 'warning'),
      ],
      footer: [
        [
          button('stay', t('versus.stay'), menus.close, { look: 'primary' }),
          button('reallyLeave', t('versus.leave'), go),
        ],
      ],
    }));
  }

  private readonly leaveMatch = (): void => this.matches.ask('leaveMatch', null);
}
