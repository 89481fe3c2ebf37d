import { CABINETS } from '../../server/protocol/limits.ts';
import { hitFrame, type Frame } from '../geometry/frame.ts';
import type { Ray } from '../geometry/space.ts';
import { CABINET_LAYOUTS, PANELS } from './layout.ts';

export interface Target {
  /** `board` is a cabinet's overhead copy or its place on the wall. */
  readonly kind:
    'cabinet' | 'board' | 'scores' | 'ratings' | 'bracket' | 'person' | 'mirror' | 'cell' | 'stage';
  /** -1 for what is not a game. */
  readonly cabinet: number;
  /** A person's `netId`. */
  readonly player?: number;
  /** Of that cabinet's well. */
  readonly cell?: readonly [x: number, y: number];
  readonly distance: number;
}

/** Tells where a ray meets one thing, or the nearest of one kind of thing. It is asked in every frame. */
export type TargetFinder = (ray: Ray) => Target | null;

export const isGame = ({ kind }: Target): boolean => kind === 'cabinet' || kind === 'board';

/** `cabinetAt` is given the place across the frame, from 0 to 1. */
export function frameFinder(
  frame: Frame,
  kind: Target['kind'],
  cabinetAt: (across: number) => number = () => -1,
): TargetFinder {
  return ({ origin, direction }) => {
    const hit = hitFrame(frame, origin, direction, true);
    return hit ? { kind, cabinet: cabinetAt(hit.right / frame.width + 0.5), distance: hit.distance } : null;
  };
}

const FIXTURES: readonly TargetFinder[] = [
  ...CABINET_LAYOUTS.flatMap(({ screen, overhead }, cabinet) => {
    const front = { ...screen, centre: { ...screen.centre, y: 1.25 }, width: 1.3, height: 2.5 };
    return [frameFinder(front, 'cabinet', () => cabinet), frameFinder(overhead, 'board', () => cabinet)];
  }),
  frameFinder(PANELS.wall, 'board', (across) => Math.min(CABINETS - 1, Math.floor(across * CABINETS))),
  frameFinder(PANELS.scores, 'scores'),
  frameFinder(PANELS.ratings, 'ratings'),
];

/** All that a click or a pointing ray can land on: the games and the tables, and whatever features add. */
export class Targets {
  /** For when only a part of the hall is shown. */
  isThere: ((target: Target) => boolean) | null = null;
  private readonly finders = [...FIXTURES];

  add(finder: TargetFinder): void {
    this.finders.push(finder);
  }

  /** The nearest. */
  along(ray: Ray): Target | null {
    let nearest: Target | null = null;
    for (let index = 0; index < this.finders.length; index++) {
      const target = this.finders[index](ray);
      if (!target || this.isThere?.(target) === false) continue;
      if (target.distance < (nearest?.distance ?? Infinity)) nearest = target;
    }
    return nearest;
  }
}
