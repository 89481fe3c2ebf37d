import { t } from '../text/translate.ts';
import { button, note } from './menu.ts';
import type { Menus } from './menus.ts';

export interface Question {
  readonly title: string;
  readonly warning: string;
  /** The label of the button that does it. */
  readonly deed: string;
}

/** Esc and Enter both decline. After a yes no menu is left for a second click to land in, unless it `returns` to show the outcome. */
export function askFirst(
  menus: Pick<Menus, 'open' | 'close' | 'closeAll'>,
  question: () => Question,
  act: () => void,
  { returns = false } = {},
): void {
  const confirm = (): void => {
    if (returns) menus.close();
    else menus.closeAll();
    act();
  };
  menus.open(() => {
    const { title, warning, deed } = question();
    const cancel = button('cancel', t('menu.cancel'), menus.close, { look: 'primary' });
    return {
      title,
      back: menus.close,
      rows: [note(warning, 'warning')],
      footer: [[cancel, button('confirm', deed, confirm)]],
    };
  });
}
