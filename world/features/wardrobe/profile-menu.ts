import { AVATAR_HUES } from '../../avatar/colours.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, heading, inRows, text, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Naming } from '../naming/index.ts';

export function profileMenu(
  menus: Pick<Menus, 'page'>,
  prompter: Pick<Prompter, 'ask'>,
  roster: Pick<Roster, 'me' | 'nameOf'>,
  settings: Pick<SettingsStore, 'value' | 'update'>,
  naming: Pick<Naming, 'setName'>,
): MenuSource {
  const rename = (): void =>
    prompter.ask({
      title: t('profile.prompt'),
      value: settings.value.name,
      answer: naming.setName,
    });
  return () => {
    const { name, colour: chosen } = settings.value;
    const colours = AVATAR_HUES.map((hue, colour) =>
      button(
        `colour.${colour}`,
        t('profile.colourNumber', { number: colour + 1 }),
        () => settings.update({ colour }),
        {
          ...{ colour: hue, shape: 'mark' },
          ...(colour === chosen && { look: 'selected', icon: 'check' }),
        },
      ),
    );
    return menus.page(t('profile.title'), [
      [text(roster.me ? roster.nameOf(roster.me.netId) : name, { size: 'large' })],
      [button('rename', t('profile.rename'), rename, { look: 'primary', icon: 'edit', isLink: true })],
      heading(t('profile.colour')),
      ...inRows(colours, 4),
    ]);
  };
}
