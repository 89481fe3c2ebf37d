/**
 * Runs in the loaded page, and stands in for the layers that iwer lacks. The browser's own OVR_multiview2 then
 * compiles the shaders and draws both eyes into one texture array, without multisampling.
 */
export function emulateMultiview(size) {
  const { engine } = window.minohall.graphics;
  const gl = engine.getRenderingCanvas().getContext('webgl2');
  const { multiview } = engine.getCaps();
  engine.getCaps().oculusMultiview = {
    framebufferTextureMultisampleMultiviewOVR: (target, attachment, texture, level, samples, first, count) =>
      multiview.framebufferTextureMultiviewOVR(target, attachment, texture, level, first, count),
  };

  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D_ARRAY);
  const [colorTexture, depthStencilTexture] = [gl.RGBA8, gl.DEPTH24_STENCIL8].map((format) => {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, texture);
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, format, size, size, 2);
    return texture;
  });
  gl.bindTexture(gl.TEXTURE_2D_ARRAY, bound);

  window.XRWebGLSubImage = function () {};
  for (const side of ['Width', 'Height'])
    Object.defineProperty(XRWebGLSubImage.prototype, `colorTexture${side}`, { get: () => size });
  window.XRWebGLBinding = class {
    createProjectionLayer() {
      return { textureWidth: size, textureHeight: size, textureArrayLength: 2, destroy() {} };
    }
    getViewSubImage(layer, { eye }) {
      const viewport = { x: 0, y: 0, width: size, height: size };
      const image = { colorTexture, depthStencilTexture, imageIndex: Number(eye === 'right'), viewport };
      return Object.assign(new XRWebGLSubImage(), image);
    }
  };
  Object.defineProperty(XRSession.prototype, 'enabledFeatures', { get: () => ['layers', 'local-floor'] });
  // iwer runs no frame without a base layer.
  const { updateRenderState } = XRSession.prototype;
  XRSession.prototype.updateRenderState = function (state) {
    updateRenderState.call(this, state.layers ? { baseLayer: new XRWebGLLayer(this, gl) } : state);
  };

  const framebuffer = gl.createFramebuffer();
  window.emulatedHeadset.readEye = (eye, across, up, pixel) => {
    const drawnTo = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.framebufferTextureLayer(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, colorTexture, 0, eye);
    gl.readPixels(across * size, up * size, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawnTo);
  };
}
