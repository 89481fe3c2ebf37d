import type { Engine } from '@babylonjs/core/Engines/engine.js';
import '@babylonjs/core/Engines/Extensions/engine.renderTarget.js';
import '@babylonjs/core/Engines/Extensions/engine.renderTargetTexture.js';
import type { WebGLRenderTargetWrapper } from '@babylonjs/core/Engines/WebGL/webGLRenderTargetWrapper.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Viewport } from '@babylonjs/core/Maths/math.viewport.js';
import type { Scene } from '@babylonjs/core/scene.js';

/**
 * A session's layer, as something for a camera to draw to. Babylon's own targets for this allocate images that
 * they never use or free, and delete those that belong to the browser.
 */
export abstract class LayerTarget extends RenderTargetTexture {
  abstract readonly layer: XRWebGLLayer | XRProjectionLayer;
  protected readonly wrapper: WebGLRenderTargetWrapper;

  constructor(scene: Scene, size: { readonly width: number; readonly height: number }) {
    super('xr-layer', size, scene, { delayAllocation: true });
    const wrapper = (scene.getEngine() as Engine)._createHardwareRenderTargetWrapper(false, false, size);
    this._renderTarget = this.wrapper = wrapper as WebGLRenderTargetWrapper;
  }

  /** For each view of each frame. It gives the pixels that the compositor will read for that view. */
  abstract open(view: XRView): XRViewport | undefined;

  /** Babylon's viewports are shares of their target. */
  toShares({ x, y, width, height }: XRViewport, shares: Viewport): void {
    const whole = this.wrapper;
    shares.x = x / whole.width;
    shares.y = y / whole.height;
    shares.width = width / whole.width;
    shares.height = height / whole.height;
  }
}
