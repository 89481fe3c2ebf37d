import { CABINET_BODY } from '../../floor-plan/furnishing.ts';
import { hitFrame } from '../../geometry/frame.ts';
import { facing, rotated } from '../../geometry/rotation.ts';
import { bearing, type Point, type Ray } from '../../geometry/space.ts';
import { beyondDeadZone } from '../../input/pads.ts';
import { along, type Rig } from '../rig.ts';
import type { Limb } from '../wearer.ts';
import { CABINET_HEIGHT, heightNear, keptNear, putAt, resized, type Site } from './site.ts';

interface MoverHost {
  site: Site;
  /** Where the headset finds something level along that limb's ray, if it can tell. */
  surfaceFor(id: string): Point | null;
}

/** A look has no length to swing the cabinet by, so the hand's movement counts for more. */
const GAZE_GAIN = 2.5;
const LONGEST_AIM = 6;
/** For each second of a full push: radians, and the logarithm of the size. */
const [TURN_RATE, GROWTH_RATE] = [1.4, 0.7];
/** Hands that are closer than this have no direction between them. */
const LEAST_SPAN = 0.06;

const isPressed = ({ pinching, controller }: Limb): boolean => controller?.isDown('Trigger') ?? pinching;

/**
 * Moves the cabinet by triggers and pinches. One on the floor or a table puts it there, one on the cabinet carries
 * it, and two together turn and resize it. All is in the wearer's room, which stays put as the hall moves.
 */
export class Mover {
  private readonly holding: Limb[] = [];
  /** Follows the present gesture, and gives the site that it asks for. */
  private follow: ((seconds: number) => Site) | null = null;

  constructor(
    private readonly rig: Rig,
    private readonly host: MoverHost,
  ) {}

  get isHolding(): boolean {
    return this.holding.length > 0;
  }

  /** Where a press would put the cabinet. Null if it would take hold of it, or do nothing. */
  spotFor(limb: Limb): Point | null {
    const ray = this.rayOf(limb);
    return ray && this.reachTo(ray) === null ? this.spotAlong(limb) : null;
  }

  grab(limb: Limb): void {
    const { holding, host } = this;
    const ray = this.rayOf(limb);
    if (holding.length === 1 && holding[0] !== limb) this.follow = this.stretching(holding[0], limb);
    else if (holding.length > 0 || !ray) return;
    else this.follow = this.carrying(limb, ray) ?? this.pointing(limb);
    holding.push(limb);
    // A whole pinch may be over before the next frame.
    host.site = this.follow(0);
  }

  /** Tells whether the cabinet has just been put down. */
  update(limbs: ReadonlyMap<string, Limb>, seconds: number): boolean {
    if (!this.follow) return false;
    for (const limb of this.holding) {
      if (limbs.get(limb.reading.id) === limb && isPressed(limb)) continue;
      this.letGo();
      return true;
    }
    this.host.site = this.follow(seconds);
    return false;
  }

  letGo(): void {
    this.holding.length = 0;
    this.follow = null;
  }

  private pointing(limb: Limb): (seconds: number) => Site {
    const { host, rig } = this;
    let turn = 0;
    return (seconds) => {
      const spot = this.spotAlong(limb);
      if (!spot) return host.site;
      const put = putAt(host.site, spot, rig.headInRoom);
      const site = this.byStick({ ...put, yaw: put.yaw + turn }, limb, seconds);
      turn = site.yaw - put.yaw;
      return site;
    };
  }

  /** Null if the ray misses the cabinet. */
  private carrying(limb: Limb, first: Ray): ((seconds: number) => Site) | null {
    const { host, rig } = this;
    const reach = this.reachTo(first);
    if (reach === null) return null;
    const isGaze = limb.reading.kind === 'gaze';
    const gain = isGaze ? GAZE_GAIN : 1;
    const heldPoint = (): Point | null => {
      const ray = this.rayOf(limb);
      return isGaze ? this.handOf(limb) : ray && along(ray.origin, ray.direction, reach);
    };
    const start = host.site;
    let from = heldPoint();
    return (seconds) => {
      const to = heldPoint();
      if (!to) return host.site;
      from ??= to;
      const [x, z] = [start.x + (to.x - from.x) * gain, start.z + (to.z - from.z) * gain];
      const y = heightNear(start, start.y + (to.y - from.y) * gain);
      const head = rig.headInRoom;
      const moved = keptNear({ ...host.site, x, y, z }, head);
      // Swung round the wearer, it keeps the same side to them.
      const yaw = moved.yaw + bearing(head, moved) - bearing(head, host.site);
      return this.byStick({ ...moved, yaw }, limb, seconds);
    };
  }

  private stretching(one: Limb, other: Limb): () => Site {
    const start = this.host.site;
    let first: { span: number; way: number } | null = null;
    return () => {
      const [a, b] = [this.handOf(one), this.handOf(other)];
      if (!a || !b || Math.hypot(a.x - b.x, a.z - b.z) < LEAST_SPAN) return this.host.site;
      const [span, way] = [Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z), bearing(a, b)];
      first ??= { span, way };
      const site = resized({ ...start, yaw: start.yaw + way - first.way }, (start.size * span) / first.span);
      return keptNear(site, this.rig.headInRoom);
    };
  }

  private byStick(site: Site, { controller }: Limb, seconds: number): Site {
    if (!controller) return site;
    const { x, y } = controller.stick;
    // One thing at a time: a thumb never pushes quite straight.
    if (Math.abs(x) > Math.abs(y))
      return { ...site, yaw: site.yaw - beyondDeadZone(x, 0) * TURN_RATE * seconds };
    return resized(site, site.size * Math.exp(-beyondDeadZone(y, 0) * GROWTH_RATE * seconds));
  }

  /** Where the headset knows no surface, the one that the cabinet stands on is taken to go on for ever. */
  private spotAlong(limb: Limb): Point | null {
    const found = this.host.surfaceFor(limb.reading.id);
    const ray = this.rayOf(limb);
    if (found || !ray) return found;
    const { y } = this.host.site;
    const distance = (y - ray.origin.y) / ray.direction.y;
    return distance > 0 && distance < LONGEST_AIM
      ? { ...along(ray.origin, ray.direction, distance), y }
      : null;
  }

  /** To the cabinet, taken as a board that faces the ray, so that it can be grasped from any side. */
  private reachTo({ origin, direction }: Ray): number | null {
    const { site } = this.host;
    const [width, height] = [CABINET_BODY.width * site.size, CABINET_HEIGHT * site.size];
    const centre = { x: site.x, y: site.y + height / 2, z: site.z };
    const hit = hitFrame({ centre, yaw: bearing(origin, site), width, height }, origin, direction);
    return hit?.inside ? hit.distance : null;
  }

  private rayOf({ reading: { ray } }: Limb): Ray | null {
    const { rig } = this;
    const back = facing(-rig.place.yaw, 0);
    return ray && { origin: rig.pointInRoom(ray.origin), direction: rotated(back, ray.direction) };
  }

  private handOf({ reading: { handle } }: Limb): Point | null {
    return handle && this.rig.pointInRoom(handle);
  }
}
