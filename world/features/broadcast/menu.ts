import type { Player } from '../../../server/protocol/entities.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { linkTo } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import { button, note, picker, toggle, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Company } from '../company/index.ts';
import type { Halls } from '../halls/index.ts';
import { say, VIEWS, type ViewName } from './words.ts';

interface Parts {
  readonly menus: Pick<Menus, 'page' | 'open' | 'close'>;
  readonly connection: Pick<Connection, 'welcome'>;
  readonly roster: Pick<Roster, 'me' | 'personWith' | 'nameOf'>;
}

/** Puts together the address of a screen for this hall. */
export function broadcastMenu(
  { menus, connection, roster }: Parts,
  halls: Pick<Halls, 'copy'>,
  company: Pick<Company, 'choiceOf'>,
): MenuSource {
  let view: ViewName = 'auto';
  let tag = '';
  let isTransparent = false;
  const chosen = (): Player | undefined => roster.personWith(tag) ?? roster.personWith(roster.me?.tag ?? '');

  function choosePlayer(): void {
    const choice = company.choiceOf({
      admits: () => true,
      rowOf(player, key) {
        const choose = (): void => {
          tag = player.tag;
          menus.close();
        };
        const look = player.tag === chosen()?.tag ? 'selected' : null;
        return [button(`player.${key}`, roster.nameOf(player.netId), choose, { look })];
      },
    });
    menus.open(() => {
      const { rows, tabs } = choice();
      return { ...menus.page(say('view.player'), rows), tabs, keepsSize: true };
    });
  }

  return () => {
    const { hall = '', private: isPrivate, voice } = connection.welcome ?? {};
    const person = chosen();
    const canBeTransparent = view !== 'hall';
    const copy = (): void => {
      // The tag, since a name can change and be shared.
      const named = view === 'player' && person ? `&player=${person.tag}` : '';
      halls.copy(
        linkTo('watch', view, { hall }) + named + (isTransparent && canBeTransparent ? '&transparent' : ''),
      );
    };
    const rows = [
      [
        picker(
          'view',
          say('view'),
          VIEWS,
          view,
          (name) => say(`view.${name}`),
          (name) => (view = name),
        ),
      ],
      note(say(`about.${view}`), 'plain'),
      view === 'player' &&
        person !== undefined && [
          button('player', say('menu.player', { name: roster.nameOf(person.netId) }), choosePlayer, {
            isLink: true,
          }),
        ],
      canBeTransparent && [
        toggle('transparent', say('menu.transparent'), isTransparent, (on) => (isTransparent = on)),
      ],
      note(say('menu.note')),
      Boolean(isPrivate && voice) && note(say('menu.voices')),
    ];
    const actions = [button('copy', say('menu.copy'), copy, { look: 'primary', icon: 'link' })];
    return { ...menus.page(t('hall.broadcast'), rows, actions), keepsSize: true };
  };
}
