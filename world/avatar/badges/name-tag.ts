import { INK } from '../../render/inks.ts';
import { clamp } from '../../render/mesh/vectors.ts';
import type { Label, LabelStyle, TextBatch } from '../../render/text-batch.ts';
import type { Clearing } from '../clearing.ts';
import type { Figure } from '../figure.ts';
import type { Look } from '../look.ts';
import type { Badges } from './badges.ts';
import type { StickerName } from './stickers.ts';

const STYLE = { height: 0.11, maxWidth: 0.95, billboard: true } satisfies LabelStyle;
const MARK = { halfWidth: 0.078, gap: 0.15, overName: 0.125 };
/** Over the eyes: of a name, and how far it keeps above a hat. */
const [NAME_HEIGHT, OVER_HAT] = [0.5, 0.09];
export const NAME_FADE_TIME = 250;
/** In metres. Nearer than the first a name looks no larger, or it would fill the view; beyond the second, no smaller. */
const [NEAREST, FURTHEST] = [3.5, 9];

/** Of the top of a head or a hat, over the eyes, as far as what floats there is concerned. */
export const crownOf = ({ hatHeight }: Figure): number => Math.max(NAME_HEIGHT - OVER_HAT, hatHeight);

/** A person's name, and over it their device and what a host has made of them. */
export class NameTag {
  isWanted = false;
  /** From 0 to 1, as it fades in. */
  private presence = 0;
  private readonly label: Label;
  private marks: StickerName[] = [];
  private name = '';
  /** It holds its letters only while it is shown, for the names of a full hall can have more than the atlas. */
  private isSet = false;
  private readonly at = { x: 0, y: 0, z: 0 };

  constructor(text: Pick<TextBatch, 'label'>) {
    this.label = text.label(STYLE);
    this.label.setAlpha(0);
  }

  setLook({ name, cabinet, device, isHost, isMuted }: Look): void {
    // A player's name is on the marquee just above; a tag would lie over their screen.
    this.name = cabinet < 0 ? name : '';
    if (this.isSet) this.label.setText(this.name);
    this.label.setColour(isHost ? INK.gold : INK.bright);
    this.marks = [device];
    if (isHost) this.marks.unshift('host');
    if (isMuted) this.marks.push('muted');
  }

  /** Tells whether there is anything to show. */
  fade(figure: Figure): boolean {
    if (!this.isWanted && !this.isSet) return false;
    const elapsed = figure.sitsOut ? 0 : figure.elapsed;
    this.presence = clamp(this.presence + (this.isWanted ? elapsed : -elapsed) / NAME_FADE_TIME);
    if (this.presence === 0 && !this.isWanted) this.hide();
    return this.presence > 0;
  }

  /** After `fade`, with the badges at its owner's head. */
  show(figure: Figure, isCovered: boolean, badges: Badges, { view, names }: Clearing): void {
    const { at, marks, label } = this;
    const { shownHead: head } = figure;
    if (!this.isSet) label.setText(this.name);
    this.isSet = true;
    const { distance } = badges;
    const zoom = distance < NEAREST ? distance / NEAREST : this.name ? Math.max(1, distance / FURTHEST) : 1;
    const height = crownOf(figure) + OVER_HAT * zoom;
    const alpha = isCovered ? 0 : figure.alpha * this.presence * names.showing(head, height);
    at.x = head.x;
    at.y = head.y + height;
    at.z = head.z;
    label.setAlpha(alpha * view.showing(at, ((STYLE.maxWidth + STYLE.height) / 2) * zoom));
    label.setZoom(zoom);
    label.place(at, 0);
    for (let index = 0; index < marks.length; index++) {
      const badge = badges.sticker(marks[index]);
      badge.right = (index - (marks.length - 1) / 2) * MARK.gap * zoom;
      badge.up = height + (this.name ? MARK.overName * zoom : 0);
      // Their outlines overlap.
      badge.nearer = index * 0.004;
      badge.halfWidth = MARK.halfWidth * zoom;
      badge.alpha = alpha;
      badges.add(badge);
    }
  }

  /** For somebody who is not drawn. It comes back with them. */
  hide(): void {
    if (!this.isSet) return;
    this.isSet = this.isWanted = false;
    this.presence = 0;
    this.label.setAlpha(0);
    this.label.setText('');
  }

  dispose(): void {
    this.label.dispose();
  }
}
