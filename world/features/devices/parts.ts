import type { Appearance } from '../../body/appearance.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { PlayerApi } from '../../net/player-api.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events' | 'online'>;
  readonly api: PlayerApi;
  readonly roster: Pick<Roster, 'me'>;
  readonly settings: SettingsStore;
  readonly controls: Pick<Controls, 'family'>;
  readonly appearance: Pick<Appearance, 'events' | 'isAway' | 'profile'>;
  readonly director: Pick<Director, 'activity'>;
  readonly menus: Menus;
  readonly messages: Pick<Messages, 'notify'>;
  readonly prompter: Pick<Prompter, 'ask' | 'copy'>;
}
