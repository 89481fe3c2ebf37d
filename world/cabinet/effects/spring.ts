import { WELL_ROWS } from '../../../engine/field.ts';
import { SHOWN_ROWS } from '../../../engine/snapshot.ts';
import { CELL_SIZE } from '../../floor-plan/layout.ts';
import type { Frame } from '../../geometry/frame.ts';

/** In cells: the furthest that a well goes, at the highest drop; how far a wall is knocked; and how far it is held. */
export const GIVES = { most: 0.24, knock: 0.13, lean: 0.07 };
/** Each a millisecond: how fast it dies away, and its radians. It overshoots once, by a sixth. */
const [DAMPING, PACE] = [0.018, 0.032];
/** From rest it gets this far at a speed of 1. */
const REACH = 15;
const AT_REST = 0.002;

/** One direction, in cells. It is solved and not stepped, so it moves alike at any frame rate. */
class Axis {
  at = 0;
  speed = 0;
  goal = 0;

  advance(time: number): void {
    const { speed, goal } = this;
    if (speed === 0 && this.at === goal) return;
    const off = this.at - goal;
    const swing = (speed + DAMPING * off) / PACE;
    const left = Math.exp(-DAMPING * time);
    const cos = left * Math.cos(PACE * time);
    const sin = left * Math.sin(PACE * time);
    const isOver = left * (Math.abs(off) + Math.abs(swing)) < AT_REST;
    this.at = isOver ? goal : Math.max(-GIVES.most, Math.min(GIVES.most, goal + off * cos + swing * sin));
    this.speed = isOver ? 0 : speed * cos - (DAMPING * swing + PACE * off) * sin;
  }
}

/** How the well that the person plays or watches gives. Only its picture moves: pointing finds it where it rests. */
export class Spring {
  /** The uniform `give`. Materials keep this array, and read it at each draw. */
  readonly give = Array<number>(8).fill(0);
  private readonly across = new Axis();
  private readonly up = new Axis();
  private time = 0;

  drop(rows: number, now: number): void {
    this.advance(now);
    this.up.speed = (-GIVES.most * (0.3 + 0.7 * Math.min(1, rows / WELL_ROWS))) / REACH;
  }

  /** `side` is -1 for the left wall and 1 for the right. */
  knock(side: number, now: number): void {
    this.advance(now);
    this.across.speed = (side * GIVES.knock) / REACH;
  }

  /** 0 lets go. */
  lean(side: number): void {
    this.across.goal = side * GIVES.lean;
  }

  /** Without a well nothing gives. */
  update(well: Frame | null, now: number): void {
    const { give, across, up } = this;
    this.advance(now);
    give[4] = well ? across.at * CELL_SIZE : 0;
    give[5] = well ? up.at * CELL_SIZE : 0;
    if (!well) return;
    give[0] = well.centre.x;
    give[1] = well.centre.y + ((SHOWN_ROWS - WELL_ROWS) / 2) * CELL_SIZE;
    give[2] = well.centre.z;
    give[3] = well.yaw;
    // With the garbage meter.
    give[6] = well.width / 2 + CELL_SIZE;
    give[7] = (SHOWN_ROWS / 2 + 0.5) * CELL_SIZE;
  }

  private advance(now: number): void {
    const time = Math.max(0, now - this.time);
    this.time += time;
    this.across.advance(time);
    this.up.advance(time);
  }
}
