import { freeMark } from '../floor-plan/audience.ts';
import { viewingSpot, type Place, type Scatter } from '../floor-plan/places.ts';
import { apart, freeSpotBefore, SPACING, type FloorPoint } from '../floor-plan/standing-room.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Spot } from '../geometry/space.ts';

interface Neighbour extends FloorPoint {
  readonly isWearer: boolean;
  /** They came into the hall before the local person. */
  readonly isEarlier: boolean;
}

export const LOOK_ROUND_EVERY = 600;
/** A wearer sees the game from where they stand, and goes no further than this for room. */
const WEARERS_DETOUR = 1.5;

/** Finds the local person room among the others, where they have asked to watch something. */
export class SpotFinder {
  neighbours: () => readonly Neighbour[] = () => [];
  private lookAt = 0;
  private wasShared = false;

  constructor(private readonly scatter: Scatter) {}

  /** If need be, a wearer takes the spot of somebody at a flat screen, who then gives way. */
  before(frame: Frame, isWearer: boolean): Spot {
    const [wanted, others] = [viewingSpot(frame, this.scatter), this.neighbours()];
    const spot = freeSpotBefore(frame, wanted, others, isWearer ? 0 : Math.random());
    if (!isWearer || apart(spot, wanted) < WEARERS_DETOUR) return spot;
    const wearers = others.filter((other) => other.isWearer);
    return freeSpotBefore(frame, wanted, wearers, 0);
  }

  /**
   * Two who choose at the same moment may choose the same spot. A flat screen's camera is elsewhere meanwhile, so the
   * later of them can take another without noticing. It takes two looks, since somebody may be only passing.
   */
  giveWay(now: number, place: Extract<Place, { kind: 'watching' }>, head: FloorPoint): Spot | null {
    if (now < this.lookAt) return null;
    this.lookAt = now + LOOK_ROUND_EVERY;
    const others = this.neighbours();
    const isShared = others.some(
      (other) => (other.isWearer || other.isEarlier) && apart(other, head) < SPACING / 2,
    );
    const mustGo = isShared && this.wasShared;
    this.wasShared = isShared && !mustGo;
    if (!mustGo) return null;
    return place.from ? freeMark(others, 'flat', Math.random()) : this.before(place.frame, false);
  }
}
