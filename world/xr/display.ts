import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { WebXRCamera } from '@babylonjs/core/XR/webXRCamera.js';
import { WebXRTrackingState } from '@babylonjs/core/XR/webXRTypes.js';
import { FAR_PLANE, NEAR_PLANE } from '../geometry/clip-planes.ts';
import { t } from '../text/translate.ts';
import { compatibleContext } from './compatible-context.ts';
import type { LayerTarget } from './layer-target.ts';
import { MultiviewTarget, offersMultiview } from './multiview-target.ts';
import { Pacing } from './pacing.ts';
import type { RigPlace } from '../geometry/viewpoint.ts';
import { SessionManager } from './session-manager.ts';
import { TwoPassTarget } from './two-pass-target.ts';

const ROOM_FEATURES = ['hit-test', 'anchors'];
const CLEAR = new Color4(0, 0, 0, 0);

function targetFor(scene: Scene, session: XRSession, gl: WebGL2RenderingContext): LayerTarget {
  if (offersMultiview(scene.getEngine()) && session.enabledFeatures?.includes('layers') !== false) {
    try {
      return new MultiviewTarget(scene, session, gl);
    } catch {
      // Before Chromium 111, trying is the only way to learn that a feature was refused.
    }
  }
  return new TwoPassTarget(scene, session, gl);
}

/** The scene in a headset: the session, its layer and its camera. One serves any number of sessions. */
export class Display {
  readonly manager: SessionManager;
  private readonly camera: WebXRCamera;
  /** The camera moves in the wearer's room, and this carries the room. */
  private readonly room: TransformNode;
  private readonly screenCamera: Camera | null;
  private readonly backdrop: Color4;
  private pacing = new Pacing([]);
  private shown: RigPlace | null = null;

  constructor(private readonly scene: Scene) {
    this.screenCamera = scene.activeCamera;
    this.backdrop = scene.clearColor;
    this.manager = new SessionManager(scene);
    this.room = new TransformNode('xr-room', scene);
    this.camera = Object.assign(new WebXRCamera('xr', scene, this.manager), {
      compensateOnFirstFrame: false,
      minZ: NEAR_PLANE,
      maxZ: FAR_PLANE,
      parent: this.room,
    });
    this.manager.onXRFrameObservable.add((frame) => this.onFrame(frame));
    this.manager.onXRSessionEnded.add(() => this.onEnded());
    scene.getEngine().onContextLostObservable.add(() => this.onContextLost());
  }

  /** The head in this frame, which the camera has asked for already. */
  get viewer(): XRViewerPose | undefined {
    return this.camera._lastXRViewerPose;
  }

  async start(isPassthrough: boolean): Promise<XRSession> {
    const { manager, camera, scene } = this;
    const engine = scene.getEngine();
    await manager.initializeAsync();
    // Babylon would take a pose left from the last session for a wish to be moved there.
    camera.position.setAll(0);
    camera.rotationQuaternion.set(0, 0, 0, 1);
    const session = await manager.initializeSessionAsync(isPassthrough ? 'immersive-ar' : 'immersive-vr', {
      requiredFeatures: ['local-floor'],
      optionalFeatures: [
        'hand-tracking',
        ...(offersMultiview(engine) ? ['layers'] : []),
        ...(isPassthrough ? ROOM_FEATURES : []),
      ],
    });
    try {
      // A tablet that passes for a computer has only taps on its screen to play by.
      if ('interactionMode' in session && session.interactionMode === 'screen-space' && isPassthrough)
        throw new Error(t('room.needsHeadset'));
      const [gl, floor] = await Promise.all([
        compatibleContext(engine, session),
        session.requestReferenceSpace('local-floor'),
      ]);
      manager.referenceSpace = manager.baseReferenceSpace = floor;
      manager.target = targetFor(scene, session, gl);
      session.updateRenderState({ depthNear: NEAR_PLANE, depthFar: FAR_PLANE });
      this.pacing = new Pacing(session.supportedFrameRates ?? []);
      this.applyQuality();
      if (isPassthrough) scene.clearColor = CLEAR;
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

  private onFrame(frame: XRFrame): void {
    const { camera, manager } = this;
    this.scene.activeCamera = camera;
    // With no pose there is no image to draw to, and the compositor holds the last picture steady.
    camera._skipRendering = !manager.target || camera.trackingState === WebXRTrackingState.NOT_TRACKING;
    // The system slows frames on purpose while its own menu shows.
    if (frame.session.visibilityState === 'visible' && this.pacing.countFrame(manager.currentTimestamp))
      this.applyQuality();
  }

  private applyQuality(): void {
    const { manager } = this;
    const { frameRate, foveation, viewportScale } = this.pacing.quality;
    manager.viewportScale = viewportScale;
    if (manager.target) manager.target.layer.fixedFoveation = foveation;
    // A headset that refuses keeps the rate that it has.
    if (frameRate) manager.updateTargetFrameRate(frameRate).catch(() => {});
  }

  /** A layer does not outlive its context, so the headset would stay dark. */
  private onContextLost(): void {
    if (!this.manager.target) return;
    this.dropTarget();
    void this.manager.exitXRAsync();
  }

  private onEnded(): void {
    const engine = this.scene.getEngine();
    // Babylon starts the window's loop again even if the session never stopped it, and two would run.
    if (!engine.customAnimationFrameRequester) cancelAnimationFrame(engine._frameHandler);
    this.scene.activeCamera = this.screenCamera;
    this.scene.clearColor = this.backdrop;
    this.dropTarget();
  }

  private dropTarget(): void {
    for (const camera of [this.camera, ...this.camera.rigCameras]) camera.outputRenderTarget = null;
    this.manager.target?.dispose();
    this.manager.target = null;
  }
}
