import { FURTHEST_EYE } from '../../server/protocol/limits.ts';
import { NO_INTEREST, type Interest } from '../../server/protocol/messages.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import { STAGE } from '../floor-plan/stage.ts';
import type { Point } from '../geometry/space.ts';
import { clamp } from '../render/mesh/vectors.ts';
import type { Connection } from './connection.ts';

const LOOK_EVERY = 250;
/** Somebody who faces a cabinet from this near is watching it, whether or not they have asked to. */
const CABINET_REACH = 4;
/** The cosine of the widest angle at which something counts as faced. */
const FACING = Math.cos(Math.PI / 4);
/** An eye that is no further than this from the head is not worth a message of its own. */
const BESIDE_HEAD = 1.5;

type Place = Pick<Point, 'x' | 'z'>;

function faces(eye: Place, yaw: number, { x, z }: Place, reach: number): boolean {
  const distance = Math.hypot(x - eye.x, z - eye.z);
  return distance < reach && (x - eye.x) * Math.sin(yaw) + (z - eye.z) * Math.cos(yaw) > distance * FACING;
}

/** `head` is where the hall has them, and null for a screen. `chosen` is the cabinet that they play or watch. */
export function interestOf(eye: Place, yaw: number, head: Place | null, chosen: number | null): Interest {
  let cabinets = chosen === null ? 0 : 1 << chosen;
  for (let cabinet = 0; cabinet < CABINET_LAYOUTS.length; cabinet++)
    if (faces(eye, yaw, CABINET_LAYOUTS[cabinet].screen.centre, CABINET_REACH)) cabinets |= 1 << cabinet;
  const isApart = !head || Math.hypot(eye.x - head.x, eye.z - head.z) > BESIDE_HEAD;
  const whole = (metres: number): number => Math.round(clamp(metres, -FURTHEST_EYE, FURTHEST_EYE));
  return {
    eye: isApart ? { x: whole(eye.x), z: whole(eye.z) } : null,
    cabinets,
    stage: faces(eye, yaw, STAGE.centre, Infinity),
  };
}

/** Keeps the hall told of what the page looks at. Gives what must be called in each frame. */
export function tellInterest(
  connection: Pick<Connection, 'events' | 'send' | 'online'>,
  current: () => Interest,
): (now: number) => void {
  let told = '';
  let lookAt = 0;
  connection.events.on('welcome', () => (told = JSON.stringify(NO_INTEREST)));
  return (now) => {
    if (now < lookAt || !connection.online) return;
    lookAt = now + LOOK_EVERY;
    const interest = current();
    if (told !== (told = JSON.stringify(interest))) connection.send('interest', interest);
  };
}
