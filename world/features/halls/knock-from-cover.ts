import type { Connection } from '../../net/connection.ts';
import { ADDRESS } from '../../page/address.ts';
import { offerOnCover, sayOnCover } from '../../page/cover.ts';
import { promptOnPage } from '../../page/prompt.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Naming } from '../naming/index.ts';
import { nameLabel, nameQuestion } from './knock-name.ts';

interface Parts {
  readonly connection: Pick<Connection, 'events' | 'welcome' | 'join'>;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly messages: Pick<Messages, 'notify'>;
}

/** For somebody whose link leads to a locked hall. The connection does the knocking; this gives them their choices. */
export function knockFromCover({ connection, settings, messages }: Parts, { setName }: Naming): void {
  let isWaiting = false;

  function stopWaiting(): void {
    isWaiting = false;
    offerOnCover([]);
  }

  function giveUp(): void {
    stopWaiting();
    sayOnCover(t('loading.join'));
    connection.join('any');
  }

  const askName = (): void =>
    promptOnPage(nameQuestion(settings.value.name, (typed) => setName(typed) ?? offerChoices()));

  function offerChoices(): void {
    if (!isWaiting) return;
    offerOnCover([
      { id: 'knock-name', label: nameLabel(settings.value.name), press: askName },
      { id: 'knock-give-up', label: t('knock.goPublic'), press: giveUp },
    ]);
  }

  connection.events.on('dropped', (_, refusal) => {
    if (connection.welcome || isWaiting || refusal?.code !== 'locked') return;
    isWaiting = true;
    offerChoices();
  });
  connection.events.on('dismissed', stopWaiting);
  connection.events.on('welcome', () => {
    // A notice also calls somebody who has turned to another tab.
    if (isWaiting && !ADDRESS.gamesAlone) messages.notify(t('knock.letIn'));
    stopWaiting();
  });
}
