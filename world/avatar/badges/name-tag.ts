import type { Point } from '../../geometry/space.ts';
import { INK } from '../../render/inks.ts';
import type { Label, LabelStyle, TextBatch } from '../../render/text-batch.ts';
import type { ClearView } from '../in-the-way.ts';
import type { Look } from '../look.ts';
import type { Badges } from './badges.ts';
import type { StickerName } from './stickers.ts';

const STYLE = { height: 0.11, maxWidth: 0.95, billboard: true } satisfies LabelStyle;
const MARK = { halfWidth: 0.078, gap: 0.15, overName: 0.125 };

/** A person's name, and over it their device and what a host has made of them. */
export class NameTag {
  private readonly label: Label;
  private marks: StickerName[] = [];
  private isNamed = false;
  private readonly at = { x: 0, y: 0, z: 0 };

  constructor(text: Pick<TextBatch, 'label'>) {
    this.label = text.label(STYLE);
    this.hide();
  }

  setLook({ name, cabinet, device, isHost, isMuted }: Look): void {
    // A player's name is on the marquee just above; a tag would lie over their screen.
    this.isNamed = cabinet < 0;
    this.label.setText(this.isNamed ? name : '');
    this.label.setColour(isHost ? INK.gold : INK.bright);
    this.marks = [device];
    if (isHost) this.marks.unshift('host');
    if (isMuted) this.marks.push('muted');
  }

  /** `height` is that of the name over the head. */
  show(head: Point, height: number, alpha: number, badges: Badges, view: ClearView): void {
    const { at, marks, label } = this;
    at.x = head.x;
    at.y = head.y + height;
    at.z = head.z;
    label.setAlpha(alpha * view.showing(at, STYLE.maxWidth / 2 + STYLE.height / 2));
    label.place(at, 0);
    for (let index = 0; index < marks.length; index++) {
      const badge = badges.sticker(marks[index]);
      badge.right = (index - (marks.length - 1) / 2) * MARK.gap;
      badge.up = height + (this.isNamed ? MARK.overName : 0);
      // Their outlines overlap.
      badge.nearer = index * 0.004;
      badge.halfWidth = MARK.halfWidth;
      badge.alpha = alpha;
      badges.add(badge);
    }
  }

  hide(): void {
    this.label.setAlpha(0);
  }

  dispose(): void {
    this.label.dispose();
  }
}
