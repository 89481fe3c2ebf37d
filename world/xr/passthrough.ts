import type { Pose } from '../../server/protocol/pose.ts';
import type { Place, Scatter } from '../floor-plan/places.ts';
import type { Point, Spot } from '../geometry/space.ts';
import type { Viewpoint } from '../geometry/viewpoint.ts';
import type { Capsules } from './capsules.ts';
import type { Rig } from './rig.ts';
import type { Grabber, Limb } from './wearer.ts';

export interface RoomSession {
  readonly session: XRSession;
  readonly space: XRReferenceSpace;
  readonly rig: Rig;
  readonly scatter: Scatter;
  /** The id of that source's readings. */
  idOf(source: XRInputSource): string;
}

/** What a headset asks of `room/`, which is fetched only where there is passthrough. It alone moves the rig then. */
export interface Passthrough extends Grabber {
  /** Where the others see the wearer. */
  readonly spot: Spot;
  /** From about where they see the screen. It is the same object until they move. */
  readonly restingEye: Point;
  goTo(place: Place): void;
  recentre(): void;
  /** In each tracked frame, before anything reads the rig. */
  track(frame: XRFrame): void;
  update(limbs: ReadonlyMap<string, Limb>, seconds: number, capsules: Capsules): void;
  viewpoint(): Viewpoint;
  /** The pose that the others are sent, for the wearer's true one. */
  standIn(pose: Pose): Pose;
}

export type OpenRoom = (session: RoomSession) => Passthrough;
