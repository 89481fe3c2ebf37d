import type { Gaze } from '../geometry/gaze.ts';
import type { Point } from '../geometry/space.ts';

/** In radians from the gaze: where somebody's attention ends, though a headset shows more. */
const AHEAD = 0.5;
/** The half field of a wide window. Through a longer lens, people count as nearer. */
const PLAIN_FIELD = 0.85;
/** At a right angle to the gaze, a thing counts as so many times its distance further off. */
const SIDELONG = 0.8;

/** The cone that a viewer sees in this frame. Without a gaze, they see all round. */
export class ViewCone {
  /** Times a distance: how far off a thing looks. */
  lens = 1;
  /** Of the last point that was `locate`d. */
  distance = 0;
  /** The same, but more for what is off to the side, where less is made out. */
  remoteness = 0;
  private along = 0;
  private aside = 0;
  private gaze: Gaze | null = null;
  private readonly field = { sin: 0, cos: 0 };
  private readonly ahead = { sin: 0, cos: 0 };

  constructor(private readonly eye: Point) {}

  turnTo(gaze: Gaze | null): void {
    this.gaze = gaze;
    this.lens = gaze ? Math.min(1, gaze.halfField / PLAIN_FIELD) : 1;
    if (!gaze) return;
    this.field.sin = Math.sin(gaze.halfField);
    this.field.cos = Math.cos(gaze.halfField);
    this.ahead.sin = Math.sin(Math.min(AHEAD, gaze.halfField));
    this.ahead.cos = Math.cos(Math.min(AHEAD, gaze.halfField));
  }

  /** The questions that follow are about this point. */
  locate(point: Point): this {
    const { eye, gaze } = this;
    const x = point.x - eye.x;
    const y = point.y - eye.y;
    const z = point.z - eye.z;
    const square = x * x + y * y + z * z;
    this.remoteness = this.distance = Math.sqrt(square);
    if (!gaze) return this;
    this.along = x * gaze.x + y * gaze.y + z * gaze.z;
    this.aside = Math.sqrt(Math.max(0, square - this.along * this.along));
    this.remoteness += SIDELONG * (this.distance - this.along);
    return this;
  }

  /** Whether any of a ball about it may be seen. */
  isInView(radius: number): boolean {
    return !this.gaze || this.aside * this.field.cos - this.along * this.field.sin < radius;
  }

  isAhead(radius: number): boolean {
    return !this.gaze || this.aside * this.ahead.cos - this.along * this.ahead.sin < radius;
  }
}
