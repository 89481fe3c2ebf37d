import { EYE_HEIGHT } from '../floor-plan/places.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import { pointOn } from '../geometry/frame.ts';
import type { Point, Spot } from '../geometry/space.ts';
import type { VrSettings } from '../storage/settings.ts';
import type { Rig } from './rig.ts';

/** Eyes rest a little above the middle of what they look at. */
const SEATED_RISE = 0.05;

/** Puts the wearer at a spot or a cabinet, by their posture and the board's distance and size. */
export class Stand {
  /** The head in the room at the last recentring: the height and the direction of a chair. */
  private chair: Point & Spot;
  /** The head in the room on sitting down, so that changing a setting does not also recentre. */
  private docked: { readonly cabinet: number; readonly from: Point & Spot } | null = null;

  constructor(
    private readonly rig: Rig,
    private readonly vr: () => VrSettings,
    /** In passthrough nothing here moves the wearer, whose real room is in plain view. */
    readonly isFixed = false,
  ) {
    this.chair = rig.headInRoom;
  }

  get cabinet(): number | null {
    return this.docked?.cabinet ?? null;
  }

  /** Somebody on a chair is turned so that the chair, not their head, faces that way. */
  arriveAt(spot: Spot): void {
    this.docked = null;
    this.stepTo(spot, this.facing());
  }

  /** `spot.yaw` is where the head will face. */
  moveTo(spot: Spot): void {
    this.stepTo(spot, this.rig.headInRoom);
  }

  sitAt(cabinet: number): void {
    this.docked = { cabinet, from: this.facing() };
    this.refit();
  }

  /** Nothing moves until the wearer next does. */
  leaveCabinet(): void {
    this.docked = null;
  }

  recentre(): void {
    this.chair = this.rig.headInRoom;
    if (this.docked) this.sitAt(this.docked.cabinet);
    else this.refit();
  }

  refit(): void {
    const { rig, docked } = this;
    if (this.isFixed) return;
    if (!docked) return this.moveTo({ ...rig.eye, yaw: rig.heading });
    const { posture, boardDistance, boardSize } = this.vr();
    const { screen } = CABINET_LAYOUTS[docked.cabinet];
    // A larger board is a smaller wearer, so that the cabinet stays the same for everybody else.
    const scale = 1 / boardSize;
    const rise = posture === 'seated' ? SEATED_RISE : docked.from.y - screen.centre.y;
    rig.align(
      docked.from,
      { ...pointOn(screen, 0, rise * scale, boardDistance * scale), yaw: screen.yaw },
      scale,
    );
  }

  private facing(): Point & Spot {
    const { headInRoom } = this.rig;
    return this.vr().posture === 'seated' ? { ...headInRoom, yaw: this.chair.yaw } : headInRoom;
  }

  private stepTo({ x, z, yaw }: Spot, from: Point & Spot): void {
    if (this.isFixed) return;
    const lift = this.vr().posture === 'seated' ? EYE_HEIGHT - this.chair.y : 0;
    this.rig.align(from, { x, y: from.y + lift, z, yaw }, 1);
  }
}
