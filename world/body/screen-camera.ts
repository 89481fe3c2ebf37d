import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { FAR_PLANE, NEAR_PLANE } from '../geometry/clip-planes.ts';
import { fieldOfView, viewBetween, type Size, type View } from './view.ts';

/** Short, because a game may already be running at the far end. */
const FLIGHT_TIME = 350;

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
    this.camera = new TargetCamera('screen', Vector3.Zero(), scene);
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
