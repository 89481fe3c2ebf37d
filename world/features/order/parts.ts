import type { Sound } from '../../audio/sound.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { TabTitle } from '../../ui/tab-title.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events' | 'send' | 'online' | 'welcome' | 'clock'>;
  readonly spawner: Pick<Spawner, 'registerPrefab'>;
  readonly roster: Roster;
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
  readonly controls: Pick<Controls, 'family'>;
  readonly director: Pick<Director, 'activity' | 'openInstead'>;
  readonly eachFrame: FrameEvents;
  readonly menus: Menus;
  readonly messages: Messages;
  readonly title: Pick<TabTitle, 'calls' | 'update'>;
  readonly sound: Pick<Sound, 'cue'>;
}
