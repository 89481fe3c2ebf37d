import type { Pointable } from '../input/pointable.ts';
import type { Point, Ray } from '../geometry/space.ts';
import type { Target, Targets } from '../floor-plan/targets.ts';
import { floorAlong } from './teleport.ts';

/** What a ray is on. */
type Aim =
  | { readonly kind: 'menu'; readonly distance: number }
  | { readonly kind: 'target'; readonly target: Target }
  | { readonly kind: 'floor'; readonly landing: Point }
  | { readonly kind: 'nothing' };

const NOTHING: Aim = { kind: 'nothing' };

/** One ray, which menus get before the hall does. */
export class Pointer {
  aim: Aim = NOTHING;
  private ray: Ray | null = null;
  /** Only a press that began on a menu is the menu's. */
  private pressingMenu = false;

  constructor(
    private readonly id: string,
    private readonly menus: Pointable,
    private readonly targets: Targets,
  ) {}

  point(ray: Ray | null, reach: { readonly targets: boolean; readonly floor: boolean }): void {
    this.ray = ray;
    const distance = this.menus.point(this.id, ray, this.pressingMenu);
    const target = distance === null && ray && reach.targets && this.targets.along(ray);
    const landing = distance === null && !target && ray && reach.floor && floorAlong(ray);
    if (distance !== null) this.aim = { kind: 'menu', distance };
    else if (target) this.aim = { kind: 'target', target };
    else this.aim = landing ? { kind: 'floor', landing } : NOTHING;
  }

  /** Tells whether a menu took it. */
  press(): boolean {
    this.pressingMenu = this.aim.kind === 'menu';
    if (this.pressingMenu) this.menus.point(this.id, this.ray, true);
    return this.pressingMenu;
  }

  release(): void {
    if (this.pressingMenu) this.menus.point(this.id, this.ray, false);
    this.pressingMenu = false;
  }

  leave(): void {
    this.menus.point(this.id, null, false);
  }
}
