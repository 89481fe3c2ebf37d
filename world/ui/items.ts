import type { IconName } from '../page/icons.ts';
import type { Question } from '../page/prompt.ts';
import type { Drawing } from './drawing.ts';
import type { Said } from './messages.ts';

export type Tone = 'plain' | 'soft' | 'bright' | 'good' | 'warning';

interface Shared {
  /** Items share a row's width by this, 1 unless given. A row that is too narrow for them breaks. */
  readonly weight?: number;
}

export interface Text extends Shared {
  readonly kind: 'text';
  readonly text: string;
  readonly tone?: Tone;
  readonly align?: 'left' | 'centre' | 'right';
  readonly size?: 'small' | 'normal' | 'large' | 'heading';
  readonly icon?: IconName;
}

/** A value under its name. */
export interface Figure extends Shared {
  readonly kind: 'figure';
  readonly label: string;
  readonly value: string;
  readonly tone?: Tone;
  readonly isHeadline?: boolean;
}

export interface Picture extends Shared {
  readonly kind: 'picture';
  readonly drawing: Drawing;
  /** What it shows, for somebody who cannot see it. */
  readonly label: string;
  /** It is what its menu is for. */
  readonly isTall?: boolean;
}

export interface Steps extends Shared {
  readonly kind: 'steps';
  readonly done: number;
  readonly total: number;
}

/** A fact about a person. Where room is short, its icon speaks alone. */
export interface Badge {
  readonly icon: IconName;
  readonly label: string;
  readonly tone: Tone;
}

/** One of two who play each other. */
export interface Side {
  readonly name: string;
  readonly score: string;
  readonly tone: Tone;
}

export interface Button extends Shared {
  readonly kind: 'button';
  /** Keeps the focus while labels change. */
  readonly id: string;
  readonly label: string;
  readonly press: () => void;
  /** With this, it is down from `press` until the pointer lets go. */
  readonly release?: () => void;
  /** `primary` has the focus when the menu opens. `plain` is only to be read, in a list of which others are pressed. */
  readonly look?: 'primary' | 'selected' | 'disabled' | 'plain' | null;
  /** One of several options. Confirming the chosen one again presses the primary button. */
  readonly isTab?: boolean;
  /** It opens a menu, and does nothing else. */
  readonly isLink?: boolean;
  readonly icon?: IconName;
  /** `tile`: the icon over the label. `mark`: the icon or the colour alone, with a label for screen readers. */
  readonly shape?: 'tile' | 'mark';
  readonly colour?: string;
  /** Of what waits behind it. */
  readonly count?: number;
  /** The key that does the same. */
  readonly keyCap?: string;
  /** These make it a card: a picture or a short `lead` at the left, a line under the label, and a `remark`. */
  readonly picture?: Drawing;
  readonly lead?: string;
  readonly line?: string;
  readonly remark?: string;
  /** A person's card has these, and keeps its height as they change. The portrait's label is for screen readers. */
  readonly portrait?: Pick<Picture, 'drawing' | 'label'>;
  readonly badges?: readonly Badge[];
  /** A set's card has these, one over the other, in place of its label. */
  readonly sides?: readonly Side[];
}

/** A value with a step down and a step up. With a `track`, it can be dragged too. */
export interface Dial extends Shared {
  readonly kind: 'dial';
  readonly id: string;
  readonly label: string;
  readonly value: string;
  readonly step: (direction: -1 | 1) => void;
  readonly track?: {
    readonly at: number;
    readonly set: (at: number) => void;
    /** Shows in place of the value, with a line at `at`. */
    readonly drawing?: Drawing;
  };
  /** Makes it a switch. */
  readonly isOn?: boolean;
  /** The label is for screen readers alone, where the value speaks for itself. */
  readonly isBare?: boolean;
}

/** Text that is typed in place, or on the hall's own keyboard by somebody who has no other. */
export interface Field extends Shared, Pick<Question, 'answer'> {
  readonly kind: 'field';
  readonly id: string;
  readonly label: string;
  readonly value: string;
  /** Makes it a number, which shows this in place of its label. */
  readonly unit?: string;
  /** Makes it a line of a conversation. It is told of each change, keeps that as `value`, and is answered only by Enter. */
  readonly edit?: (text: string) => void;
}

/** What has been said, oldest first. It has a row to itself, and the room that the other rows leave. */
export interface Log extends Shared {
  readonly kind: 'log';
  readonly id: string;
  readonly label: string;
  readonly lines: readonly Said[];
  /** In place of no lines. */
  readonly empty: string;
}

export interface GridCell {
  readonly column: number;
  /** From the top. */
  readonly row: number;
}

/** Square cells to paint, by dragging or with a cursor. It has a row to itself. */
export interface Grid extends Shared {
  readonly kind: 'grid';
  readonly id: string;
  readonly label: string;
  readonly drawing: Drawing;
  readonly columns: number;
  readonly rows: number;
  /** Where the keys and sticks are. Its owner keeps it. */
  readonly cursor: GridCell;
  moveCursor(to: GridCell): void;
  /** `goesOn`: the stroke began in an earlier cell. */
  paint(cell: GridCell, goesOn: boolean): void;
}

/** `across` and `down` run from 0 to 1. Beyond the edge, the nearest. */
export function gridCellAt({ columns, rows }: Grid, across: number, down: number): GridCell {
  const among = (count: number, share: number): number =>
    Math.min(count - 1, Math.max(0, Math.floor(share * count)));
  return { column: among(columns, across), row: among(rows, down) };
}

export type Control = Button | Dial | Field | Log | Grid;
export type Item = Text | Figure | Picture | Steps | Control;
export type Row = readonly Item[];

export function isControl(item: Item): item is Control {
  return item.kind === 'button' ? item.look !== 'disabled' && item.look !== 'plain' : 'id' in item;
}

export const isCard = ({ picture, line }: Button): boolean => picture !== undefined || line !== undefined;

export const isComposer = (item: Item): item is Field => item.kind === 'field' && item.edit !== undefined;

/** A count as it fits on a button. */
export const shortCount = (count: number): string => (count > 99 ? '99+' : String(count));
