import { CABINETS } from '../../server/protocol/limits.ts';
import { hitFrame, type Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { CABINET_LAYOUTS, PANELS } from './layout.ts';

export interface Target {
  /** `board` is a cabinet's overhead copy or its place on the wall. */
  readonly kind: 'cabinet' | 'board' | 'scores' | 'person';
  /** -1 for the scores. */
  readonly cabinet: number;
  /** A person's `netId`. */
  readonly player?: number;
  readonly distance: number;
}

const CABINET_FRONTS: readonly Frame[] = CABINET_LAYOUTS.map(({ screen }) => ({
  ...screen,
  centre: { ...screen.centre, y: 1.25 },
  width: 1.3,
  height: 2.5,
}));

/** What a click or a pointing ray lands on. */
export function targetOf(origin: Point, direction: Point): Target | null {
  const targets: Target[] = [];
  const consider = (frame: Frame, kind: Target['kind'], cabinetAt: (right: number) => number): void => {
    const hit = hitFrame(frame, origin, direction);
    if (hit?.inside) targets.push({ kind, cabinet: cabinetAt(hit.right), distance: hit.distance });
  };
  CABINET_LAYOUTS.forEach(({ overhead }, cabinet) => {
    consider(CABINET_FRONTS[cabinet], 'cabinet', () => cabinet);
    consider(overhead, 'board', () => cabinet);
  });
  const { wall, scores } = PANELS;
  consider(wall, 'board', (right) =>
    Math.min(CABINETS - 1, Math.floor((right / wall.width + 0.5) * CABINETS)),
  );
  consider(scores, 'scores', () => -1);
  return targets.sort((a, b) => a.distance - b.distance)[0] ?? null;
}
