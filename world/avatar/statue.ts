import type { Pose } from '../../server/protocol/pose.ts';
import { STATUE_SPOT } from '../floor-plan/stage.ts';
import { pointOn } from '../geometry/frame.ts';
import { facing } from '../geometry/rotation.ts';
import { smoothStep } from '../render/mesh/vectors.ts';
import type { Closet } from './clothes/closet.ts';
import { Figure } from './figure.ts';
import type { Look } from './look.ts';
import { STATUE_SLOT } from './skeleton.ts';

/** Times life size. In the tallest hat it still stands under the score. */
const SIZE = 1.5;
const RISE_TIME = 1600;

const { yaw } = STATUE_SPOT;
const HEAD = { centre: { x: 0, y: 1.5, z: 0 }, yaw, width: 0, height: 0 };
/** Both arms in the air, and looking down at the audience. */
const TRIUMPH: Pose = {
  head: { position: HEAD.centre, rotation: facing(yaw, 0.06) },
  left: { position: pointOn(HEAD, -0.56, 0.16, -0.05), rotation: facing(yaw - 0.6, -1.3) },
  right: { position: pointOn(HEAD, 0.56, 0.16, -0.05), rotation: facing(yaw + 0.6, -1.3) },
};

export type Likeness = Pick<Look, 'colour' | 'outfit'> & { readonly isBot: boolean };

/** A champion in gold. It is one more figure among the crowd's. */
export class Statue {
  readonly figure: Figure;

  /** It rises from its plinth at `raisedAt`. */
  constructor(
    closet: Closet,
    { colour, outfit, isBot }: Likeness,
    private readonly raisedAt: number,
  ) {
    const rest = { name: '', cabinet: -1, isHost: false, isMuted: false, hidden: false };
    this.figure = new Figure(
      { ...rest, colour, outfit, device: isBot ? 'bot' : 'keyboard' },
      TRIUMPH,
      STATUE_SLOT,
    );
    this.figure.alpha = 1;
    this.figure.move(0);
    this.figure.animate(0, { closet, isCalm: true });
  }

  sizeAt(now: number, isCalm: boolean): number {
    const age = now - this.raisedAt;
    return isCalm || age > RISE_TIME ? SIZE : SIZE * smoothStep(0, RISE_TIME, age);
  }
}
