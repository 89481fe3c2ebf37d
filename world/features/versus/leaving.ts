import { t } from '../../text/translate.ts';
import { button, note, type Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Matches } from './matches.ts';

/** The ways out of a match, and the question that guards them. */
export class Leaving {
  constructor(
    private readonly matches: Pick<Matches, 'ask' | 'ownBoard'>,
    private readonly menus: Pick<Menus, 'open' | 'close'>,
  ) {}

  /** For a button that says what it does: it asks only where wins would go. */
  readonly mindingWins = (leave: () => void): void => (this.wins > 0 ? this.ask(leave) : leave());

  button(): Button {
    return button('leave', t('versus.leave'), () => this.mindingWins(this.leaveMatch), { icon: 'leave' });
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
      rows: [this.wins > 0 && note(t('versus.winsGo', { wins: this.wins }), 'warning')],
      footer: [
        [
          button('stay', t('versus.stay'), menus.close, { look: 'primary' }),
          button('reallyLeave', t('versus.leave'), go),
        ],
      ],
    }));
  }

  private get wins(): number {
    return this.matches.ownBoard?.wins ?? 0;
  }

  private readonly leaveMatch = (): void => this.matches.ask('leaveMatch', null);
}
