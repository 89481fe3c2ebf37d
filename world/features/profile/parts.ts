import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { PlayerApi } from '../../net/player-api.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events'>;
  readonly api: Pick<PlayerApi, 'get' | 'post'>;
  readonly roster: Pick<Roster, 'me' | 'namerWith'>;
  readonly director: Pick<Director, 'activity' | 'update'>;
  readonly menus: Menus;
  readonly messages: Pick<Messages, 'notify'>;
  readonly prompter: Pick<Prompter, 'copy'>;
}
