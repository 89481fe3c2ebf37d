import { graphemesOf } from '../../render/graphemes.ts';
import { withPlayhead } from '../drawing.ts';
import { wrap, type Measure } from '../fit-text.ts';
import {
  isCard,
  isControl,
  shortCount,
  type Button,
  type Dial,
  type Field,
  type Figure,
  type Item,
  type Steps,
  type Text,
} from '../items.ts';
import { SMALLEST_TEXT, type Block, type Box, type Hotspot, type Ink, type Rect } from './boxes.ts';
import { cardFace, personFace, PORTRAIT, SET_CARD_HEIGHT, setCardWidth, setFace } from './card-faces.ts';
import { gridBlock } from './grid-block.ts';
import { ICON, INSET, LEADING, Lettering } from './lettering.ts';

const CONTROL = 58;
const ARROW = 52;
const LONGEST_END = 60;
const SIZES = { small: 24, normal: 28, large: 52, heading: 24 };

const inkOf = ({ look }: Button): Ink =>
  look === 'primary' ? 'dark' : look === 'disabled' ? 'soft' : 'plain';

/** Turns each kind of item into boxes and hotspots. */
export class ItemBlocks extends Lettering {
  constructor(
    measure: Measure,
    private readonly type: (field: Field) => void,
  ) {
    super(measure);
  }

  /** The least width in which nothing of it is cut. */
  need(item: Item): number {
    const widthOf = (...texts: (string | undefined)[]): number =>
      Math.ceil(Math.max(...texts.map((text = '') => this.measure(text, SMALLEST_TEXT))));
    switch (item.kind) {
      case 'text':
        return widthOf(item.text) + (item.icon ? ICON + INSET : 0);
      case 'figure':
        return widthOf(item.label, item.value) + 2 * INSET;
      case 'dial':
        return widthOf(item.isBare ? '' : item.label) + widthOf(item.value) + 2 * ARROW + 3 * INSET;
      case 'field':
        return item.unit ? widthOf(`000.0 ${item.unit}`) + INSET : widthOf(item.label) + 200;
      case 'button':
        if (item.sides) return setCardWidth(widthOf(item.line, ...item.sides.map(({ name }) => name)));
        if (isCard(item)) return item.picture ? 340 : 500;
        if (item.shape === 'mark') return CONTROL;
        return widthOf(item.label) + 2 * INSET + (item.icon && item.shape !== 'tile' ? ICON + 8 : 0);
      default:
        return 200;
    }
  }

  /** A control grows to `height`, which is that of the tallest item in its line. */
  of(item: Item, width: number, height = 0): Block {
    const rect = { x: 0, y: 0, width, height };
    const control = { ...rect, height: Math.max(height, CONTROL) };
    switch (item.kind) {
      case 'text':
        return this.text(item, rect);
      case 'figure':
        return this.figure(item, rect);
      case 'steps':
        return this.steps(item, rect);
      case 'dial':
        return this.dial(item, control);
      case 'field':
        return this.field(item, control);
      case 'button':
        return this.button(item, control);
      case 'grid':
        return gridBlock(item, width);
      case 'log':
        return { height, boxes: [], hotspots: [] };
      case 'picture': {
        const place = { ...rect, height: item.isTall ? 420 : item.drawing.stretches ? 130 : 190 };
        const inner = { x: 6, y: 6, width: width - 12, height: place.height - 12, drawing: item.drawing };
        return { height: place.height, boxes: [{ ...place, fill: 'groove' }, inner], hotspots: [] };
      }
    }
  }

  private text({ text, tone, align, size = 'normal', icon }: Text, { width, height: least }: Rect): Block {
    const x = icon ? ICON + INSET : 0;
    const ink = size === 'heading' ? 'accent' : tone;
    const lines = size === 'large' ? [text] : wrap(text, SIZES[size], width - x, this.measure);
    const pitch = Math.round(SIZES[size] * LEADING);
    const height = Math.max(least, lines.length * pitch);
    const top = (height - lines.length * pitch) / 2;
    const boxes = lines.flatMap((line, i) =>
      this.label(
        { x, y: top + i * pitch, width: width - x, height: pitch },
        line,
        SIZES[size],
        ink,
        icon ? 'left' : align,
      ),
    );
    return { height, boxes: [...this.icon(icon, 0, height / 2, 'accent'), ...boxes], hotspots: [] };
  }

  private figure({ label, value, tone, isHeadline }: Figure, rect: Rect): Block {
    const size = isHeadline ? 88 : 32;
    const inner = { x: INSET / 2, y: 3, width: rect.width - INSET, height: 28 };
    const height = size + 38;
    const boxes: Box[] = [
      ...(isHeadline ? [] : [{ ...rect, height, fill: 'plate' as const }]),
      ...this.label(inner, label, isHeadline ? 26 : SMALLEST_TEXT, 'soft'),
      ...this.label({ ...inner, y: 29, height: size + 6 }, value, size, tone),
    ];
    return { height, boxes, hotspots: [] };
  }

  private steps({ done, total }: Steps, { width, height: least }: Rect): Block {
    const [height, pitch] = [Math.max(least, 12), width / total];
    const boxes = Array.from({ length: total }, (_, step): Box => {
      const fill = step < done ? 'primary' : 'button';
      return { x: step * pitch, y: height / 2 - 6, width: pitch - 6, height: 12, fill };
    });
    return { height, boxes, hotspots: [] };
  }

