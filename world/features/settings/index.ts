import type { Connection } from '../../net/connection.ts';
import { whyNot } from '../../net/refusals.ts';
import { translatePage } from '../../page/elements.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { changeLanguage, fetchTexts, LANGUAGES, onLanguageChange, t } from '../../text/translate.ts';
import type { MenuSource } from '../../ui/menu.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import { settingsMenu, type Parts as MenuParts } from './settings-menu.ts';

interface Parts extends MenuParts {
  readonly connection: Pick<Connection, 'events'>;
  readonly settings: SettingsStore;
  readonly messages: Pick<Messages, 'notify'>;
}

function followLanguage({ connection, settings, menus, messages }: Parts, menu: MenuSource): void {
  let wanted = settings.value.language;
  const change = (): Promise<void> => changeLanguage(wanted, navigator.languages);
  settings.onChange(({ language }) => {
    if (wanted !== (wanted = language)) change().catch((error) => messages.notify(whyNot(error), 'language'));
  });
  // Its texts may have been asked for while the link was down.
  connection.events.on('welcome', () => void change().catch(() => {}));
  onLanguageChange(translatePage);
  onLanguageChange(() => menus.driver.refresh());
  // So that the dial acts at once. If this fails, turning it tries again.
  const stopWaiting = menus.driver.events.on('change', () => {
    if (menus.driver.source !== menu) return;
    stopWaiting();
    void Promise.allSettled(LANGUAGES.map(fetchTexts));
  });
}

/** Changing what is kept on the device. Each part of the page follows its own settings. */
export function addSettings(parts: Parts): void {
  const { settings, menus, messages } = parts;
  const menu = settingsMenu(parts);
  menus.main.add('you', () => [menus.link('settings', t('settings.title'), menu, 'settings')]);
  const showCalm = (): void => void document.body.toggleAttribute('data-calm', settings.value.reducedMotion);
  settings.onChange(showCalm);
  showCalm();
  followLanguage(parts, menu);
  if (settings.problem) messages.notify(t(`settings.${settings.problem}`), 'settings', LONG_NOTICE);
}
