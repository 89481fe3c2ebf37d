import { isFault } from '../../../engine/analyst.ts';
import { momentsOf, type Moment } from '../../../engine/moments.ts';
import type { Replay } from '../../../engine/replay.ts';
import { isBigClear } from '../../../engine/scoring.ts';
import { INK } from '../../render/inks.ts';
import type { Drawing, Shape } from '../../ui/drawing.ts';

/** Marks that fall on the same step of this many are drawn once. */
const STEPS = 300;
const HEIGHT = 40;

/** One board's pieces along the `length` of its round. */
export class Timeline {
  readonly moments: readonly Moment[];
  readonly counts: Record<'clears' | 'garbage' | 'faults', number>;
  /** Each kind has a lane, so that colour need not tell them apart: clears, faults, and garbage from the floor. */
  readonly drawing: Drawing;

  constructor(
    replay: Replay,
    private readonly length: number,
  ) {
    const moments = (this.moments = momentsOf(replay, () => null));
    const clears = moments.filter(({ lines }) => lines > 0);
    const garbage = moments.filter(({ rose }) => rose > 0);
    const faults = moments.filter(isFault);
    this.counts = { clears: clears.length, garbage: garbage.length, faults: faults.length };
    const shapes = [
      this.marks(clears, INK.good, (clear) => `3v${isBigClear(clear) ? 14 : 2 + 2.5 * clear.lines}`),
      this.marks(faults, INK.gold, () => '22v2'),
      this.marks(garbage, INK.danger, ({ rose }) => `${HEIGHT - 2}v${-2 - rose}`),
    ];
    this.drawing = {
      width: STEPS,
      height: HEIGHT,
      shapes: shapes.filter(({ path }) => path),
      stretches: true,
    };
  }

  /** Of the last piece to have come into play; -1 if none locked. */
  indexAt(time: number): number {
    return this.moments.findLastIndex(({ start }) => start <= time);
  }

  /** Undefined once it has locked. */
  inPlayAt(time: number): Moment | undefined {
    const moment = this.moments[this.indexAt(time)];
    return moment && time < moment.time ? moment : undefined;
  }

  /** The nearest time that way at which a piece came into play, or else the end. */
  stepFrom(time: number, direction: -1 | 1): number {
    const { moments, length } = this;
    if (direction < 0) return moments.findLast(({ start }) => start < time)?.start ?? 0;
    return moments.find(({ start }) => start > time)?.start ?? length;
  }

  /** `strokeOf` gives the top of a mark and its way down. */
  private marks(moments: readonly Moment[], stroke: string, strokeOf: (moment: Moment) => string): Shape {
    const xOf = ({ start }: Moment): number => Math.round((STEPS * start) / Math.max(1, this.length));
    const strokes = new Set(moments.map((moment) => `M${xOf(moment)} ${strokeOf(moment)}`));
    return { path: [...strokes].join(''), stroke, width: 3 };
  }
}
