import type { Avatar } from '../../avatar/crowd.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import type { Target, TargetFinder } from '../../floor-plan/targets.ts';
import { hitFrame } from '../../geometry/frame.ts';
import type { Point, Ray } from '../../geometry/space.ts';

/** A person is aimed at as a post, a little wider than they are. */
const POST = { radius: 0.36, overEyes: 0.36 };

/** How far along a ray it enters somebody's post; Infinity if it does not. */
function distanceTo(head: Point, { origin, direction }: Ray): number {
  const x = head.x - origin.x;
  const z = head.z - origin.z;
  const level = direction.x ** 2 + direction.z ** 2;
  const abreast = (x * direction.x + z * direction.z) / level;
  const half = Math.sqrt((POST.radius ** 2 - (x * x + z * z)) / level + abreast ** 2);
  const height = origin.y + direction.y * abreast;
  return abreast > half && height > 0 && height < head.y + POST.overEyes ? abreast - half : Infinity;
}

/** People who are fully in view, by `netId`. A ray that goes on to a player's own screen passes through them. */
export function personFinder(avatars: ReadonlyMap<number, Avatar>): TargetFinder {
  let ray: Ray;
  let nearest: Target | null;
  const consider = ({ figure: { alpha, look, head } }: Avatar, player: number): void => {
    if (alpha < 1 || look.hidden || look.device === 'bot') return;
    const distance = distanceTo(head, ray);
    if (distance >= (nearest?.distance ?? Infinity)) return;
    const screen = CABINET_LAYOUTS[look.cabinet]?.screen;
    if (screen && hitFrame(screen, ray.origin, ray.direction)?.inside) return;
    nearest = { kind: 'person', cabinet: -1, player, distance };
  };
  return (along) => {
    ray = along;
    nearest = null;
    avatars.forEach(consider);
    return nearest;
  };
}
