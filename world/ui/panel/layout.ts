import { t } from '../../text/translate.ts';
import type { Measure } from '../fit-text.ts';
import { isControl, type Field, type Item, type Row } from '../items.ts';
import type { Arrangement } from '../menu-focus.ts';
import { picker, present, type Menu } from '../menu.ts';
import { moved, type Block, type Box, type Hotspot } from './boxes.ts';
import { ItemBlocks } from './item-blocks.ts';
import { LogPages } from './log-pages.ts';

/** In the panel's pixels. At its full size it has the shape of a cabinet's screen. */
export const PANEL = { width: 768, asideWidth: 480, maxHeight: 976 };

const PADDING = 24;
const GAP = 8;
const LEAST_LOG = 140;
const TITLE = { size: 40, least: 240 };

export interface MenuLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: Box[];
  readonly hotspots: Hotspot[];
  /** Of every page, so that the focus can lead from one to the next. */
  readonly arrangement: Arrangement;
  /** The page that is shown, which may not be the one that was asked for. */
  readonly page: number;
}

interface Circumstances {
  readonly measure: Measure;
  /** It takes the whole of its height, with the footer at the foot. */
  readonly fills?: boolean;
  /** Rows that do not fit go on further pages. It shows the one with the control `follow`, or else this one. */
  readonly page?: number;
  readonly follow?: string | null;
  /** Where the reader is in the menu's log. Without it, at the newest. */
  readonly logPages?: LogPages;
  turnTo?(page: number): void;
  type?(field: Field): void;
}

interface Line extends Block {
  readonly controls: Arrangement[number];
  readonly isHeading?: boolean;
}

/** By their weights, as far as each still gets what it needs. */
function shares(room: number, needs: readonly number[], weights: readonly number[]): number[] {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const unit = room / sum(weights);
  const tight = weights.findIndex((weight, i) => weight > 0 && weight * unit < needs[i]);
  if (tight < 0 || weights.filter(Boolean).length === 1)
    return weights.map((weight) => Math.floor(weight * unit));
  const rest = shares(
    room - needs[tight],
    needs,
    weights.map((weight, i) => (i === tight ? 0 : weight)),
  );
  rest[tight] = needs[tight];
  return rest;
}

const isHeading = (item: Item): boolean => item.kind === 'text' && item.size === 'heading';

/** As many lines as the row's items need at that width. */
function linesOf(row: Row, width: number, blocks: ItemBlocks): Line[] {
  const broken: Item[][] = [];
  let left = 0;
  for (const item of row) {
    const need = blocks.need(item) + GAP;
    if (need > left) {
      broken.push([]);
      left = width + GAP;
    }
    broken.at(-1)!.push(item);
    left -= need;
  }
  return broken.map((items) => {
    const needs = items.map((item) => blocks.need(item));
    const widths = shares(
      width - GAP * (items.length - 1),
      needs,
      items.map(({ weight = 1 }) => weight),
    );
    const height = Math.max(...items.map((item, i) => blocks.of(item, widths[i]).height));
    const line = {
      height,
      boxes: [] as Box[],
      hotspots: [] as Hotspot[],
      controls: [] as { id: string; x: number }[],
      isHeading: isHeading(items[0]),
    };
    let x = 0;
    items.forEach((item, i) => {
      const { boxes, hotspots } = blocks.of(item, widths[i], height);
      line.boxes.push(...moved(boxes, x, 0));
      line.hotspots.push(...moved(hotspots, x, 0));
      if (isControl(item)) line.controls.push({ id: item.id, x: x + widths[i] / 2 });
      x += widths[i] + GAP;
    });
    return line;
  });
}

/** The ways out stand right of the title, and lose their words where it needs the room. */
function headLines({ title, header = [] }: Menu, width: number, blocks: ItemBlocks): Line[] {
  if (!title) return header.length > 0 ? linesOf(header, width, blocks) : [];
  const widthOf = (row: Row): number => row.reduce((sum, item) => sum + blocks.need(item) + GAP, -GAP);
  const titleNeed = blocks.need({ kind: 'text', text: title }) * 1.35;
  const marks = header.map((item) => ({ ...item, shape: 'mark' as const }));
  const ways = width - widthOf(header) < Math.max(TITLE.least, titleNeed) ? marks : header;
  const left = width - widthOf(ways);
  const [line = { height: 56, boxes: [], hotspots: [], controls: [] }] = linesOf(ways, widthOf(ways), blocks);
  const words = blocks.label(
    { x: 4, y: 0, width: left - 2 * GAP, height: line.height },
    title,
    TITLE.size,
    'accent',
    'left',
  );
  return [
    {
      height: line.height + GAP,
      boxes: [...words, ...moved(line.boxes, left, 0)],
      hotspots: moved(line.hotspots, left, 0),
      controls: line.controls.map(({ id, x }) => ({ id, x: x + left })),
    },
  ];
}

