import * as v from 'valibot';
import type { Placement, Pose } from '../../../server/protocol/pose.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { spotBefore, viewingSpot, type Place, type Scatter } from '../../floor-plan/places.ts';
import type { Frame } from '../../geometry/frame.ts';
import { yawOf } from '../../geometry/rotation.ts';
import { bearing, type Point, type Spot } from '../../geometry/space.ts';
import type { Viewpoint } from '../../geometry/viewpoint.ts';
import { Kept } from '../../storage/kept.ts';
import type { Capsules } from '../capsules.ts';
import { drawRing, IDLE, LIVE } from '../gear.ts';
import type { Passthrough, RoomSession } from '../passthrough.ts';
import { leftHanded, type Rig } from '../rig.ts';
import type { Limb } from '../wearer.ts';
import { Anchor } from './anchor.ts';
import { Mover } from './mover.ts';
import { Outlook } from './outlook.ts';
import {
  broughtBefore,
  carriedOver,
  heightNear,
  isAstray,
  isFar,
  SIZES,
  TABLE_HEIGHTS,
  usualSite,
  type Site,
} from './site.ts';
import { standIn } from './stand-in.ts';
import { Surfaces } from './surfaces.ts';

interface RoomHost {
  /** The one that the wearer plays or watches, if any. */
  cabinet(): number | null;
  /** What menus keep beside in place of its screen, if anything. */
  subject(): Frame | null;
  isMoving(): boolean;
  askToMove(): void;
  /** It was not where it could be played, and stands before the wearer now. */
  broughtBack(): void;
}

const METRES = v.pipe(v.number(), v.finite());
const SITE = v.object({
  ...{ x: METRES, z: METRES, yaw: METRES },
  y: v.pipe(v.number(), v.minValue(0), v.maxValue(TABLE_HEIGHTS.max)),
  size: v.pipe(v.number(), v.minValue(SIZES.min), v.maxValue(SIZES.max)),
});
const STORED = v.object({ site: SITE, anchor: v.nullable(v.string()) });

const ORIGIN = { x: 0, y: 0, z: 0, yaw: 0 };
/** An anchor trembles by less than this, in metres and in radians. */
const TREMOR = 0.01;
/** Round a cabinet's feet, in the hall's metres. */
const FOOTPRINT = { radius: 0.88, arc: 3.2 };
/** What changes slowly is looked at once in this many frames. */
const CHECK_INTERVAL = 20;
/** So many of those looks pass before an anchor is taken to be lost. */
const PATIENCE = 20;
/** Metres. An anchor that is this far over or under the cabinet's ground is on another storey. */
const STOREY = 1;
const FIRST_CABINET = 3;

const spotOf = ({ position, rotation }: Placement): Point & Spot => ({ ...position, yaw: yawOf(rotation) });

/** One passthrough session. It lays the hall so that whichever cabinet matters stands on one spot of the real room. */
export class Room implements Passthrough {
  /** The one that is shown. It changes only between frames, together with the rig. */
  cabinet = FIRST_CABINET;
  /** The wearer has never said where it goes, or it could not stay there. */
  isUnplaced: boolean;
  site: Site;
  restingEye: Point = ORIGIN;
  readonly rig: Rig;
  private readonly kept = new Kept(() => localStorage, 'minohall.room', STORED);
  private readonly mover: Mover;
  readonly outlook: Outlook;
  private readonly surfaces: Surfaces;
  private readonly anchor: Anchor;
  private readonly scatter: Scatter;
  private anchorName: string | null;
  private isAnchorDue: boolean;
  /** Looks that are left for its anchor to tell better, before the wearer hears that it was brought back. */
  private excuseIn = Infinity;
  /** In the last tracked frame, unless the headset has been off since. */
  private lastHead: Placement | null = null;
  /** The system has moved the room's axes, and has not said how. */
  private isAdrift = false;
  private framesToCheck = 0;
  private laid: Site | null = null;
  private place: Place = { kind: 'walking' };

  /** Made in the session's first tracked frame. */
  constructor(
    { session, space, rig, scatter, idOf }: RoomSession,
    private readonly host: RoomHost,
  ) {
    const stored = this.kept.read();
    const head = rig.headInRoom;
    this.rig = rig;
    this.scatter = scatter;
    this.site = stored?.site ?? usualSite('floor', head);
    this.isUnplaced = !stored;
    this.anchorName = stored?.anchor ?? null;
    this.isAnchorDue = stored?.anchor === null;
    this.mover = new Mover(rig, this);
    this.outlook = new Outlook(rig);
    this.surfaces = new Surfaces(session, space, idOf);
    this.anchor = new Anchor(session, space, this.anchorName, (name) => {
      this.anchorName = name;
      this.store();
    });
    this.doubtSite();
    space.addEventListener('reset', ({ transform }) => this.onReset(transform));
    session.addEventListener('visibilitychange', () => {
      if (session.visibilityState === 'hidden') this.lastHead = null;
    });
    this.lay(true);
  }

  get isHolding(): boolean {
    return this.mover.isHolding;
  }

  get spot(): Spot {
    const { place, scatter } = this;
    if (place.kind === 'cabinet') return CABINET_LAYOUTS[place.cabinet].playerSpot;
    if (place.kind === 'watching') return spotBefore(place, scatter);
    return viewingSpot(CABINET_LAYOUTS[this.cabinet].screen, scatter);
  }

  /** For good: it is stored, and anchored there. */
  put(site: Site): void {
    this.site = site;
    this.anchor.release();
    this.isAnchorDue = true;
    this.excuseIn = Infinity;
    this.store();
  }

