import type { PublicPlayer } from '../../../server/protocol/scores.ts';
import { ADDRESS, remember } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import { button, type Button } from '../../ui/menu.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import type { Company } from '../company/index.ts';
import type { Replays } from '../replays/index.ts';
import type { Parts } from './parts.ts';

export interface Profiles {
  open(playerId: string): void;
  /** A small button for the end of a row that is about that player. */
  mark(id: string, player: Pick<PublicPlayer, 'playerId' | 'name'>): Button;
}

/** Anybody's record: one's own from the menu, and others' from their cards, the tables and links. */
export function addProfile(parts: Parts, replays: Replays, company: Company): Profiles {
  const { connection, roster, director, menus } = parts;
  /** One profile leads to another. The top one is in the address. */
  const opened: string[] = [];
  const profiles: Profiles = {
    open(playerId) {
      const menu = menuLoadedBy(menus, t('profile.title'), async () => {
        const { ProfileMenu } = await import(/* webpackChunkName: "profile" */ './profile-menu.ts');
        return new ProfileMenu(parts, replays, profiles.open, playerId).source;
      });
      opened.push(playerId);
      remember('player', playerId);
      menus.open(menu, () => {
        opened.pop();
        remember('player', opened.at(-1) ?? null);
      });
    },
    mark: (id, { playerId, name }) =>
      button(id, t('profile.of', { name }), () => profiles.open(playerId), {
        icon: 'person',
        shape: 'mark',
        weight: 0.01,
      }),
  };

  const openOwn = (): void => void (roster.me && profiles.open(roster.me.playerId));
  menus.main.add('records', () => [
    button('profile', t('profile.title'), openOwn, { icon: 'person', isLink: true }),
  ]);
  company.cards.add('profile', ({ playerId }) => [
    [button('profile', t('profile.title'), () => profiles.open(playerId), { icon: 'person' })],
  ]);

  const stopWaiting = connection.events.on('state', () => {
    stopWaiting();
    // Coming back to a seat that was held would close it.
    director.update();
    if (ADDRESS.player === null || ADDRESS.gamesAlone) return;
    if (director.activity.context === 'playing') remember('player', null);
    // Chat programs leave a sentence's full stop or bracket on a link.
    else profiles.open(/[0-9a-f]{24}/.exec(ADDRESS.player.toLowerCase())?.[0] ?? 'unknown');
  });
  return profiles;
}
