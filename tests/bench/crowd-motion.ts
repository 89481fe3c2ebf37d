import { Random } from '../../engine/random.ts';
import { CABINETS, MAX_PEOPLE, POSE_INTERVAL } from '../../server/protocol/limits.ts';
import { packPose } from '../../server/protocol/pose.ts';
import { MARKS } from '../../world/floor-plan/audience.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { keepWalkable } from '../../world/floor-plan/walkable.ts';

const AUDIENCE = 64;
/** In poses. Every movement ends where it began. */
const LOOP = 10_000 / POSE_INTERVAL;

/** A headset's wearer at a spot, whose head and hands never rest. */
function wearerAt({ x, z, yaw }, sway) {
  const part = (right, y, ahead, turn) => ({
    position: {
      x: x + right * Math.cos(yaw) + ahead * Math.sin(yaw),
      y,
      z: z - right * Math.sin(yaw) + ahead * Math.cos(yaw),
    },
    rotation: { x: 0, y: Math.sin((yaw + turn) / 2), z: 0, w: Math.cos((yaw + turn) / 2) },
  });
  const [sin, cos] = [Math.sin(sway), Math.cos(sway)];
  return packPose({
    head: part(0.06 * sin, 1.6 + 0.02 * cos, 0.06 * cos, 0.4 * Math.sin(sway + 1)),
    left: part(-0.25 + 0.08 * cos, 1.15 + 0.12 * sin, 0.3, 0.6 * cos),
    right: part(0.25 + 0.08 * sin, 1.15 + 0.12 * cos, 0.3, 0.6 * sin),
  });
}

/** Where a person is, at an angle through the loop: at a cabinet, before the stage, or strolling round a ring. */
function routeOf(person, random) {
  if (person < CABINETS) return () => CABINET_LAYOUTS[person].playerSpot;
  if (person < CABINETS + AUDIENCE) return () => MARKS[person - CABINETS];
  const [radius, bearing] = [1 + random.below(100) / 100, (random.below(240) - 120) * (Math.PI / 180)];
  const out = 1 + random.below(400) / 100;
  return (angle) => ({
    ...keepWalkable(
      out * Math.sin(bearing) + radius * Math.sin(angle),
      out * Math.cos(bearing) + radius * Math.cos(angle),
    ),
    yaw: angle + Math.PI / 2,
  });
}

/** A loop of packed poses for each person of a full hall: 8 play, 64 stand before the stage and 56 walk. */
export const MOTIONS = Array.from({ length: MAX_PEOPLE }, (_, person) => {
  const random = new Random(person + 1);
  const [spotAt, lead] = [routeOf(person, random), random.below(LOOP)];
  return Array.from({ length: LOOP }, (_, step) => {
    const angle = ((step + lead) / LOOP) * 2 * Math.PI;
    return wearerAt(spotAt(angle), 5 * angle);
  });
});

/** The worst for sending by interest: everybody mills about within a metre of one spot, so who is nearest keeps changing. */
export const HUDDLE = Array.from({ length: MAX_PEOPLE }, (_, person) => {
  const random = new Random(person + 1);
  const [laps, lead, out] = [random.below(7) - 3, random.below(LOOP), random.below(100) / 100];
  return Array.from({ length: LOOP }, (_, step) => {
    const angle = ((step + lead) / LOOP) * 2 * Math.PI;
    const bearing = person + laps * angle;
    return wearerAt({ x: out * Math.sin(bearing), z: out * Math.cos(bearing), yaw: bearing }, 5 * angle);
  });
});