  /** The wearer is content with where it is. */
  settle(): void {
    const isNew = this.isUnplaced || this.isHolding;
    this.isUnplaced = false;
    this.mover.letGo();
    if (isNew) this.put(this.site);
  }

  recentre(): void {
    this.host.askToMove();
  }

  surfaceFor(id: string): Point | null {
    return this.surfaces.found.get(id) ?? null;
  }

  goTo(place: Place): void {
    // The wardrobe comes to the room.
    if (place.kind !== 'mirror') this.place = place;
  }

  track(frame: XRFrame): void {
    const { head } = this.rig;
    // The head has hardly moved since the last frame, so its two poses tell how the axes have.
    if (this.isAdrift && this.lastHead) this.shift(spotOf(this.lastHead), spotOf(head));
    else if (this.isAdrift) this.doubtSite();
    this.isAdrift = false;
    this.lastHead = head;
    if (this.host.isMoving()) this.surfaces.update(frame);
    else {
      // A game that begins takes the menu away, and must have the sticks.
      if (this.isHolding) this.putDown();
      this.surfaces.stop();
      if (this.isAnchorDue) void this.anchor.set(frame, this.site);
      this.isAnchorDue = false;
    }
    const isDue = --this.framesToCheck <= 0;
    if (isDue) this.framesToCheck = CHECK_INTERVAL;
    if (isDue && !this.isHolding) this.followAnchor(frame);
    if (isDue && --this.excuseIn === 0) this.host.broughtBack();
    this.lay(isDue);
  }

  viewpoint(): Viewpoint {
    if (this.host.isMoving()) return this.outlook.still(this.site);
    const subject = this.host.subject();
    const isPlayer = !subject && this.place.kind === 'cabinet';
    return this.outlook.on(subject ?? CABINET_LAYOUTS[this.cabinet].screen, isPlayer);
  }

  standIn(pose: Pose, spot = this.spot): Pose {
    const ahead = bearing(
      pose.head.position,
      (this.host.subject() ?? CABINET_LAYOUTS[this.cabinet].screen).centre,
    );
    return standIn(pose, this.rig.place.scale, ahead, spot);
  }

  grab(limb: Limb): boolean {
    if (!this.host.isMoving()) return false;
    this.mover.grab(limb);
    return true;
  }

  update(limbs: ReadonlyMap<string, Limb>, seconds: number, capsules: Capsules): void {
    const { mover, rig } = this;
    if (!this.host.isMoving()) return;
    if (mover.update(limbs, seconds)) this.put(this.site);
    const { centre } = CABINET_LAYOUTS[this.cabinet].screen;
    const footprint = { ...FOOTPRINT, away: bearing(rig.eye, centre) };
    drawRing(capsules, { ...centre, y: 0 }, mover.isHolding ? LIVE : IDLE, footprint);
    for (const limb of limbs.values()) {
      const spot = !mover.isHolding && limb.pointer.aim.kind !== 'menu' && mover.spotFor(limb);
      if (spot) drawRing(capsules, rig.pointInHall(spot), LIVE);
    }
  }

  /** `origin` is the new one, in the old axes. */
  private onReset(origin: XRRigidTransform | null | undefined): void {
    if (this.isHolding) this.putDown();
    this.framesToCheck = 0;
    if (origin) this.shift(spotOf(leftHanded(origin)), ORIGIN);
    else this.isAdrift = true;
  }

  private putDown(): void {
    this.mover.letGo();
    this.put(this.site);
  }

  /** The room's axes may not be those that the site is in. Until its anchor tells better, it is kept playable. */
  private doubtSite(): void {
    const head = this.rig.headInRoom;
    if (!isAstray(this.site, head)) return;
    this.site = broughtBefore(head, this.site);
    this.excuseIn = this.anchor.exists ? PATIENCE : 1;
  }

  private shift(from: Point & Spot, to: Point & Spot): void {
    this.site = carriedOver(this.site, from, to);
    this.store();
  }

  private followAnchor(frame: XRFrame): void {
    const { site } = this;
    const found = this.anchor.find(frame);
    if (!found) return;
    this.excuseIn = Infinity;
    // The floor is where the headset says that it is today.
    const y = heightNear(site, found.y);
    const isOnThisStorey = Math.abs(found.y - y) < STOREY;
    const gap = Math.hypot(found.x - site.x, y - site.y, found.z - site.z);
    if (isOnThisStorey && gap < TREMOR && Math.cos(found.yaw - site.yaw) > Math.cos(TREMOR)) return;
    const there = { ...found, y, size: site.size };
    const head = this.rig.headInRoom;
    // A small correction stands wherever the wearer has wandered.
    if (!isOnThisStorey || (gap > 1 && isFar(there, head))) {
      this.put(broughtBefore(head, site));
      return this.host.broughtBack();
    }
    this.site = there;
    this.store();
  }

  private lay(isDue: boolean): void {
    const { site } = this;
    const cabinet = this.host.cabinet() ?? this.cabinet;
    const hasMoved = site !== this.laid || cabinet !== this.cabinet;
    if (!hasMoved && !isDue) return;
    this.laid = site;
    this.cabinet = cabinet;
    const { screen } = CABINET_LAYOUTS[cabinet];
    if (hasMoved) this.rig.align(site, { ...screen.centre, y: 0, yaw: screen.yaw }, 1 / site.size);
    this.restingEye = this.outlook.restingEye(screen);
  }

  private store(): void {
    if (!this.isUnplaced) this.kept.write({ site: this.site, anchor: this.anchorName });
  }
}
