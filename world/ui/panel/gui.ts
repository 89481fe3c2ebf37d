import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Control } from '@babylonjs/gui/2D/controls/control.js';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock.js';
import { FONT_FAMILY, FONT_WEIGHT } from '../../text/font.ts';
import type { Rect } from './boxes.ts';

/** A picture for Babylon's GUI to draw in, which is uploaded only when it changes. */
export function guiTexture(
  name: string,
  scene: Scene,
  { width, maxHeight }: { readonly width: number; readonly maxHeight: number },
): AdvancedDynamicTexture {
  const texture = new AdvancedDynamicTexture(
    name,
    width,
    maxHeight,
    scene,
    true,
    Texture.TRILINEAR_SAMPLINGMODE,
  );
  // Left to itself it would wait for an event of `scene.render`. An upload within a pass loses a multiview picture.
  scene.onBeforeCameraRenderObservable.remove(texture['_renderObserver']);
  scene.onBeforeRenderObservable.add(() => texture._checkUpdate(null));
  texture.anisotropicFilteringLevel = 4;
  texture.useInvalidateRectOptimization = false;
  return texture;
}

export function newLabel(): TextBlock {
  const label = new TextBlock();
  label.fontFamily = FONT_FAMILY;
  label.fontWeight = FONT_WEIGHT;
  return label;
}

export function place(control: Control, { x, y, width, height }: Rect): void {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = x;
  control.topInPixels = y;
  control.widthInPixels = width;
  control.heightInPixels = height;
}
