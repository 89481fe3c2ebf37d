import type { Cabinets } from '../../cabinet/cabinets.ts';
import { GAMES_ALONE } from '../../cabinet/games-alone.ts';
import type { Activity } from '../../director/activity.ts';
import type { Director } from '../../director/director.ts';
import { ADDRESS } from '../../page/address.ts';
import { stopWith } from '../../page/cover.ts';
import { conceal } from '../../text/concealed.ts';
import { t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import type { Boards } from '../boards/index.ts';
import type { Company } from '../company/index.ts';
import type { Halls } from '../halls/index.ts';
import type { Parts as ScreenParts } from './screen.ts';

interface Parts extends ScreenParts {
  readonly director: Pick<Director, 'add'>;
  readonly cabinets: Pick<Cabinets, 'showGamesAlone'>;
  readonly menus: Menus;
}

/** Before there were views, any value gave the grid. These are the ones that people give a flag. */
const GRID = /^(|grid|1|true|yes|on)$/i;

/** `?watch`, where nothing answers the controls, and the menu that gives out its addresses. It must be added last. */
export function addBroadcast(parts: Parts, boards: Boards, halls: Halls, company: Company): void {
  const { connection, director, cabinets, interior, menus } = parts;
  const openMenu = (): void =>
    menus.open(
      menuLoadedBy(menus, t('hall.broadcast'), async () =>
        (await import(/* webpackChunkName: "broadcast-menu" */ './menu.ts')).broadcastMenu(
          parts,
          halls,
          company,
        ),
      ),
    );
  halls.buttons.push(() => button('broadcast', t('hall.broadcast'), openMenu, { icon: 'eye', isLink: true }));
  if (!ADDRESS.gamesAlone) return;

  for (const news of ['welcome', 'invite'] as const)
    connection.events.on(news, () => conceal(connection.welcome!.hall));
  document.documentElement.classList.toggle('transparent', ADDRESS.transparent);
  interior.setVisible(false);
  const activity: Activity = { name: 'gamesAlone', context: 'menu', view: GAMES_ALONE };
  director.add(() => activity);
  if (GRID.test(ADDRESS.watch)) return void cabinets.showGamesAlone(ADDRESS.transparent);
  import(/* webpackChunkName: "broadcast" */ './screen.ts')
    .then(({ openScreen }) => openScreen(parts, boards))
    .catch(({ message }: Error) => stopWith(t('stopped.failed', { cause: message })));
}
