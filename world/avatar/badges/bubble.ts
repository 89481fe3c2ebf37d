import type { Point } from '../../geometry/space.ts';
import { INK } from '../../render/inks.ts';
import { clamp } from '../../render/mesh/vectors.ts';
import type { Label, LabelStyle, TextBatch } from '../../render/text-batch.ts';
import { BUBBLE, TAIL } from './badge-shader.ts';
import type { Badges } from './badges.ts';

/** The longest line, in font sizes. */
export const BUBBLE_EMS = 17;
/** No more than this many lines are shown. The longest chat of the widest letters has fewer. */
const MOST_LINES = 12;

// Everything is laid out for a font size of 1, and zoomed.
const LINE: LabelStyle = { colour: INK.card, height: 1, maxWidth: BUBBLE_EMS };
const NAME: LabelStyle = { colour: INK.violet, height: 0.85, maxWidth: BUBBLE_EMS };
const LEADING = 1.28;
const PADDING = { across: 0.75, up: 0.42 };
/** The font size over the distance. A bubble looks equally large from anywhere within `FURTHEST`. */
const LETTER_ANGLE = 0.025;
const FURTHEST = 6;
/** With its top higher in the view than this slope, it goes under the chin instead, until it is `SETTLED` again. */
const [TOO_HIGH, SETTLED] = [0.5, 0.45];
const CHIN = { under: 0.24, nearer: 0.36 };
const FADE_TIME = 180;

/** Milliseconds, for a slow reader who has first to look. */
const lifeOf = (lines: readonly string[]): number => Math.min(14_000, 5000 + 70 * lines.join('').length);

/** A line of chat over its writer, under their name. */
export class Bubble {
  /** When it goes; in the past while there is none. */
  until = -Infinity;
  private since = 0;
  private labels: Label[] = [];
  private isLow = false;
  private readonly at = { x: 0, y: 0, z: 0 };

  constructor(private readonly text: Pick<TextBatch, 'label'>) {}

  say(name: string, lines: readonly string[], now: number): void {
    this.clear();
    this.labels = [name, ...lines.slice(0, MOST_LINES)].map((words, index) => {
      const label = this.text.label(index === 0 ? NAME : LINE);
      label.setText(words);
      return label;
    });
    this.since = now;
    this.until = now + lifeOf(lines);
  }

  /** `height` is that of its tail over the head, and `rise` that of the head over the eye. Returns its alpha. */
  show(now: number, height: number, rise: number, alpha: number, colour: string, badges: Badges): number {
    const { labels } = this;
    let width = 0;
    for (let index = 0; index < labels.length; index++) width = Math.max(width, labels[index].width);
    const halfHeight = (labels.length * LEADING) / 2 + PADDING.up + TAIL;
    const top = rise + height + 2 * halfHeight * LETTER_ANGLE * Math.min(FURTHEST, badges.distance);
    this.isLow = top > badges.distance * (this.isLow ? SETTLED : TOO_HIGH);

    const badge = badges.blank(BUBBLE, colour);
    badge.nearer = this.isLow ? CHIN.nearer : 0;
    const size =
      LETTER_ANGLE * Math.min(FURTHEST, Math.sqrt((badges.distance - badge.nearer) ** 2 + rise ** 2));
    badge.halfWidth = (width / 2 + PADDING.across) * size;
    badge.halfHeight = halfHeight * size;
    // Nearer to the eye, the chin seems less far down.
    const chin = (rise - CHIN.under) * (1 - badge.nearer / badges.distance) - rise;
    const lowest = 2 * badge.halfHeight - (badges.distance - badge.nearer) * TOO_HIGH - rise;
    badge.up = this.isLow ? Math.max(chin, lowest) - badge.halfHeight : height + badge.halfHeight;
    badge.detail = this.isLow ? -size : size;
    badge.alpha = alpha * clamp(Math.min(now - this.since, this.until - now) / FADE_TIME);
    badges.add(badge);
    this.write(badges.placed, badges.yaw, size, badge.alpha);
    return badge.alpha;
  }

  hide(): void {
    for (let index = 0; index < this.labels.length; index++) this.labels[index].setAlpha(0);
  }

  clear(): void {
    this.until = -Infinity;
    while (this.labels.length > 0) this.labels.pop()!.dispose();
  }

  private write(middle: Point, yaw: number, size: number, alpha: number): void {
    const { labels, at } = this;
    at.x = middle.x - Math.sin(yaw) * size * 0.1;
    at.z = middle.z - Math.cos(yaw) * size * 0.1;
    for (let index = 0; index < labels.length; index++) {
      at.y = middle.y + ((labels.length - 1) / 2 - index) * LEADING * size;
      labels[index].setAlpha(alpha);
      labels[index].setZoom(size);
      labels[index].place(at, yaw);
    }
  }
}
