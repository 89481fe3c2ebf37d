import { isOn } from '../../../server/protocol/tournaments.ts';
import type { Activity } from '../../director/activity.ts';
import { ADDRESS, remember } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import { atSeat } from '../play/index.ts';
import type { Evening } from './evening.ts';
import { ownCallIn } from './own-call.ts';
import type { Neighbours, Parts } from './parts.ts';

export interface Tournaments {
  /** The menu of the hall's own. */
  open(): void;
}

/** Nobody can be called until the code has come, so a download that fails is tried again after this long. */
const RETRY_PAUSE = 3000;

/** Tournaments: entering, running and following one. The rest of it is fetched once there is one, or its menu is opened. */
export function addTournament(parts: Parts, neighbours: Neighbours): Tournaments {
  const { connection, programme, director, menus } = parts;
  const { seat } = neighbours.play;
  let evening: Evening | null = null;
  let loading: Promise<Evening> | null = null;
  const load = (): Promise<Evening> =>
    (loading ??= import(/* webpackChunkName: "tournament" */ './evening.ts').then(
      ({ addEvening }) => (evening = addEvening(parts, neighbours)),
      (error: unknown) => {
        loading = null;
        throw error;
      },
    ));
  const open = (id: string | null = null): void => {
    const menu = menuLoadedBy(menus, t('tournament.menu'), async () => (await load()).menuOf(id));
    remember('tournament', id);
    menus.open(menu, () => remember('tournament', null));
  };
  const tournaments = { open: () => open() };
  if (ADDRESS.gamesAlone) return tournaments;

  let retry: ReturnType<typeof setTimeout> | undefined;
  const loadIfOn = (): void => {
    clearTimeout(retry);
    if (programme.bracket && isOn(programme.bracket))
      load().catch(() => (retry = setTimeout(loadIfOn, RETRY_PAUSE)));
  };
  programme.events.on('bracket', loadIfOn);

  seat.isKept = () => ownCallIn(parts)?.isSeated ?? false;
  // After a reload, this keeps versus's lobby off a tournament's match.
  const waiting: Activity = { name: 'arriving', context: 'menu', ...atSeat(seat) };
  const isWaiting = (): boolean => seat.activity === 'choosing' && seat.isKept();
  director.add(() => (evening ? evening.activity() : isWaiting() ? waiting : null));
  menus.main.add('games', () => [
    button('tournament', t('tournament.menu'), tournaments.open, { icon: 'flag', isLink: true }),
  ]);

  const stopWaiting = connection.events.on('state', () => {
    stopWaiting();
    // Coming back to a seat that was held would close it.
    director.update();
    if (ADDRESS.tournament === null) return;
    if (director.activity.context === 'playing') remember('tournament', null);
    // Chat programs leave a sentence's full stop or bracket on a link.
    else open(/[0-9a-f]{24}/.exec(ADDRESS.tournament.toLowerCase())?.[0] ?? 'unknown');
  });
  return tournaments;
}
