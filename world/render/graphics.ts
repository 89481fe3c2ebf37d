import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { ADDRESS } from '../page/address.ts';
import { DrawList } from './draw-list.ts';
import type { Vantage } from './program.ts';
import { Engine } from './engine.ts';
import { Resolution } from './resolution.ts';

/** Denser screens gain nothing that the eye can see for the pixels. */
const MOST_PIXEL_RATIO = 2;
const FRAMES_A_FITTING = 16;

/** A browser's own WebXR draws to a layer that has alpha. One that is a script shows the room through the canvas. */
const isXrScripted = (): boolean => !/\[native code\]|undefined$/.test(String(navigator.xr?.requestSession));

/** The canvas, its engine and the scene. */
export class Graphics {
  readonly engine: Engine;
  readonly scene: Scene;
  private readonly list: DrawList;
  private readonly vantage: Vantage = {
    pass: 0,
    viewProjection: new Float32Array(16),
    viewProjectionR: new Float32Array(16),
    position: { name: 'cameraPosition', width: 3, numbers: new Float32Array(3), vector: null },
  };
  private fittedScale = 0;
  private frames = 0;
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
    // `Stats` and `Resolution` time the frames themselves.
    this.engine.performanceMonitor.disable();
    this.list = new DrawList(this.scene);
    new ResizeObserver(() => this.engine.resize()).observe(canvas);
  }

  /** Of the last frame, for one eye. */
  get drawCalls(): number {
    return this.list.calls;
  }

  get triangles(): number {
    return this.list.triangles;
  }

  get scale(): number {
    return ADDRESS.resolution ?? this.resolution.scale;
  }

  /** For a flat screen; a headset paces itself. */
  adapt(frameInterval: number): void {
    this.resolution.countFrame(frameInterval);
    // Even to read the pixel ratio is slow, and it changes only with the zoom or the screen.
    if (this.scale === this.fittedScale && ++this.frames % FRAMES_A_FITTING > 0) return;
    this.fittedScale = this.scale;
    const level = 1 / (this.scale * Math.min(MOST_PIXEL_RATIO, devicePixelRatio));
    if (level !== this.engine.getHardwareScalingLevel()) this.engine.setHardwareScalingLevel(level);
  }

  /** In place of `scene.render`. */
  draw(): void {
    const { scene } = this;
    const camera = scene.activeCamera!;
    scene.onBeforeRenderObservable.notifyObservers(scene);
    if (!camera._skipRendering) this.drawFor(camera);
    scene.onAfterRenderObservable.notifyObservers(scene);
  }

  private drawFor(camera: Camera): void {
    const { engine, scene, vantage } = this;
    const eyes = camera.rigCameras;
    const isOnePass = eyes.length === 0 || camera._renderingMultiview;
    const target = (isOnePass ? camera : eyes[0]).outputRenderTarget;
    this.list.select();
    target?._bindFrameBuffer();
    engine.currentRenderPassId = target?.renderPassId ?? camera.renderPassId;
    engine.clear(scene.clearColor, true, true, true);
    if (camera._renderingMultiview) {
      // It is this that brings the head's own position up to date.
      camera.getViewMatrix();
      this.project(eyes[1], vantage.viewProjectionR);
    }
    if (isOnePass) this.drawPass(camera, eyes[0] ?? camera);
    else for (const eye of eyes) this.drawPass(eye, eye);
    if (target) engine.restoreDefaultFramebuffer();
  }

  /** In multiview, `camera` is the head and `eye` its left eye. */
  private drawPass(camera: Camera, eye: Camera): void {
    const { vantage } = this;
    this.project(eye, vantage.viewProjection);
    vantage.position.vector = camera.globalPosition;
    vantage.pass++;
    this.engine.setViewport(camera.viewport);
    this.list.draw(vantage);
  }

  private project(eye: Camera, into: Float32Array): void {
    const matrix = this.scene.getTransformMatrix();
    into.set(eye.getViewMatrix().multiplyToRef(eye.getProjectionMatrix(), matrix).asArray());
  }
}
