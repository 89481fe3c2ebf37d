import type { Point } from '../geometry/space.ts';
import type { Clearing } from './clearing.ts';

/** Somebody faces the viewer whose line of sight passes this near, plus a share of the way, from within `reach`. */
const FACING = { aside: 0.5, widening: 0.08, reach: 5.5, lasts: 2000 };
/** Somebody this near who has spoken or written may be talking to the viewer, whichever way they face. */
const TALKING = { reach: 4, lasts: 10_000 };
/** Whoever ducks is still there to talk to, so only the nearest are spared that. */
const UPRIGHT = 2.5;

interface Person {
  readonly head: Point;
  readonly bodyYaw: number;
  readonly speech: { readonly heardAt: number };
}

/** Whether somebody is with the viewer, and so must not fade or duck for what the viewer only glances at. */
export class Regard {
  wroteAt = -Infinity;
  private facedAt = -Infinity;

  isWith({ view: { eye }, overhead }: Clearing, { head, bodyYaw, speech }: Person, now: number): boolean {
    const x = eye.x - head.x;
    const z = eye.z - head.z;
    const square = x * x + z * z;
    if (square > (overhead ? UPRIGHT : FACING.reach) ** 2) return false;
    const sin = Math.sin(bodyYaw);
    const cos = Math.cos(bodyYaw);
    const ahead = x * sin + z * cos;
    if (ahead > 0 && Math.abs(x * cos - z * sin) < FACING.aside + FACING.widening * ahead) this.facedAt = now;
    if (now - this.facedAt < FACING.lasts) return true;
    return square < TALKING.reach ** 2 && now - Math.max(this.wroteAt, speech.heardAt) < TALKING.lasts;
  }
}
