import type { Crowd } from '../../avatar/crowd.ts';
import type { Body } from '../../body/body.ts';
import type { Director } from '../../director/director.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Graphics } from '../../render/graphics.ts';
import type { SettingsStore } from '../../storage/store.ts';
import type { Captions } from '../../ui/captions.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Boards } from '../boards/index.ts';
import type { Play } from '../play/index.ts';
import type { Seclusion } from '../seclusion/index.ts';

export interface Parts {
  readonly graphics: Pick<Graphics, 'scene'>;
  readonly vr: Vr;
  readonly body: Pick<Body, 'watched' | 'targets'>;
  readonly director: Director;
  readonly roster: Pick<Roster, 'me'>;
  readonly settings: Pick<SettingsStore, 'value'>;
  readonly menus: Menus;
  readonly messages: Pick<Messages, 'notify'>;
  readonly captions: Pick<Captions, 'isLeftTaken'>;
  readonly eachFrame: FrameEvents;
  readonly crowd: Crowd;
}

export interface Neighbours {
  readonly boards: Pick<Boards, 'shownAt'>;
  readonly play: Play;
  readonly seclusion: Seclusion;
}
