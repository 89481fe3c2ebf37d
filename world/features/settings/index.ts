import { translatePage } from '../../page/elements.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, setLanguage, t } from '../../text/translate.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import { settingsMenu, type Parts as MenuParts } from './settings-menu.ts';

interface Parts extends MenuParts {
  readonly settings: SettingsStore;
  readonly messages: Pick<Messages, 'notify'>;
}

/** Changing what is kept on the device. Each part of the page follows its own settings. */
export function addSettings(parts: Parts): void {
  const { settings, menus, messages } = parts;
  const menu = settingsMenu(parts);
  menus.main.add('you', () => [menus.link('settings', t('settings.title'), menu, 'settings')]);
  const showCalm = (): void => void document.body.toggleAttribute('data-calm', settings.value.reducedMotion);
  settings.onChange(showCalm);
  showCalm();
  settings.onChange(({ language }) => setLanguage(language, navigator.languages));
  onLanguageChange(translatePage);
  if (settings.problem) messages.notify(t(`settings.${settings.problem}`), 'settings', LONG_NOTICE);
}
