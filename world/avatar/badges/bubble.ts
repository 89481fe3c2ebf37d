import type { Point } from '../../geometry/space.ts';
import { clamp } from '../../render/mesh/vectors.ts';
import type { Label, TextBatch } from '../../render/text-batch.ts';
import { BUBBLE, TAIL } from './badge-shader.ts';
import type { Badges } from './badges.ts';
import { BubbleWords } from './bubble-words.ts';

/** No more than this many lines are shown. The longest chat of the widest letters has fewer. */
const MOST_LINES = 12;

// In font sizes.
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
  isShown = false;
  private since = 0;
  private words: BubbleWords | null = null;
  private isLow = false;
  private readonly at = { x: 0, y: 0, z: 0 };

  constructor(private readonly text: Pick<TextBatch, 'label'>) {}

  say(name: string, lines: readonly string[], now: number): void {
    this.clear();
    this.words = new BubbleWords(this.text, [name, ...lines.slice(0, MOST_LINES)]);
    this.since = now;
    this.until = now + lifeOf(lines);
  }

  /** `height` is that of its tail over the head, and `rise` that of the head over the eye. Returns its alpha. */
  show(now: number, height: number, rise: number, alpha: number, colour: string, badges: Badges): number {
    // One that has waited for a place fades in too.
    if (!this.isShown && now - this.since > FADE_TIME) this.since = now;
    this.isShown = true;
    if (!this.words?.setSome()) {
      this.since = now;
      return 0;
    }
    const { labels } = this.words;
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
    this.write(labels, badges.placed, badges.yaw, size, badge.alpha);
    return badge.alpha;
  }

  hide(): void {
    if (this.isShown) this.words?.unset();
    this.isShown = false;
  }

  clear(): void {
    this.hide();
    this.words = null;
    this.until = -Infinity;
  }

  private write(labels: readonly Label[], middle: Point, yaw: number, size: number, alpha: number): void {
    const { at } = this;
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
