import { wrap, type Measure } from '../fit-text.ts';
import type { Log } from '../items.ts';
import type { Said } from '../messages.ts';
import { moved, type Block, type Box, type Hotspot, type Rect } from './boxes.ts';

const SIZE = 24;
const PITCH = 29;
const INSET = 12;
const BETWEEN = 6;
const ARROW = 56;
const ARROWS = { older: 'M5 15l7-7 7 7', newer: 'M5 9l7 7 7-7' };

/** One row of letters, with the line that it is part of and its number there. */
interface TextRow {
  readonly id: number;
  readonly index: number;
  readonly boxes: Box[];
}

type Place = Pick<TextRow, 'id' | 'index'>;

/** Breaking a hundred lines takes too long to do at each drawing. Widths change as a font's slices arrive. */
const broken = new WeakMap<Said, { readonly key: string; readonly rows: TextRow[] }>();

function rowsOf(line: Said, width: number, measure: Measure): TextRow[] {
  const { id, speaker, text, colour } = line;
  const key = `${width} ${measure(speaker + text, SIZE)}`;
  if (broken.get(line)?.key === key) return broken.get(line)!.rows;
  const box = (words: string, x = 0, end = width): Box => ({
    ...{ x, y: 0, width: end - x, height: PITCH },
    ...{ text: words, size: SIZE, align: 'left' },
  });
  const indent = Math.ceil(measure(speaker, SIZE)) + INSET;
  const rows =
    indent < width / 2
      ? wrap(text, SIZE, width - indent, measure).map((words, i) => [
          ...(i === 0 ? [{ ...box(speaker, 0, indent), colour }] : []),
          box(words, indent),
        ])
      : [
          ...wrap(speaker, SIZE, width, measure).map((words) => [{ ...box(words), colour }]),
          ...wrap(text, SIZE, width - INSET, measure).map((words) => [box(words, INSET)]),
        ];
  broken.set(line, { key, rows: rows.map((boxes, index) => ({ id, index, boxes })) });
  return broken.get(line)!.rows;
}

const heightOf = ({ index }: TextRow): number => PITCH + (index === 0 ? BETWEEN : 0);

/** How many of these rows, from the first, fit. A page ends between two lines, unless one line overfills it. */
function fitting(rows: readonly TextRow[], room: number): number {
  let count = 0;
  for (let used = 0; count < rows.length && (used += heightOf(rows[count])) <= room;) count++;
  const whole = rows.findIndex(({ id }) => id === rows[count]?.id);
  return whole > 0 ? whole : Math.max(1, count);
}

/** A log on a headset's panel, a page at a time. It follows new lines while its reader is on the last. */
export class LogPages {
  /** The last row of the page; null on the last page. */
  private end: Place | null = null;
  /** Where `end` would be after a turn each way, if there is a page there. */
  private turns: { older?: Place; newer?: Place | null } = {};
  private newest = -1;

  readonly turn = (direction: -1 | 1): boolean => {
    const to = this.turns[direction < 0 ? 'older' : 'newer'];
    if (to !== undefined) this.end = to;
    return to !== undefined;
  };

  block({ id, lines, empty }: Log, size: Pick<Rect, 'width' | 'height'>, measure: Measure): Block {
    const { height } = size;
    const width = size.width - ARROW - BETWEEN;
    const room = height - INSET;
    const last = lines.at(-1);
    if (last?.isOwn && last.id > this.newest) this.end = null;
    this.newest = last?.id ?? -1;

    const rows = lines.flatMap((line) => rowsOf(line, width - 2 * INSET, measure));
    const { end } = this;
    const next = end
      ? rows.findIndex((row) => row.id > end.id || (row.id === end.id && row.index > end.index))
      : -1;
    // The first page is a full one, and stays so as the oldest lines go.
    const to = next < 0 ? rows.length : Math.max(next, fitting(rows, room));
    const from = Math.max(0, to - fitting(rows.slice(0, to).reverse(), room));
    const onward = to + fitting(rows.slice(to), room);
    this.turns = {
      older: rows[from - 1],
      newer: to === rows.length ? undefined : onward === rows.length ? null : rows[onward - 1],
    };

    const ground = { x: 0, y: 0, width, height };
    const boxes: Box[] = [{ ...ground, fill: 'groove', owner: id }];
    if (!last) boxes.push({ ...ground, text: empty, size: SIZE, ink: 'soft' });
    let bottom = height - INSET + BETWEEN / 2;
    for (const row of rows.slice(from, to).reverse()) {
      boxes.push(...moved(row.boxes, INSET, bottom - PITCH));
      bottom -= heightOf(row);
    }
    const rail = this.rail(id, height, [from / rows.length, to / rows.length]);
    const x = width + BETWEEN;
    return { height, boxes: [...boxes, ...moved(rail.boxes, x, 0)], hotspots: moved(rail.hotspots, x, 0) };
  }

  /** A button at each end, and between them how much of the log the page is. */
  private rail(owner: string, height: number, [from, to]: readonly [number, number]): Block {
    const boxes: Box[] = [];
    const hotspots: Hotspot[] = [];
    for (const [way, direction, y] of [
      ['older', -1, 0],
      ['newer', 1, height - ARROW],
    ] as const) {
      const place = { x: 0, y, width: ARROW, height: ARROW };
      const goes = this.turns[way] !== undefined;
      const shapes = [{ path: ARROWS[way], stroke: 'ink', width: 2.6, opacity: goes ? 1 : 0.3 }];
      boxes.push(
        { ...place, fill: goes ? 'button' : 'disabled' },
        { ...place, ink: 'accent', drawing: { width: 24, height: 24, margin: 8, shapes } },
      );
      hotspots.push({ ...place, name: `${owner}.${way}`, owner, press: () => this.turn(direction) });
    }
    const track = height - 2 * (ARROW + BETWEEN) - INSET;
    if (to - from < 1) {
      const y = ARROW + BETWEEN + from * track;
      boxes.push({
        x: (ARROW - INSET) / 2,
        y,
        width: INSET,
        height: INSET + (to - from) * track,
        fill: 'level',
      });
    }
    return { height, boxes, hotspots };
  }
}
