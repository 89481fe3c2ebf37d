import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { LinearGradient } from '@babylonjs/gui/2D/controls/gradient/LinearGradient.js';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle.js';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock.js';
import { ACCENT, type Drawing } from '../drawing.ts';
import type { Box, Fill, Ink } from './boxes.ts';
import { guiTexture, newLabel, place } from './gui.ts';
import { PANEL, type MenuLayout } from './layout.ts';

// These follow sheet.css.
const NIGHT = '#0d0a26';
const INKS: Record<Ink, string> = {
  plain: '#ffffff',
  soft: '#c4bdf0',
  bright: '#ffd84d',
  good: '#6df5a4',
  warning: '#ffab99',
  dark: NIGHT,
  accent: ACCENT,
};

/** The ground and the edge of each. Two digits after the accent give its opacity. */
const FILLS: Record<Fill, readonly [ground: string, edge: string]> = {
  button: ['#2a2463', '#ffffff24'],
  primary: [ACCENT, '#ffffff99'],
  selected: [`${ACCENT}38`, ACCENT],
  disabled: ['#ffffff08', '#ffffff10'],
  groove: ['#080620', '#ffffff1c'],
  level: [`${ACCENT}66`, '#00000000'],
  plate: ['#ffffff0e', '#00000000'],
  knob: ['#ffffff', '#00000055'],
};

const ALIGNMENTS = {
  left: Control.HORIZONTAL_ALIGNMENT_LEFT,
  centre: Control.HORIZONTAL_ALIGNMENT_CENTER,
  right: Control.HORIZONTAL_ALIGNMENT_RIGHT,
};

class DrawingControl extends Control {
  drawing: Drawing = { width: 1, height: 1, shapes: [] };
  paintOf = (colour: string): string => colour;

  override _draw(canvas: ICanvasRenderingContext): void {
    const context = canvas as CanvasRenderingContext2D;
    const { left, top, width, height } = this._currentMeasure;
    const { drawing, paintOf } = this;
    const margins = 2 * (drawing.margin ?? 0);
    const scales = [width / (drawing.width + margins), height / (drawing.height + margins)];
    const [across, down] = drawing.stretches ? scales : scales.map(() => Math.min(...scales));
    const corner = [left + (width - across * drawing.width) / 2, top + (height - down * drawing.height) / 2];
    const toPanel = new DOMMatrix([across, 0, 0, down, ...corner]);
    context.save();
    context.lineCap = context.lineJoin = 'round';
    for (const { path, fill, stroke, width = 1, opacity = 1, x = 0 } of drawing.shapes) {
      const outline = new Path2D();
      outline.addPath(new Path2D(path), toPanel.translate(x));
      context.globalAlpha = opacity;
      context.lineWidth = drawing.stretches ? width : width * across;
      context.fillStyle = context.strokeStyle = paintOf((fill ?? stroke)!);
      if (fill) context.fill(outline);
      else context.stroke(outline);
    }
    context.restore();
  }
}

/** Draws a laid-out menu with Babylon's GUI, in the top left of a texture. */
export class Painter {
  readonly texture: AdvancedDynamicTexture;
  private readonly backdrop = new Rectangle('menu');
  private readonly pool: { frame: Rectangle; label: TextBlock; picture: DrawingControl }[] = [];

  constructor(scene: Scene) {
    this.texture = guiTexture('menu', scene, PANEL);
    this.texture.addControl(Object.assign(this.backdrop, { thickness: 4, cornerRadius: 24 }));
  }

  draw({ width, height, boxes }: MenuLayout, focus: string | null, accent: string): void {
    const tinted = (colour: string): string => colour.replace(ACCENT, accent);
    const ground = new LinearGradient(0, 0, 0, height);
    ground.addColorStop(0, '#221a58');
    ground.addColorStop(1, NIGHT);
    place(Object.assign(this.backdrop, { backgroundGradient: ground, color: accent }), {
      x: 0,
      y: 0,
      width,
      height,
    });
    while (this.pool.length < boxes.length) this.pool.push(this.newBox());
    this.pool.forEach(({ frame, label, picture }, i) => {
      const box: Box | undefined = boxes[i];
      frame.isVisible = Boolean(box?.fill);
      label.isVisible = Boolean(box?.text);
      picture.isVisible = Boolean(box?.drawing);
      if (!box) return;
      const ink = tinted(INKS[box.ink ?? 'plain']);
      if (box.fill) {
        const [background, edge] = FILLS[box.fill].map(tinted);
        const hasFocus = box.owner === focus;
        Object.assign(frame, { background: box.colour ?? background, color: hasFocus ? '#ffffff' : edge });
        frame.thickness = hasFocus ? 5 : box.fill === 'selected' ? 3 : 2;
        frame.cornerRadius = Math.min(14, box.height / 2, box.width / 2);
        place(frame, box);
      } else if (box.drawing) {
        picture.drawing = box.drawing;
        picture.paintOf = (colour) => (colour === 'ink' ? ink : tinted(colour));
        place(picture, box);
        picture.markAsDirty();
      } else {
        Object.assign(label, { text: box.text, color: box.colour ?? ink, fontSizeInPixels: box.size });
        label.textHorizontalAlignment = ALIGNMENTS[box.align ?? 'centre'];
        place(label, box);
        // The same words look different once their glyphs have arrived.
        label.markAsDirty();
      }
    });
  }

  private newBox(): Painter['pool'][number] {
    const [frame, label, picture] = [new Rectangle(), newLabel(), new DrawingControl()];
    label.clipContent = false;
    this.texture.addControl(frame).addControl(label).addControl(picture);
    return { frame, label, picture };
  }
}
