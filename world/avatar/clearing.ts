import { SIGHT_OF_WELLS, STAGE_VIEWS } from '../floor-plan/audience.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Gaze } from '../geometry/gaze.ts';
import type { Point } from '../geometry/space.ts';
import { Glance } from './glance.ts';
import { ClearView } from './in-the-way.ts';

/** With the lamps further down than this, as for a tournament, no name is written over the stage. */
const SHOW_IS_ON = 0.25;
const OVER_STAGE: readonly Frame[] = [{ ...STAGE_VIEWS.whole, width: 16 }];
const NOWHERE: readonly Frame[] = [];

/** What is kept clear for the viewer in this frame, and of what. */
export class Clearing {
  /** What they have chosen to watch: of badges. */
  readonly view = new ClearView();
  /** The same, of bodies. Before the stage those duck instead, or there would be no audience to see. */
  readonly bodies = new ClearView();
  /** What no name may lie over, though its owner does. */
  readonly names = new ClearView();
  /** What they merely look at. People leave it at their own pace, and those whom the viewer is with stay. */
  readonly glanced = new ClearView();
  /** What people duck under. */
  overhead: Frame | null = null;
  isGlancing = false;
  /** How far the hall's lamps are down for the stage, from 0 to 1. */
  lampsDown = 0;
  private readonly glance = new Glance();

  update(now: number, eye: Point, watched: readonly Frame[], gaze: Gaze | null, isCrowded: boolean): void {
    this.glance.update(now, eye, watched.length === 0 && gaze?.roams ? gaze : null, isCrowded);
    const { sight } = this.glance;
    const isInAudience = watched.includes(SIGHT_OF_WELLS);
    this.isGlancing = sight !== null;
    this.overhead = isInAudience ? SIGHT_OF_WELLS : sight && sight.overhead;
    this.view.look(eye, watched);
    this.bodies.look(eye, isInAudience ? NOWHERE : watched);
    this.glanced.look(eye, sight ? sight.frames : NOWHERE);
    const isShowOn = this.overhead === SIGHT_OF_WELLS || this.lampsDown > SHOW_IS_ON;
    this.names.look(eye, isShowOn ? OVER_STAGE : NOWHERE);
  }
}