const heightOf = (lines: readonly Line[]): number => lines.reduce((sum, { height }) => sum + height + GAP, 0);

function paged(lines: readonly Line[], room: number): Line[][] {
  const pages: Line[][] = [[]];
  for (const line of lines) {
    const last = pages.at(-1)!;
    if (last.length === 0 || heightOf([...last, line]) <= room) last.push(line);
    // A heading goes with what it heads.
    else pages.push(last.length > 1 && last.at(-1)!.isHeading ? [last.pop()!, line] : [line]);
  }
  return pages;
}

/** Tiles explain themselves, so their headings give way where that saves turning a page. */
function tightened(lines: Line[], { rows }: Menu, room: number): Line[] {
  const areTiles = present(rows)
    .flat()
    .every((item) => isHeading(item) || (item.kind === 'button' && item.shape === 'tile'));
  const bare = lines.filter((line) => !line.isHeading);
  return areTiles && heightOf(lines) > room && heightOf(bare) <= room ? bare : lines;
}

export function layOut(menu: Menu, circumstances: Circumstances): MenuLayout {
  const { measure, fills, page: wanted = 0, follow, turnTo = () => {}, type = () => {} } = circumstances;
  const { logPages = new LogPages() } = circumstances;
  const width = menu.width ?? (menu.place ? PANEL.asideWidth : PANEL.width);
  const blocks = new ItemBlocks(measure, type);
  const linesIn = (rows: Menu['rows'] = []): Line[] =>
    present(rows).flatMap((row) => linesOf(row, width - 2 * PADDING, blocks));
  const top = [...headLines(menu, width - 2 * PADDING, blocks), ...linesIn([menu.tabs ?? null])];
  const foot = linesIn(menu.footer);
  const room = PANEL.maxHeight - 2 * PADDING + GAP - heightOf([...top, ...foot]);
  const whole = present(menu.rows).flatMap((row): Line[] => {
    const [log] = row;
    if (log.kind !== 'log') return linesIn([row]);
    const others = linesIn(menu.rows.filter((other) => other !== row));
    const size = { width: width - 2 * PADDING, height: Math.max(LEAST_LOG, room - heightOf(others) - GAP) };
    return [{ ...logPages.block(log, size, measure), controls: [{ id: log.id, x: size.width / 2 }] }];
  });
  const body = tightened(whole, menu, room);
  const pagerOf = (page: number, count: number): Line[] => {
    const dial = picker(
      'page',
      t('menu.page'),
      [...Array(count).keys()],
      page,
      (i) => `${i + 1} / ${count}`,
      turnTo,
    );
    return linesIn([[{ ...dial, isBare: true }]]);
  };

  const pages = heightOf(body) <= room ? [body] : paged(body, room - heightOf(pagerOf(0, 1)));
  const followed = pages.findIndex((lines) =>
    lines.some(({ controls }) => controls.some(({ id }) => id === follow)),
  );
  const page = followed < 0 ? Math.min(wanted, pages.length - 1) : followed;
  const bottom = [...(pages.length > 1 ? pagerOf(page, pages.length) : []), ...foot];
  const natural = 2 * PADDING - GAP + heightOf([...top, ...body, ...bottom]);
  // With tabs it keeps its size, so that they stay under the ray.
  const height = fills || menu.tabs || menu.keepsSize || pages.length > 1 ? PANEL.maxHeight : natural;

  const arrangement = [...top, ...body, ...foot]
    .map(({ controls }) => controls)
    .filter((line) => line.length > 0);
  const layout: MenuLayout = { width, height, boxes: [], hotspots: [], arrangement, page };
  const stack = (lines: readonly Line[], from: number): void => {
    let y = from;
    for (const line of lines) {
      layout.boxes.push(...moved(line.boxes, PADDING, y));
      layout.hotspots.push(...moved(line.hotspots, PADDING, y));
      y += line.height + GAP;
    }
  };
  const isCentred = present(menu.rows)
    .flat()
    .some((item) => item.kind === 'figure' && item.isHeadline);
  stack(top, PADDING);
  stack(pages[page], PADDING + heightOf(top) + (isCentred ? Math.max(0, height - natural) / 2 : 0));
  stack(bottom, height - PADDING + GAP - heightOf(bottom));
  return layout;
}
