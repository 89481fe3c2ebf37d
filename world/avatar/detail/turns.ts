import type { Frame } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';
import type { Avatar } from '../avatar.ts';
import { FAR } from './levels.ts';

/** Frames further apart than this are too few to leave any out. */
const LONGEST_FRAME = 20;
/** An eye that moves further in a frame may find somebody in its way who was well clear of it. */
const LONGEST_STEP = 0.08;
/** From so many metres, a frame's delay puts a walker and somebody who stands about a tenth of a degree out. */
const [WALKING_FROM, STANDING_FROM] = [9, 4.5];
const STANDING_STRIDE = 0.3;

/** Far people are moved in turns, in every second or third frame, and between those are drawn as they were. */
export class Turns {
  private frame = 0;
  private frameAt = -Infinity;
  private isSettled = false;
  private readonly eye = { x: 0, y: 0, z: 0 };
  private readonly watched: Frame[] = [];

  begin(now: number, eye: Point, watched: readonly Frame[], isPlainHall: boolean): void {
    const step = Math.abs(eye.x - this.eye.x) + Math.abs(eye.y - this.eye.y) + Math.abs(eye.z - this.eye.z);
    const isWatchingSame = this.noteWatched(watched);
    this.isSettled =
      isPlainHall && isWatchingSame && step < LONGEST_STEP && now - this.frameAt < LONGEST_FRAME;
    this.frame++;
    this.frameAt = now;
    this.eye.x = eye.x;
    this.eye.y = eye.y;
    this.eye.z = eye.z;
  }

  sitsOut({ figure, distance }: Avatar): boolean {
    if (!this.isSettled || distance < STANDING_FROM || figure.coarseness < FAR || !figure.isAtEase)
      return false;
    const every = figure.stride < STANDING_STRIDE ? 3 : distance < WALKING_FROM ? 1 : 2;
    return (this.frame + figure.slot) % every > 0;
  }

  /** Tells whether they are those of the last frame. */
  private noteWatched(watched: readonly Frame[]): boolean {
    let isSame = watched.length === this.watched.length;
    if (!isSame) this.watched.length = watched.length;
    for (let index = 0; index < watched.length; index++) {
      isSame &&= this.watched[index] === watched[index];
      this.watched[index] = watched[index];
    }
    return isSame;
  }
}
