import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { linkTo } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import { button, note, picker, toggle, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Halls } from '../halls/index.ts';
import { say, VIEWS, type ViewName } from './words.ts';

interface Parts {
  readonly menus: Pick<Menus, 'page'>;
  readonly connection: Pick<Connection, 'welcome'>;
  readonly roster: Pick<Roster, 'me' | 'people' | 'personWith' | 'nameOf'>;
}

/** Puts together the address of a screen for this hall. */
export function broadcastMenu({ menus, connection, roster }: Parts, halls: Pick<Halls, 'copy'>): MenuSource {
  let view: ViewName = 'auto';
  let tag = '';
  let isTransparent = false;
  return () => {
    const { hall = '', private: isPrivate, voice } = connection.welcome ?? {};
    const person = roster.personWith(tag) ?? roster.personWith(roster.me?.tag ?? '');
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
          picker(
            'player',
            say('menu.player'),
            roster.people,
            person,
            ({ netId }) => roster.nameOf(netId),
            (chosen) => (tag = chosen.tag),
          ),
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
