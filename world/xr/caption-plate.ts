import type { Scene } from '@babylonjs/core/scene.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle.js';
import { settled, type Viewpoint } from '../geometry/viewpoint.ts';
import { hasGlyphs, loadGlyphs } from '../text/font.ts';
import { forgetWidths, measure } from '../text/measure.ts';
import { MOST_ROWS, PLATE, rowsOf, type Caption } from '../ui/caption-rows.ts';
import { guiTexture, newLabel, place } from '../ui/panel/gui.ts';
import { placeCaptions, type Obstacles } from '../ui/panel/places.ts';
import { MenuSurface } from '../ui/panel/surface.ts';

const COLOURS = { notice: '#ffe27a', hint: '#d9d3ff', chat: '#ffffff', stats: '#9dffb0' };
/** Captions follow the head only once it has turned this far, so that they can be read. */
const SLACK = 0.6;

/** A headset's captions, on a dark plate that nothing in the hall can hide. */
export class CaptionPlate {
  readonly surface: MenuSurface;
  private readonly backing = new Rectangle('captions');
  private readonly labels = Array.from({ length: MOST_ROWS }, newLabel);
  private readonly size = { width: PLATE.width, height: 0 };
  private captions: readonly Caption[] = [];
  private viewpoint: Viewpoint | null = null;

  constructor(scene: Scene) {
    const { width, padding, textSize, rowHeight } = PLATE;
    const texture = guiTexture('captions', scene, PLATE);
    texture.addControl(
      Object.assign(this.backing, { background: '#17123ce6', cornerRadius: 20, thickness: 0 }),
    );
    this.labels.forEach((label, row) => {
      place(label, { x: padding, y: padding + row * rowHeight, width: width - padding, height: rowHeight });
      label.fontSizeInPixels = textSize;
      label.textHorizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
      texture.addControl(label);
    });
    this.surface = new MenuSurface(scene, texture);
  }

  /** It is painted again only for a new list. */
  show(captions: readonly Caption[], viewpoint: Viewpoint, obstacles: Obstacles): void {
    if (captions.length === 0) return this.hide();
    if (captions !== this.captions) {
      this.captions = captions;
      this.paint();
      const words = captions.map(({ text }) => text).join('');
      if (!hasGlyphs(words))
        void loadGlyphs(words)
          .then(forgetWidths)
          .then(() => this.paint());
    }
    this.viewpoint = settled(this.viewpoint, viewpoint, obstacles.menuYaw === null ? SLACK : Math.PI);
    this.surface.crop(this.size);
    this.surface.standIn(placeCaptions(this.size, this.viewpoint, obstacles));
  }

  hide(): void {
    this.viewpoint = null;
    this.surface.crop(null);
  }

  private paint(): void {
    const { width, padding, rowHeight } = PLATE;
    const rows = rowsOf(this.captions, measure);
    this.size.height = rows.length * rowHeight + 2 * padding;
    place(this.backing, { x: 1, y: 1, width: width - 2, height: this.size.height - 2 });
    this.labels.forEach((label, row) => {
      const { kind = 'chat', text = '' } = rows[row] ?? {};
      // The same words look different once their glyphs have arrived.
      Object.assign(label, { text, color: COLOURS[kind] }).markAsDirty();
    });
  }
}
