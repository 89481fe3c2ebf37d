import { createNanoEvents } from 'nanoevents';
import type { JoinRequest } from '../../server/protocol/join.ts';
import { Sound } from '../audio/sound.ts';
import { Appearance } from '../body/appearance.ts';
import { Body } from '../body/body.ts';
import { Director } from '../director/director.ts';
import { Controls } from '../input/controls.ts';
import { request } from '../net/api.ts';
import { Connection, type Destination } from '../net/connection.ts';
import { Programme } from '../net/entities/programme.ts';
import { Roster } from '../net/entities/roster.ts';
import { Spawner } from '../net/entities/spawner.ts';
import { loadIdentity } from '../net/identity.ts';
import { PlayerApi } from '../net/player-api.ts';
import { openSocket } from '../net/socket.ts';
import { ADDRESS } from '../page/address.ts';
import { element } from '../page/elements.ts';
import type { FrameEvents } from '../render/frame-events.ts';
import type { Graphics } from '../render/graphics.ts';
import type { SettingsStore } from '../storage/store.ts';
import { Captions } from '../ui/captions.ts';
import { FlatView } from '../ui/flat/flat-view.ts';
import { Hints } from '../ui/hints.ts';
import { Menus } from '../ui/menus.ts';
import { Messages } from '../ui/messages.ts';
import { Prompter } from '../ui/prompter.ts';
import { TabTitle } from '../ui/tab-title.ts';
import type { Vr } from '../xr/vr.ts';

/** Makes the mechanisms that features register with. Nothing outside this folder knows it as a whole. */
export class Toolkits {
  readonly eachFrame: FrameEvents = createNanoEvents();
  readonly spawner = new Spawner();
  readonly roster = new Roster(this.spawner, () => this.settings.value.blocked);
  readonly menus = new Menus();
  readonly messages = new Messages();
  readonly captions = new Captions(this.messages);
  readonly title = new TabTitle(this.messages.notices);
  readonly sound: Sound;
  readonly hints: Hints;
  readonly flatView: FlatView;
  readonly controls: Controls;
  readonly prompter: Prompter;
  readonly body: Body;
  readonly vr: Vr;
  readonly appearance: Appearance;
  readonly director: Director;
  readonly connection: Connection;
  readonly programme: Programme;
  readonly api: PlayerApi;

  constructor(
    readonly settings: SettingsStore,
    readonly graphics: Graphics,
  ) {
    const { scene, canvas } = graphics;
    this.sound = new Sound(settings);
    this.hints = new Hints(settings);
    this.controls = new Controls(settings, canvas, () => this.vr.phase);
    this.prompter = new Prompter(this.menus, this.controls, this.messages);
    this.body = new Body(scene, canvas, settings, this.controls, this.menus.driver);
    this.vr = this.body.vr;
    this.flatView = new FlatView(this.menus.driver, {
      isInUse: () => !this.vr.isOn,
      isMashing: (at) => this.controls.router.isMashing(at),
    });
    this.appearance = new Appearance(settings, this.controls, this.body, this.vr);
    this.director = new Director(this.menus, this.controls, this.body);
    const identity = {
      ...loadIdentity(ADDRESS.gamesAlone ? 'screen' : 'person'),
      screen: ADDRESS.gamesAlone,
      build: element<HTMLMetaElement>('meta[name="minohall-build"]').content,
    };
    const joining = (hall: Destination, isMove = false): JoinRequest => {
      const { profile, pose, poseElsewhere } = this.appearance;
      return { ...identity, hall, profile, pose: isMove ? poseElsewhere : pose };
    };
    this.connection = new Connection((hall, listener, from) =>
      openSocket(location.origin, joining(hall, from !== undefined), listener, from),
    );
    this.programme = new Programme(this.spawner, this.connection);
    this.api = new PlayerApi(identity.secret, async () =>
      request('/api/join', joining({ code: this.connection.welcome!.hall })),
    );
  }
}
