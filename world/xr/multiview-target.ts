import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import '@babylonjs/core/Engines/Extensions/engine.multiview.js';
import {
  InternalTexture,
  InternalTextureSource,
} from '@babylonjs/core/Materials/Textures/internalTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { LayerTarget } from './layer-target.ts';

const EYES = 2;
const MOST_SAMPLES = 4;

/** Plain OVR_multiview2 cannot multisample, and a headset shows jagged edges more than it gains. */
export function offersMultiview(engine: AbstractEngine): boolean {
  const { multiview, oculusMultiview } = engine.getCaps();
  const hasLayers = 'XRWebGLBinding' in window && 'createProjectionLayer' in XRWebGLBinding.prototype;
  return Boolean(multiview && oculusMultiview) && hasLayers;
}

/**
 * A projection layer with an image for each eye, both drawn in one multisampled pass. The headset loses the
 * picture if any texture is written to during that pass, so uploads must come before it.
 */
export class MultiviewTarget extends LayerTarget {
  readonly layer: XRProjectionLayer;
  private readonly binding: XRWebGLBinding;
  private readonly gl: WebGL2RenderingContext;
  /** Good only in the frame that gave it. */
  private image: XRWebGLSubImage | null = null;

  /** Throws where the session will have no such layer. */
  constructor(scene: Scene, session: XRSession, gl: WebGL2RenderingContext) {
    const binding = new XRWebGLBinding(session, gl);
    const layer = binding.createProjectionLayer({
      textureType: 'texture-array',
      depthFormat: gl.DEPTH24_STENCIL8,
      clearOnAccess: false,
    });
    session.updateRenderState({ layers: [layer] });
    super(scene, { width: layer.textureWidth, height: layer.textureHeight });
    this.layer = layer;
    this.binding = binding;
    this.gl = gl;
    this.wrapper._framebuffer = gl.createFramebuffer();
    // It has no image of its own, and only tells Babylon's camera that one pass will do.
    this._texture = new InternalTexture(scene.getEngine(), InternalTextureSource.Unknown, true);
    this._texture.isMultiview = true;
  }

  open(view: XRView): XRViewport {
    this.image = this.binding.getViewSubImage(this.layer, view);
    return this.image.viewport;
  }

  override getViewCount(): number {
    return EYES;
  }

  override _bindFrameBuffer(): void {
    super._bindFrameBuffer();
    const { colorTexture, depthStencilTexture } = this.image!;
    this.attach(this.gl.COLOR_ATTACHMENT0, colorTexture);
    this.attach(this.gl.DEPTH_STENCIL_ATTACHMENT, depthStencilTexture);
  }

  private attach(attachment: GLenum, texture: WebGLTexture | undefined): void {
    const { oculusMultiview, maxSamples = 1 } = this._getEngine()!.getCaps();
    const samples = Math.min(MOST_SAMPLES, maxSamples);
    const target = this.gl.DRAW_FRAMEBUFFER;
    oculusMultiview.framebufferTextureMultisampleMultiviewOVR(
      target,
      attachment,
      texture,
      0,
      samples,
      0,
      EYES,
    );
  }
}
