import type { Roster } from '../../net/entities/roster.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Naming } from '../naming/index.ts';
import { profileMenu } from './profile-menu.ts';

interface Parts {
  readonly roster: Roster;
  readonly settings: SettingsStore;
  readonly menus: Menus;
  readonly prompter: Prompter;
}

/** One's own name and look. */
export function addWardrobe({ menus, prompter, roster, settings }: Parts, naming: Naming): void {
  const profile = profileMenu(menus, prompter, roster, settings, naming);
  menus.main.add('you', () => [menus.link('profile', t('profile.title'), profile, 'person')]);
}
