import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { CAP_HEIGHT } from '../../../world/render/glyph-painter.ts';
import { SMALLEST_FIT } from '../../../world/render/label.ts';
import { Sign } from '../../../world/render/sign.ts';
import { Signage } from '../../../world/render/signage.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

/** Node has no canvas: every glyph is a box, 30 texels wide in ASCII and 48 beyond it. */
export const boxPainter = {
  paint(grapheme) {
    const advance = grapheme < '\x7f' ? 30 : 48;
    return { advance, left: 0, top: 36, width: grapheme === ' ' ? 0 : advance, height: 36, coloured: false };
  },
  awaited: () => null,
};

/** A scene without a GPU, which counts the bytes that would go to one. */
export function headlessScene() {
  const engine = new NullEngine();
  const uploaded = { buffers: 0, textures: 0 };
  engine.updateTextureData = (_, bytes) => void (uploaded.textures += bytes.byteLength);
  engine.updateDynamicVertexBuffer = (_, floats) => void (uploaded.buffers += floats.byteLength);
  let bound = null;
  engine.bindArrayBuffer = (buffer) => (bound = buffer);
  engine._gl = {
    getExtension: () => null,
    isContextLost: () => false,
    bufferSubData: (_, offset, floats, start, length) =>
      engine.updateDynamicVertexBuffer(bound, floats.subarray(start, start + length), offset),
  };
  const createRawTexture = engine.createRawTexture.bind(engine);
  engine.createRawTexture = (...given) => Object.assign(createRawTexture(...given), { isReady: true });
  const scene = new Scene(engine);
  new FreeCamera('eye', new Vector3(0, 1.6, 0), scene);
  return { scene, uploaded };
}

export function headlessSign(frame) {
  return new Sign(new Signage(headlessScene().scene, boxPainter), frame);
}

/** A sign that notes the box of each plate and of each label's capitals. Glows have no edge, and are left out. */
export function recordingSign(frame) {
  const ruler = headlessSign(frame);
  const [plates, labels] = [[], []];
  function text(style, text, x, y) {
    const whole = ruler.widthOf({ ...style, maxWidth: Infinity }, text);
    const width = Math.min(whole, style.maxWidth ?? Infinity);
    const middle = x + ({ left: 0.5, right: -0.5 }[style.align] ?? 0) * width;
    const cut = width < whole * SMALLEST_FIT;
    labels.push({ text, cut, x: middle, y, width, height: style.height * CAP_HEIGHT });
  }
  const sign = { frame, text, plate: (box) => plates.push(box), glow() {}, backdrop() {}, finish() {} };
  return { sign: { ...sign, widthOf: ruler.widthOf.bind(ruler) }, plates, labels };
}

export function overlapping(boxes) {
  const meet = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  return boxes.filter((box) => boxes.some((other) => other !== box && meet(box, other)));
}
