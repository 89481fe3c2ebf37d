import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import '@babylonjs/core/Engines/Extensions/engine.multiview.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { WebXRLayers } from '@babylonjs/core/XR/features/WebXRLayers.js';
import { WebXRCamera } from '@babylonjs/core/XR/webXRCamera.js';
import { WebXRSessionManager } from '@babylonjs/core/XR/webXRSessionManager.js';
import { FAR_PLANE, NEAR_PLANE } from '../body/screen-camera.ts';
import { Pacing } from './pacing.ts';
import type { RigPlace } from './rig.ts';

/** Babylon makes textures of these names for each session, and never frees them. */
const SESSION_TARGETS = ['XR renderTargetTexture', 'multiview rtt'];

/** Babylon tells a layer's size by its former names, and without them makes new targets every frame. */
function restoreFormerSizeNames(): void {
  const { prototype } = Reflect.get(window, 'XRWebGLSubImage') as { prototype: object };
  for (const side of ['Width', 'Height']) {
    const current = Object.getOwnPropertyDescriptor(prototype, `colorTexture${side}`);
    if (current && !(`texture${side}` in prototype))
      Object.defineProperty(prototype, `texture${side}`, current);
  }
}

/** The scene in a headset: the session, its layer and its camera. One serves any number of sessions. */
export class Display {
  readonly manager: WebXRSessionManager;
  private readonly camera: WebXRCamera;
  /** The camera moves in the wearer's room, and this carries the room. */
  private readonly room: TransformNode;
  private readonly screenCamera: Camera | null;
  private layers: WebXRLayers | null = null;
  private pacing = new Pacing([]);
  private shown: RigPlace | null = null;

  constructor(private readonly scene: Scene) {
    this.screenCamera = scene.activeCamera;
    this.manager = new WebXRSessionManager(scene);
    this.room = new TransformNode('xr-room', scene);
    this.camera = Object.assign(new WebXRCamera('xr', scene, this.manager), {
      compensateOnFirstFrame: false,
      minZ: NEAR_PLANE,
      maxZ: FAR_PLANE,
      parent: this.room,
    });
    this.manager.onXRFrameObservable.add((frame) => this.onFrame(frame));
    this.manager.onXRSessionEnded.add(() => this.onEnded());
  }

  async start(): Promise<XRSession> {
    const { manager, camera } = this;
    const engine = this.scene.getEngine();
    await manager.initializeAsync();
    const layers = (this.layers ??= new WebXRLayers(manager, { preferMultiviewOnInit: true }));
    // Plain OVR_multiview2 cannot multisample, and a headset shows jagged edges more than it gains.
    const multiview = Boolean(engine.getCaps().oculusMultiview) && layers.isCompatible();
    // Babylon would take a pose left from the last session for a wish to be moved there.
    camera.position.setAll(0);
    camera.rotationQuaternion.set(0, 0, 0, 1);
    const session = await manager.initializeSessionAsync('immersive-vr', {
      requiredFeatures: ['local-floor'],
      optionalFeatures: multiview ? ['hand-tracking', 'layers'] : ['hand-tracking'],
    });
    try {
      const gl = engine.getRenderingCanvas()!.getContext('webgl2')!;
      await Promise.all([gl.makeXRCompatible(), manager.setReferenceSpaceTypeAsync('local-floor')]);
      if (multiview && layers.attach()) restoreFormerSizeNames();
      else manager.updateRenderState({ baseLayer: new XRWebGLLayer(session, gl) });
      manager.updateRenderState({ depthNear: NEAR_PLANE, depthFar: FAR_PLANE });
      this.pacing = new Pacing(session.supportedFrameRates ?? []);
      this.applyQuality();
      manager.runXRRenderLoop();
    } catch (error) {
      await manager.exitXRAsync();
      throw error;
    }
    return session;
  }

  carry(place: RigPlace): void {
    if (place === this.shown) return;
    const { room } = this;
    this.shown = place;
    room.position.set(place.x, place.y, place.z);
    room.rotation.y = place.yaw;
    room.scaling.setAll(place.scale);
    room.computeWorldMatrix(true);
  }

  dispose(): void {
    this.manager.dispose();
    this.room.dispose();
  }

  private onFrame(frame: XRFrame): void {
    const { camera, manager } = this;
    this.scene.activeCamera = camera;
    // The system slows frames on purpose while its own menu shows.
    if (frame.session.visibilityState !== 'visible' || !this.pacing.countFrame(manager.currentTimestamp))
      return;
    this.applyQuality();
    for (const view of frame.getViewerPose(manager.referenceSpace)?.views ?? [])
      view.requestViewportScale?.(this.pacing.quality.viewportScale);
  }

  private applyQuality(): void {
    const { frameRate, foveation } = this.pacing.quality;
    this.manager.fixedFoveation = foveation;
    // A headset that refuses keeps the rate that it has.
    if (frameRate) this.manager.updateTargetFrameRate(frameRate).catch(() => {});
  }

  private onEnded(): void {
    this.scene.activeCamera = this.screenCamera;
    if (this.layers?.attached) this.layers.detach();
    for (const camera of [this.camera, ...this.camera.rigCameras]) camera.outputRenderTarget = null;
    for (const target of this.scene.textures.filter(({ name }) => SESSION_TARGETS.includes(name)))
      target.dispose();
  }
}
