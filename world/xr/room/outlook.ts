import { pointOn, type Frame } from '../../geometry/frame.ts';
import { bearing, type Point, type Spot } from '../../geometry/space.ts';
import type { Viewpoint } from '../../geometry/viewpoint.ts';
import { clamp } from '../../render/mesh/vectors.ts';
import type { Rig } from '../rig.ts';

/** Radians from the way to the cabinet, or round from its front, at which it is lost and found again. */
const LOOKING = { lost: 1.9, found: 1 };
const STANDING = { lost: 1.3, found: 1.1 };
/** A panel hangs at this share of the way to the glass, and in real metres no nearer than that. */
const [BEFORE_GLASS, NEAREST_PANEL] = [0.8, 0.35];
/** While the cabinet is being moved, its menu leaves this much free, a metre ahead. */
const CLEARING = 0.75;
/** That menu comes along after a step or a turn of this much. */
const LEASH = { metres: 0.3, radians: 1.5 };
/** In the hall's metres from the screen's middle: where rivals' boards can be arranged for, and how closely. */
const EYES = { right: 0.4, below: 0.6, above: 1.5, nearest: 1, furthest: 3, slack: 0.25 };

const isWithin = (angle: number, limit: number): boolean => Math.cos(angle) > Math.cos(limit);

/** Where menus and captions hang in a real room, whose cabinet may be near, behind the wearer, or on the move. */
export class Outlook {
  private isAtGame = true;
  /** The head in the room, as the moving began. */
  private held: (Point & Spot) | null = null;

  private rest: Point = { x: 0, y: Infinity, z: 0 };

  constructor(private readonly rig: Rig) {}

  /** They gather round `game` while the wearer attends to it, and otherwise come to the wearer. */
  on(game: Frame, isPlayer: boolean): Viewpoint {
    const { eye, heading: yaw, place: rig } = this.rig;
    const way = bearing(eye, game.centre);
    const edge = this.isAtGame ? 'lost' : 'found';
    this.held = null;
    this.isAtGame = isWithin(yaw - way, LOOKING[edge]) && isWithin(game.yaw - way, STANDING[edge]);
    if (!this.isAtGame) return { eye, yaw, rig, game: null, isPlayer: false };
    const toGlass = Math.hypot(game.centre.x - eye.x, game.centre.z - eye.z) / rig.scale;
    return { eye, yaw, rig, game, isPlayer, reach: Math.max(NEAREST_PANEL, BEFORE_GLASS * toGlass) };
  }

  /** What floats before the screen must not cover the well for somebody who looks down on it. */
  restingEye(screen: Frame): Point {
    const { eye } = this.rig;
    const { centre, yaw } = screen;
    const [x, z] = [eye.x - centre.x, eye.z - centre.z];
    const now = pointOn(
      screen,
      clamp(x * Math.cos(yaw) - z * Math.sin(yaw), -EYES.right, EYES.right),
      clamp(eye.y - centre.y, -EYES.below, EYES.above),
      clamp(-x * Math.sin(yaw) - z * Math.cos(yaw), EYES.nearest, EYES.furthest),
    );
    const { rest } = this;
    if (Math.hypot(now.x - rest.x, now.y - rest.y, now.z - rest.z) > EYES.slack) this.rest = now;
    return this.rest;
  }

  /** The head in the room, facing what the cabinet's menu leaves free and not that menu. */
  get facingClearing(): Point & Spot {
    const head = this.rig.headInRoom;
    return { ...head, yaw: this.held?.yaw ?? head.yaw };
  }

  /** The hall moves with the cabinet, and the menu that moves it must stay under the ray. */
  still(site: Point): Viewpoint {
    const { rig } = this;
    const head = rig.headInRoom;
    const way = bearing(head, site);
    const fresh = isWithin(head.yaw - way, LOOKING.found) ? { ...head, yaw: way } : head;
    let held = this.held ?? fresh;
    const stepped = Math.hypot(head.x - held.x, head.y - held.y, head.z - held.z);
    if (stepped > LEASH.metres || !isWithin(head.yaw - held.yaw, LEASH.radians)) held = fresh;
    this.held = held;
    const yaw = held.yaw + rig.place.yaw;
    const centre = rig.pointInHall({
      ...held,
      x: held.x + Math.sin(held.yaw),
      z: held.z + Math.cos(held.yaw),
    });
    const game = { centre, yaw, width: CLEARING * rig.place.scale, height: 0 };
    return { eye: rig.pointInHall(held), yaw, rig: rig.place, game, isPlayer: false, reach: 0.7 };
  }
}
