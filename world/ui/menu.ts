import { t } from '../text/translate.ts';
import type { Drawing } from './drawing.ts';
import type { Button, Dial, Field, Figure, Picture, Row, Steps, Text, Tone } from './items.ts';

export type { Button, Dial, Item, Row } from './items.ts';

type Rows = readonly (Row | false | null)[];

/** A menu is a value, made afresh from the present state. A flat screen draws it as HTML, and a headset on a panel. */
export interface Menu {
  readonly title?: string;
  /** Small buttons beside the title: the ways out. */
  readonly header?: Row;
  /** These and the footer stay in view while the rows scroll. */
  readonly tabs?: Row;
  readonly rows: Rows;
  /** The first action, and what belongs with it. */
  readonly footer?: Rows;
  /** Of an activity's own menu: what must not be missed by somebody who has chat open over it. */
  readonly urgent?: Rows;
  /** What Esc or a pad's B does. */
  readonly back?: () => void;
  /**
   * Without one it is in front, and at a cabinet it is the cabinet's screen. `beside` leaves the game in view.
   * `aside` also leaves it the keys, and takes only pointers; so does a `banner`, which is a strip over the game.
   */
  readonly place?: 'beside' | 'aside' | 'banner';
  /** Its rows come and go unasked, so it keeps one size, and those that stay do not move. Tabs do this too. */
  readonly keepsSize?: boolean;
  /** More of it is on its way from the server. */
  readonly isWaiting?: boolean;
  /** In a headset it stays before the eyes, because its dials move the cabinet. */
  readonly floats?: boolean;
  /** In a headset it stands further from the game, at which a ray from beside the eyes must get past it. */
  readonly standsOff?: boolean;
  /** Of a headset's panel, in its pixels. */
  readonly width?: number;
  /** The game's buttons act in it, in place of the keys that work a menu. */
  readonly takesButtons?: boolean;
}

export type MenuSource = () => Menu;

export const takesKeys = ({ place }: Menu): boolean => place === undefined || place === 'beside';

export const present = (rows: Rows = []): Row[] =>
  rows.filter((row): row is Row => Boolean(row && row.length));

export const chosenTabOf = ({ tabs = [] }: Menu): string | undefined =>
  tabs.find((tab): tab is Button => tab.kind === 'button' && tab.look === 'selected')?.id;

/** It only asks or tells something, and takes no more room than that needs. */
export const isBrief = ({ rows, tabs, keepsSize }: Menu): boolean =>
  !tabs &&
  !keepsSize &&
  present(rows)
    .flat()
    .every(({ kind }) => kind === 'text');

/** From the top down. */
export const rowsOf = ({ header, tabs, rows, footer = [] }: Menu): Row[] =>
  present([header ?? null, tabs ?? null, ...rows, ...footer]);

export function text(content: string, style: Omit<Text, 'kind' | 'text'> = {}): Text {
  return { kind: 'text', text: content, ...style };
}

export function note(content: string, tone: Tone = 'soft'): Row {
  return [text(content, { size: 'small', tone })];
}

export function heading(content: string): Row {
  return [text(content, { size: 'heading', align: 'left' })];
}

export function figure(
  label: string,
  value: string,
  style: Pick<Figure, 'tone' | 'isHeadline'> = {},
): Figure {
  return { kind: 'figure', label, value, ...style };
}

export function picture(drawing: Drawing, label: string): Picture {
  return { kind: 'picture', drawing, label };
}

export function steps(done: number, total: number): Steps {
  return { kind: 'steps', done, total };
}

export function field(
  id: string,
  label: string,
  value: string,
  answer: Field['answer'],
  unit?: string,
): Field {
  return { kind: 'field', id, label, value, answer, unit };
}

export function button(
  id: string,
  label: string,
  press: () => void,
  style: Omit<Button, 'kind' | 'id' | 'label' | 'press'> = {},
): Button {
  return { kind: 'button', id, label, press, ...style };
}

export function card(
  id: string,
  label: string,
  press: () => void,
  face: Pick<Button, 'picture' | 'lead' | 'line' | 'remark' | 'icon' | 'look' | 'isTab'>,
): Button {
  return button(id, label, press, face);
}

/** One button for each option, with the chosen one marked. */
export function tabs<Option extends string>(
  options: readonly Option[],
  chosen: Option,
  labelOf: (option: Option) => string,
  choose: (option: Option) => void,
  icons?: Record<Option, Button['icon']>,
): Button[] {
  return options.map((option) =>
    button(option, labelOf(option), () => choose(option), {
      look: option === chosen ? 'selected' : null,
      isTab: true,
      icon: icons?.[option],
    }),
  );
}

/** Steps round a list of options. */
export function picker<Option>(
  id: string,
  label: string,
  options: readonly Option[],
  chosen: Option,
  labelOf: (option: Option) => string,
  choose: (option: Option) => void,
): Dial {
  const step = (direction: number): void =>
    choose(options[(options.indexOf(chosen) + direction + options.length) % options.length]);
  return { kind: 'dial', id, label, value: labelOf(chosen), step };
}

export function toggle(id: string, label: string, on: boolean, set: (on: boolean) => void): Dial {
  return { kind: 'dial', id, label, value: t(on ? 'menu.on' : 'menu.off'), step: () => set(!on), isOn: on };
}

interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

export function slider(
  id: string,
  label: string,
  { min, max, step }: Range,
  value: number,
  format: (value: number) => string,
  set: (value: number) => void,
): Dial {
  const setNear = (wanted: number): void =>
    set(Math.min(max, Math.max(min, Number((Math.round(wanted / step) * step).toFixed(6)))));
  return {
    kind: 'dial',
    id,
    label,
    value: format(value),
    step: (direction) => setNear(value + direction * step),
    track: { at: max > min ? (value - min) / (max - min) : 0, set: (at) => setNear(min + at * (max - min)) },
  };
}

export function inRows<T>(items: readonly T[], perRow: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) =>
    items.slice(row * perRow, (row + 1) * perRow),
  );
}
