import type { Figure } from '../figure.ts';

/** For all the people, robots and reflections in a view. It is what the hall's worst view leaves of a headset's budget. */
export const CROWD_TRIANGLES = 60_000;
export const [NEAR, MIDDLE, FAR] = [0, 1, 2];

/** Of the triangles, what is planned for. The rest lets people finish a change of level while others come into view. */
const PLANNED = 0.95;
/** Of what the plan has beyond everybody's coarsest, the share that goes to the middle level before the near. */
const FOR_MIDDLE = 0.55;
/** Of remoteness: beyond these a finer level would look no better. */
const [NEAR_REACH, MIDDLE_REACH] = [14, 22];
/** A finer level must be deserved by this many ranks and this share of its reach, so that nobody dithers between two. */
const [RANK_SLACK, REACH_SLACK] = [2, 0.9];
const MORPH_TIME = 450;

/** Decides how finely each person is drawn: by their rank and their size in the view, and always within the budget. */
export class Levels {
  /** `costs` are a person's triangles at each level. */
  constructor(private readonly costs: readonly number[]) {}

  /** The first `count` of `ranked` are the people to draw, foremost first. Nothing else has a claim on `triangles`. */
  share(ranked: readonly Figure[], count: number, triangles: number): void {
    const { costs } = this;
    const toMiddle = costs[MIDDLE] - costs[FAR];
    const spare = Math.max(0, triangles * PLANNED - count * costs[FAR]);
    const middles = Math.min(count + RANK_SLACK, Math.floor((spare * FOR_MIDDLE) / toMiddle));
    const nears = Math.floor((spare - middles * toMiddle) / (costs[NEAR] - costs[MIDDLE]));
    let left = triangles - count * costs[FAR];
    for (let rank = 0; rank < count; rank++) {
      const figure = ranked[rank];
      const { level, remoteness, isSteady } = figure;
      const keepsNear = level === NEAR || !isSteady;
      const keepsMiddle = level <= MIDDLE || !isSteady;
      const isNear = keepsNear
        ? rank < nears && remoteness < NEAR_REACH
        : rank < nears - RANK_SLACK && remoteness < NEAR_REACH * REACH_SLACK;
      const isMiddle = keepsMiddle
        ? rank < middles && remoteness < MIDDLE_REACH
        : rank < middles - RANK_SLACK && remoteness < MIDDLE_REACH * REACH_SLACK;
      figure.level = isNear ? NEAR : isMiddle ? MIDDLE : FAR;

      const step = isSteady ? figure.elapsed / MORPH_TIME : FAR;
      figure.coarseness = Math.max(
        figure.coarseness - step,
        Math.min(figure.coarseness + step, figure.level),
      );
      // On the way to a coarser level they still cost the finer. If that is too much, the hindmost are hurried.
      let drawn = Math.floor(figure.coarseness);
      while (drawn < FAR && costs[drawn] - costs[FAR] > left) figure.coarseness = ++drawn;
      left -= costs[drawn] - costs[FAR];
    }
  }
}
