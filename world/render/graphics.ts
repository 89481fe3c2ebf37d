import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { ADDRESS } from '../page/address.ts';
import { Resolution } from './resolution.ts';

/** Denser screens gain nothing that the eye can see for the pixels. */
const MOST_PIXEL_RATIO = 2;

/** A browser's own WebXR draws to a layer that has alpha. One that is a script shows the room through the canvas. */
const isXrScripted = (): boolean => !/\[native code\]|undefined$/.test(String(navigator.xr?.requestSession));

/** The canvas, its engine and the scene. */
export class Graphics {
  readonly engine: Engine;
  readonly scene: Scene;
  /** Of the last frame, for one eye. */
  drawCalls = 0;
  triangles = 0;
  private readonly resolution = new Resolution();

  constructor(readonly canvas: HTMLCanvasElement) {
    Logger.LogLevels = Logger.ErrorLogLevel | Logger.WarningLogLevel;
    this.engine = new Engine(canvas, true, {
      powerPreference: 'high-performance',
      stencil: false,
      alpha: ADDRESS.transparent || isXrScripted(),
    });
    this.scene = new Scene(this.engine);
    this.scene.clearColor = ADDRESS.transparent ? new Color4(0, 0, 0, 0) : new Color4(0.05, 0.04, 0.15, 1);
    // Pointers are the body's business; Babylon would pick through every mesh at each move.
    this.scene.detachControl();
    this.scene.skipFrustumClipping = true;
    new ResizeObserver(() => this.engine.resize()).observe(canvas);
  }

  get scale(): number {
    return ADDRESS.resolution ?? this.resolution.scale;
  }

  /** For a flat screen; a headset paces itself. */
  adapt(frameInterval: number): void {
    this.resolution.countFrame(frameInterval);
    const level = 1 / (this.scale * Math.min(MOST_PIXEL_RATIO, devicePixelRatio));
    if (level !== this.engine.getHardwareScalingLevel()) this.engine.setHardwareScalingLevel(level);
  }

  draw(): void {
    const { engine, scene } = this;
    engine._drawCalls.fetchNewFrame();
    scene.render();
    const camera = scene.activeCamera!;
    const passes = camera._renderingMultiview ? 1 : Math.max(1, camera.rigCameras.length);
    this.drawCalls = Math.ceil(engine._drawCalls.current / passes);
    this.triangles = scene.getActiveIndices() / 3 / passes;
  }
}
