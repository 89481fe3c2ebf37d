import type { Avatar } from '../../avatar/crowd.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import type { TargetFinder } from '../../floor-plan/targets.ts';
import { hitFrame } from '../../geometry/frame.ts';
import type { Ray } from '../../geometry/space.ts';

/** A person is aimed at as a post, a little wider than they are. */
const POST = { radius: 0.36, overEyes: 0.36 };

/** People who are fully in view, by `netId`. A ray that goes on to a player's own screen passes through them. */
export function personFinder(avatars: ReadonlyMap<number, Avatar>): TargetFinder {
  let ray: Ray;
  const nearest = { player: 0, distance: Infinity };
  const consider = ({ figure }: Avatar, player: number): void => {
    const head = figure.shownHead;
    const { origin, direction } = ray;
    const x = head.x - origin.x;
    const z = head.z - origin.z;
    const level = direction.x ** 2 + direction.z ** 2;
    const abreast = (x * direction.x + z * direction.z) / level;
    // The square of half its way through their post. Nearly every ray misses.
    const square = (POST.radius ** 2 - (x * x + z * z)) / level + abreast ** 2;
    if (!(square >= 0)) return;
    const { alpha, look } = figure;
    if (alpha < 1 || look.hidden || look.device === 'bot') return;
    const distance = abreast - Math.sqrt(square);
    const height = origin.y + direction.y * abreast;
    if (distance <= 0 || distance >= nearest.distance || height <= 0 || height >= head.y + POST.overEyes)
      return;
    if (look.cabinet >= 0 && hitFrame(CABINET_LAYOUTS[look.cabinet].screen, origin, direction)?.inside)
      return;
    nearest.player = player;
    nearest.distance = distance;
  };
  return (along) => {
    ray = along;
    nearest.distance = Infinity;
    avatars.forEach(consider);
    const { player, distance } = nearest;
    return distance < Infinity ? { kind: 'person', cabinet: -1, player, distance } : null;
  };
}