  private button(item: Button, least: Rect): Block {
    const { id, look, colour, press, release, shape, picture } = item;
    const own = picture
      ? 124
      : item.portrait
        ? PORTRAIT + 8
        : shape === 'tile'
          ? 112
          : look === 'primary'
            ? 68
            : 0;
    const rect = { ...least, height: Math.max(least.height, item.sides ? SET_CARD_HEIGHT : own) };
    const face = item.portrait
      ? personFace(this, item, rect)
      : isCard(item)
        ? (item.sides ? setFace : cardFace)(this, item, rect)
        : this.buttonFace(item, rect);
    return {
      height: rect.height,
      boxes: [
        { ...rect, fill: look === 'plain' ? 'plate' : (look ?? 'button'), colour, owner: id },
        ...face,
        ...this.count(item, rect),
      ],
      hotspots: isControl(item) ? [{ ...rect, name: id, owner: id, press, release }] : [],
    };
  }

  /** On the top right corner, clear of the label. */
  private count({ count }: Button, { width }: Rect): Box[] {
    if (!count) return [];
    const text = shortCount(count);
    const across = Math.max(28, Math.ceil(this.measure(text, SMALLEST_TEXT)) + 10);
    const place = { x: width - across + 4, y: -12, width: across, height: 26 };
    return [
      { ...place, fill: 'primary', colour: '#ffd84d' },
      ...this.label(place, text, SMALLEST_TEXT, 'dark'),
    ];
  }

  private buttonFace(item: Button, { width, height }: Rect): Box[] {
    const { label, icon, shape, look, colour } = item;
    const ink = inkOf(item);
    const iconInk = colour ? 'dark' : ink === 'plain' ? 'accent' : ink;
    const inset = label.length > 1 ? INSET : 0;
    const inner = { x: inset, y: 0, width: width - 2 * inset, height };
    if (shape === 'mark') return this.icon(icon, (width - ICON) / 2, height / 2, iconInk);
    if (shape === 'tile')
      return [
        ...this.icon(icon, width / 2 - 22, 38, iconInk, 44),
        ...this.label({ ...inner, y: 62, height: 44 }, label, 28, ink),
      ];
    const size = look === 'primary' ? 32 : 28;
    if (!icon) return this.label(inner, label, size, ink);
    const words = Math.min(inner.width - ICON - 8, Math.ceil(this.measure(label, size)) + 1);
    const x = (width - words - ICON - 8) / 2;
    return [
      ...this.icon(icon, x, height / 2, iconInk),
      ...this.label({ ...inner, x: x + ICON + 8, width: words }, label, size, ink),
    ];
  }

  private dial(item: Dial, rect: Rect): Block {
    const { id, label, value, step, track, isOn, isBare } = item;
    const { width, height } = rect;
    const boxes: Box[] = [{ ...rect, fill: 'plate', owner: id }];
    const wanted = Math.max(width * 0.4, this.measure(label, SMALLEST_TEXT) + 2 * INSET);
    const left = isBare ? 4 : isOn === undefined ? wanted : width - 100;
    if (!isBare)
      boxes.push(
        ...this.label({ ...rect, x: INSET + 4, width: left - INSET - 8 }, label, 27, 'plain', 'left'),
      );
    if (isOn !== undefined) {
      const slot = { x: left, y: height / 2 - 20, width: 84, height: 40 };
      boxes.push({ ...slot, fill: isOn ? 'primary' : 'groove' });
      boxes.push({ x: left + (isOn ? 48 : 4), y: slot.y + 4, width: 32, height: 32, fill: 'knob' });
      return { height, boxes, hotspots: [{ ...rect, name: id, owner: id, press: () => step(1) }] };
    }
    const middle = { x: left + ARROW + 4, y: 4, width: width - left - 2 * ARROW - 12, height: height - 8 };
    const hotspots: Hotspot[] = [
      track
        ? { ...middle, name: `${id}.track`, owner: id, drags: true, press: track.set }
        : { ...middle, name: id, owner: id, press: () => step(1) },
    ];
    boxes.push({ ...middle, fill: 'groove' });
    if (track)
      boxes.push({ ...middle, width: Math.max(10, Math.round(middle.width * track.at)), fill: 'level' });
    if (track?.drawing) boxes.push({ ...middle, drawing: withPlayhead(track.drawing, track.at) });
    else boxes.push(...this.label(middle, value, 27));
    for (const [way, direction, x] of [
      ['less', -1, left],
      ['more', 1, width - ARROW - 4],
    ] as const) {
      const place = { ...middle, x, width: ARROW };
      const icon = track && !track.drawing ? way : direction < 0 ? 'left' : 'right';
      boxes.push(
        { ...place, fill: 'button' },
        ...this.icon(icon, x + (ARROW - 28) / 2, height / 2, 'accent', 28),
      );
      hotspots.push({ ...place, name: `${id}.${way}`, owner: id, press: () => step(direction) });
    }
    return { height, boxes, hotspots };
  }

  /** As much of the end of a line as fits. */
  private endOf(text: string, width: number): string {
    const kept = graphemesOf(text.slice(-LONGEST_END));
    while (this.measure(kept.join(''), SMALLEST_TEXT) > width) kept.shift();
    return kept.join('');
  }

  private field(item: Field, rect: Rect): Block {
    const { id, label, value, unit } = item;
    const inner = { ...rect, x: INSET + 4, width: rect.width - 3 * INSET - ICON };
    const words = item.edit && value ? this.endOf(value, inner.width) : value ? `${label}: ${value}` : label;
    const face = unit
      ? this.label(rect, `${value} ${unit}`, 26)
      : [
          ...this.label(inner, words, 27, 'plain', 'left'),
          ...this.icon('edit', rect.width - INSET - ICON, rect.height / 2, 'accent'),
        ];
    return {
      height: rect.height,
      boxes: [{ ...rect, fill: unit ? 'groove' : 'selected', owner: id }, ...face],
      hotspots: [{ ...rect, name: id, owner: id, press: () => this.type(item) }],
    };
  }
}
