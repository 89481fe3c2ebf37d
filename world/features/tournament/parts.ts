import type { Sound } from '../../audio/sound.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Hints } from '../../ui/hints.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { TabTitle } from '../../ui/tab-title.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Company } from '../company/index.ts';
import type { Halls } from '../halls/index.ts';
import type { Naming } from '../naming/index.ts';
import type { Play } from '../play/index.ts';
import type { Replays } from '../replays/index.ts';
import type { Watch } from '../watch/index.ts';

export interface Parts {
  readonly connection: Pick<Connection, 'events' | 'clock' | 'welcome'>;
  readonly programme: Programme;
  readonly roster: Roster;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly controls: Pick<Controls, 'family'>;
  readonly vr: Pick<Vr, 'isOn'>;
  readonly eachFrame: FrameEvents;
  readonly director: Director;
  readonly menus: Menus;
  readonly prompter: Pick<Prompter, 'copy'>;
  readonly messages: Messages;
  readonly hints: Pick<Hints, 'status'>;
  readonly title: TabTitle;
  readonly sound: Pick<Sound, 'cue'>;
}

export interface Neighbours {
  readonly play: Play;
  readonly company: Pick<Company, 'choiceOf'>;
  readonly watch: Pick<Watch, 'offerFor'>;
  readonly replays: Pick<Replays, 'openStored' | 'viewer'>;
  readonly halls: Halls;
  readonly naming: Pick<Naming, 'beforeEntering'>;
}
