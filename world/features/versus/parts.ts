import type { Sound } from '../../audio/sound.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { PlayerApi } from '../../net/player-api.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { TabTitle } from '../../ui/tab-title.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events' | 'clock' | 'welcome'>;
  readonly api: Pick<PlayerApi, 'get'>;
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly programme: Pick<Programme, 'tournament'>;
  readonly settings: SettingsStore;
  readonly controls: Pick<Controls, 'family'>;
  readonly eachFrame: FrameEvents;
  readonly director: Director;
  readonly menus: Menus;
  readonly messages: Messages;
  readonly title: TabTitle;
  readonly sound: Pick<Sound, 'cue'>;
}
