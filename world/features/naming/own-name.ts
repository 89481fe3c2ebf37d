import { MAX_NAME_LENGTH } from '../../../server/protocol/limits.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Connection } from '../../net/connection.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { tooLong } from '../../ui/too-long.ts';

/** The server removes all else from a name that has nothing more. */
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{Cs}\p{M}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/u;

interface Parts {
  readonly connection: Pick<Connection, 'send'>;
  readonly settings: Pick<SettingsStore, 'update'>;
  readonly appearance: Pick<Appearance, 'profile'>;
}

/** Takes what was typed as the person's name, or returns what is wrong with it. */
export type SetName = (typed: string) => string | undefined;

export function nameSetter({ connection, settings, appearance }: Parts): SetName {
  return (typed) => {
    const name = typed.trim();
    const fault = VISIBLE.test(name) ? tooLong(name, MAX_NAME_LENGTH) : t('name.empty');
    if (fault) return fault;
    settings.update({ name });
    // At once, so that a line that was waiting for it is said under it.
    connection.send('profile', appearance.profile);
  };
}
