import { Refused } from '../net/api.ts';
import { Fetched } from '../net/fetched.ts';
import { whyNot } from '../net/refusals.ts';
import { t } from '../text/translate.ts';
import { button, note, type MenuSource, type Row } from './menu.ts';
import type { Menus } from './menus.ts';

type Awaited = Pick<Fetched<unknown>, 'error' | 'askAgain'>;

/** In place of what has not come. `missing` is said of something that the server does not have. */
export function waitingRows({ error, askAgain }: Awaited, missing?: string): Row[] {
  if (!error) return [note(t('menu.loading'))];
  const code = error instanceof Refused ? error.code : null;
  if (code === 'notFound' && missing) return [note(missing)];
  if (code === 'private') return [note(missing ? whyNot(error) : t('refused.notOfHall'))];
  return [note(whyNot(error), 'warning'), [button('again', t('menu.again'), askAgain, { icon: 'cw' })]];
}

/** A menu whose code is fetched when it is opened. Each opening needs a new one. */
export function menuLoadedBy(
  menus: Pick<Menus, 'page'>,
  title: string,
  load: () => Promise<MenuSource>,
): MenuSource {
  const source = new Fetched(load);
  return () =>
    source.value?.() ?? {
      ...menus.page(title, waitingRows(source)),
      keepsSize: true,
      isWaiting: source.isAwaited,
    };
}
