import { CABINET_LAYOUTS, ENTRANCE } from '../floor-plan/layout.ts';
import type { Spot } from '../geometry/space.ts';
import { stride } from '../floor-plan/walkable.ts';
import type { Motion } from '../input/controls.ts';
import {
  EYE_HEIGHT,
  frameOf,
  spotBefore,
  spotBehind,
  viewingSpot,
  type Place,
  type Scatter,
} from '../floor-plan/places.ts';
import type { View } from './view.ts';

const WALK_SPEED = 3;
const RUN_SPEED = 5.2;
const TURN_SPEED = 2.4;
const PITCH_SPEED = 1.5;
const MAX_PITCH = 1.35;

/** The person at a flat screen: where their avatar stands and looks, wherever the camera has flown. */
export class Walker {
  head: View = { ...ENTRANCE, y: EYE_HEIGHT, pitch: 0 };
  private cameInAt: Spot = ENTRANCE;
  /** The one that they were last given before the stage, though they may have had to leave it for another. */
  private mark: Spot | null = null;
  /** Kept while they watch from it. */
  private cabinet: number | null = null;
  /** Where they go back to from the mirror. */
  private cameFrom: View | null = null;

  constructor(private readonly scatter: Scatter) {}

  get hasLeftArrival(): boolean {
    return this.head.x !== this.cameInAt.x || this.head.z !== this.cameInAt.z;
  }

  get isSeated(): boolean {
    return this.cabinet !== null;
  }

  arriveAt(spot: Spot): void {
    this.standAt((this.cameInAt = spot));
  }

  standAt({ x, z, yaw }: Spot): void {
    this.head = { x, y: EYE_HEIGHT, z, yaw, pitch: 0 };
  }

  goTo(place: Place): void {
    this.head = this.cameFrom ?? this.head;
    this.cameFrom = place.kind === 'mirror' ? this.head : null;
    if (place.kind === 'cabinet') {
      this.cabinet = place.cabinet;
      this.standAt(CABINET_LAYOUTS[place.cabinet].playerSpot);
    } else if (place.kind === 'walking') {
      if (this.cabinet !== null) this.standAt(spotBehind(this.cabinet));
      this.cabinet = null;
    } else if (place.kind === 'mirror') {
      if (this.cabinet === null) this.standAt(place.spot ?? viewingSpot(frameOf(place), this.scatter));
    } else if (place.from) {
      this.cabinet = null;
      if (place.from.spot !== this.mark) this.standAt(place.from.spot);
    } else if (this.cabinet === null && !place.wholeWindow) this.standAt(spotBefore(place, this.scatter));
    this.mark = (place.kind === 'watching' && place.from?.spot) || null;
  }

  look(right: number, down: number): void {
    const { yaw, pitch } = this.head;
    this.head = {
      ...this.head,
      yaw: yaw + right,
      pitch: Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch + down)),
    };
  }

  /** Tells whether anything moved. */
  move({ forward, right, turn, lookDown, run }: Motion, seconds: number): boolean {
    if (!forward && !right && !turn && !lookDown) return false;
    // Squared, for fine aim near the middle of a stick.
    this.look(
      turn * Math.abs(turn) * TURN_SPEED * seconds,
      lookDown * Math.abs(lookDown) * PITCH_SPEED * seconds,
    );
    const metres = ((run ? RUN_SPEED : WALK_SPEED) * seconds) / Math.max(1, Math.hypot(forward, right));
    this.head = { ...this.head, ...stride(this.head, forward * metres, right * metres) };
    return true;
  }
}
