import { createNanoEvents } from 'nanoevents';
import type { Profile } from '../../server/protocol/messages.ts';
import { packPose, POSE_WORDS, type PackedPose } from '../../server/protocol/pose.ts';
import type { Controls } from '../input/controls.ts';
import { ADDRESS } from '../page/address.ts';
import type { SettingsStore } from '../storage/store.ts';
import type { Vr } from '../xr/vr.ts';
import type { Body } from './body.ts';

/** Somebody with this is drawn nowhere. */
const NO_POSE: PackedPose = Array<number>(POSE_WORDS).fill(0);

/** What the others see of the local person: profile, pose, and whether anybody is there. */
export class Appearance {
  /** `attention`: `isAway` may have changed. */
  readonly events = createNanoEvents<{ attention(): void }>();

  constructor(
    private readonly settings: Pick<SettingsStore, 'value'>,
    private readonly controls: Pick<Controls, 'device'>,
    private readonly body: Pick<Body, 'pose' | 'isNowhere' | 'isAsArrived'>,
    private readonly vr: Pick<Vr, 'events' | 'isOn' | 'isLifted'>,
  ) {
    const tell = (): void => this.events.emit('attention');
    vr.events.on('change', tell);
    vr.events.on('lifted', tell);
    document.addEventListener('visibilitychange', tell);
  }

  get profile(): Profile {
    const { name, colour, outfit } = this.settings.value;
    return { name, colour, outfit, device: this.vr.isOn ? 'headset' : this.controls.device };
  }

  get pose(): PackedPose {
    return this.body.isNowhere ? NO_POSE : packPose(this.body.pose());
  }

  /** To go to another hall with. */
  get poseElsewhere(): PackedPose {
    return this.body.isAsArrived ? NO_POSE : this.pose;
  }

  /** A headset's browser may hide the page while its wearer is in the hall. */
  get isAway(): boolean {
    return this.vr.isOn ? this.vr.isLifted : document.hidden;
  }

  /** A screen that shows the games alone is nobody, and has no avatar. */
  get isAbsent(): boolean {
    return this.isAway || ADDRESS.gamesAlone;
  }
}
