import type { Point } from '../../geometry/space.ts';
import type { Avatar } from '../avatar.ts';

/** In a hall of no more people than this, everybody has their name on. */
export const SMALL_COMPANY = 12;
/** In a crowd: the nearest few, and with those who stand out no more than so many. */
export const [NEAREST_NAMED, MOST_NAMED] = [4, 12];
/** A name that is shown keeps its place against this many who have come nearer. */
const RANK_SLACK = 2;
/** In metres: a name's letters are 0.6° tall from the second. */
const [NEAR, LEGIBLE] = [5, 10];
const REACH_SLACK = 1.1;
/** The cosine of the angle between two people within which their names would overlap, and do once they are shown. */
const [APART, STILL_APART] = [Math.cos(0.26), Math.cos(0.17)];

/** Chooses whose names are shown, since those of a crowd would hide it and each other. */
export class Names {
  private isCrowd = false;
  private named = 0;
  private nearest = 0;
  /** Of those who are named: x and z of the way to each. */
  private readonly ways = new Float32Array(2 * MOST_NAMED);

  constructor(private readonly eye: Point) {}

  begin(people: number): void {
    this.isCrowd = people > SMALL_COMPANY;
    this.named = this.nearest = 0;
  }

  /** Asked in each frame of everybody who is drawn, foremost first. */
  wants({ figure, tag, distance, isAhead, isAimed, isSpeaker }: Avatar): boolean {
    if (!this.isCrowd) return true;
    const { cabinet, isHost } = figure.look;
    const reach = tag.isWanted ? REACH_SLACK : 1;
    // A player's name is on their marquee, and their tag is only their marks.
    if (cabinet >= 0) return isAimed || distance < LEGIBLE * reach;
    if (this.named === MOST_NAMED) return isAimed;
    const standsOut = isAimed || isSpeaker || (isHost && distance < LEGIBLE * reach);
    const isNear =
      isAhead && distance < NEAR * reach && this.nearest < NEAREST_NAMED + (tag.isWanted ? RANK_SLACK : 0);
    if (!standsOut && !isNear) return false;
    const isClear = this.noteWayTo(figure.head, tag.isWanted);
    if (!standsOut && !isClear) return false;
    if (!standsOut) this.nearest++;
    this.named++;
    return true;
  }

  /** Tells whether it is well away from those who are named already. */
  private noteWayTo(head: Point, isShown: boolean): boolean {
    const { eye, ways, named } = this;
    const length = Math.sqrt((head.x - eye.x) ** 2 + (head.z - eye.z) ** 2);
    const x = (ways[2 * named] = (head.x - eye.x) / length);
    const z = (ways[2 * named + 1] = (head.z - eye.z) / length);
    for (let other = 0; other < named; other++)
      if (x * ways[2 * other] + z * ways[2 * other + 1] > (isShown ? STILL_APART : APART)) return false;
    return true;
  }
}
