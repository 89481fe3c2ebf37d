import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { FAR_PLANE, NEAR_PLANE } from '../geometry/clip-planes.ts';
import { fieldOfView, viewBetween, type Size, type View } from './view.ts';

/** Short, because a game may already be running at the far end. */
const FLIGHT_TIME = 350;

/** With no roll, parent or target. Babylon's own way to its view goes by a quaternion, a target and an inverse. */
class LevelCamera extends TargetCamera {
  override getViewMatrix(): Matrix {
    const { position, rotation } = this;
    const { x, y, z } = this._globalPosition.copyFrom(position);
    const sinYaw = Math.sin(rotation.y);
    const cosYaw = Math.cos(rotation.y);
    const sinPitch = Math.sin(rotation.x);
    const cosPitch = Math.cos(rotation.x);
    const ahead = x * sinYaw + z * cosYaw;
    // prettier-ignore
    Matrix.FromValuesToRef(
      cosYaw, sinYaw * sinPitch, sinYaw * cosPitch, 0,
      0, cosPitch, -sinPitch, 0,
      -sinYaw, cosYaw * sinPitch, cosYaw * cosPitch, 0,
      z * sinYaw - x * cosYaw, -ahead * sinPitch - y * cosPitch, y * sinPitch - ahead * cosPitch, 1,
      this._viewMatrix,
    );
    return this._viewMatrix;
  }
}

/** The flat screen's camera, which flies to a new view and then sticks to it. */
export class ScreenCamera {
  readonly camera: TargetCamera;
  /** In radians, from the middle of the window to its corners. */
  halfField = Math.PI / 2;
  private flight: { readonly from: View; start: number | null } | null = null;

  constructor(
    scene: Scene,
    public view: View,
  ) {
    this.camera = new LevelCamera('screen', Vector3.Zero(), scene);
    this.camera.minZ = NEAR_PLANE;
    this.camera.maxZ = FAR_PLANE;
    scene.activeCamera = this.camera;
  }

  get flying(): boolean {
    return this.flight !== null;
  }

  takeOff(): void {
    this.flight = { from: this.view, start: null };
  }

  land(): void {
    this.flight = null;
  }

  follow(goal: View, window: Size, now: number): void {
    const { flight, camera } = this;
    const left = flight ? 1 - (now - (flight.start ??= now)) / FLIGHT_TIME : 0;
    if (left <= 0) this.flight = null;
    this.view = flight && left > 0 ? viewBetween(flight.from, goal, 1 - left ** 3) : goal;
    const { x, y, z, yaw, pitch } = this.view;
    camera.position.set(x, y, z);
    camera.rotation.set(pitch, yaw, 0);
    camera.fov = this.view.field ?? fieldOfView(window);
    this.halfField = Math.atan(Math.tan(camera.fov / 2) * Math.sqrt(1 + (window.width / window.height) ** 2));
  }
}
