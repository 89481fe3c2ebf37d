import type { Gathering } from './crowd.ts';
import type { Figure } from './figure.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import { pointOn, type Frame } from '../geometry/frame.ts';
import { bearing, type Point } from '../geometry/space.ts';

/** Right of the screen's middle and out from it, in the order in which they are taken. Rivals' boards have the left. */
type Arrangement = readonly (readonly [right: number, out: number])[];

export const BESIDE_CABINET: Arrangement = [
  [1.25, -0.05],
  [-1.25, -0.05],
  [1.95, 0.3],
  [-1.95, 0.3],
  [2.2, 1.05],
  [-2.2, 1.05],
];
/** All that a flat screen's camera sees is behind the glass. More than two would hide it. */
export const BEYOND_SCREEN: Arrangement = [
  [1.8, -1.6],
  [-1.8, -1.6],
];
/** Where a rival's board floats, which their voice then comes from. */
const RIVAL = [-0.8, 0.35] as const;
/** A guest who watches the game faces this far out from the screen, and so shows the wearer their face. */
const FACED = 0.9;
/** Somebody stands at a cabinet within this of its middle and this far out, and may stray by `slack` once there. */
const AT_CABINET = { aside: 1.1, out: 3.2, slack: 0.35 };

/** In the hall people stand behind a player. Without the hall they can be given spots by the cabinet, in sight. */
export class Guests implements Gathering {
  sight: readonly Frame[] = [];
  /** They are heard and not seen. */
  isHidden = false;
  private cabinet = -1;
  private watched: readonly Frame[] = [];
  private isLeftTaken = false;
  private model: Figure | null = null;
  private spots: readonly Point[] = [];
  private rivalSpot: Point = { x: 0, y: 0, z: 0 };
  private faced = this.rivalSpot;
  /** By spot: who has it, and who has been back for it since the last frame. */
  private holders: (Figure | null)[] = [];
  private readonly isClaimed: boolean[] = [];

  constructor(
    private readonly arrangement: Arrangement,
    private readonly matchAt: (cabinet: number) => number | undefined,
  ) {}

  /** For the wearer's own figure. */
  get firstSpot(): Point {
    return this.spots[this.isLeftTaken ? 0 : 1];
  }

  /** Each frame, before the crowd moves. `model` is the wearer's own figure, while they dress. */
  gatherAt(cabinet: number, watched: readonly Frame[], isLeftTaken: boolean, model: Figure | null): void {
    const { screen, well } = CABINET_LAYOUTS[cabinet];
    // Those beside the cabinet come close to its screen, but cannot get in front of it without covering the well.
    if (cabinet !== this.cabinet || watched !== this.watched) this.sight = [well, ...watched.slice(1)];
    if (cabinet !== this.cabinet) {
      this.spots = this.arrangement.map(([right, out]) => pointOn(screen, right, 0, out));
      this.rivalSpot = pointOn(screen, RIVAL[0], 0, RIVAL[1]);
      this.faced = pointOn(screen, 0, 0, FACED);
      this.holders = this.arrangement.map(() => null);
    }
    this.cabinet = cabinet;
    this.watched = watched;
    this.isLeftTaken = isLeftTaken;
    this.model = model;
    for (let spot = 0; spot < this.arrangement.length; spot++) {
      if (!this.isClaimed[spot] || !this.isOpen(spot)) this.holders[spot] = null;
      this.isClaimed[spot] = false;
    }
  }

  admit(figure: Figure): boolean {
    if (figure === this.model) return true;
    const { holders } = this;
    let spot = holders.indexOf(figure);
    const isHere = this.isHere(figure, spot < 0 ? 0 : AT_CABINET.slack);
    const free = isHere ? holders.findIndex(this.isFree) : -1;
    // Those at the ends come closer once there is room.
    if (free >= 0 && (spot < 0 || this.arrangement[free][1] < this.arrangement[spot][1])) {
      if (spot >= 0) holders[spot] = null;
      spot = free;
    }
    // Whoever leaves fades where they were seen.
    if (spot < 0 || (!isHere && figure.alpha === 0)) {
      figure.showAt(this.isRival(figure) ? this.rivalSpot : null, 0);
      figure.alpha = 0;
      return false;
    }
    holders[spot] = figure;
    this.isClaimed[spot] = true;
    const watching = bearing(figure.whereabouts, CABINET_LAYOUTS[this.cabinet].screen.centre);
    figure.showAt(this.spots[spot], bearing(this.spots[spot], this.faced) - watching);
    return isHere && !this.isHidden;
  }

  private readonly isFree = (holder: Figure | null, spot: number): boolean => !holder && this.isOpen(spot);

  private isOpen(spot: number): boolean {
    return (
      !(this.isLeftTaken && this.arrangement[spot][0] < 0) &&
      !(this.model && this.spots[spot] === this.firstSpot)
    );
  }

  /** Its own player, if that is not the wearer, and those who stand before it. */
  private isHere({ look, whereabouts, isPlaced }: Figure, slack: number): boolean {
    if (!isPlaced || look.hidden) return false;
    if (look.cabinet >= 0) return look.cabinet === this.cabinet;
    const { centre, yaw } = CABINET_LAYOUTS[this.cabinet].screen;
    const x = whereabouts.x - centre.x;
    const z = whereabouts.z - centre.z;
    const aside = Math.abs(x * Math.cos(yaw) - z * Math.sin(yaw));
    return (
      aside < AT_CABINET.aside + slack && -x * Math.sin(yaw) - z * Math.cos(yaw) < AT_CABINET.out + slack
    );
  }

  private isRival({ look }: Figure): boolean {
    if (look.cabinet < 0) return false;
    const match = this.matchAt(this.cabinet);
    return match !== undefined && this.matchAt(look.cabinet) === match;
  }
}
