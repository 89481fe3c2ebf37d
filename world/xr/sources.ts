import type { Point } from '../hall/layout.ts';
import type { Reading } from './reading.ts';
import { AHEAD, along, leftHanded, rotated, type Rig } from './rig.ts';

/** It follows a turn of the wrist, but unlike a fingertip it stays put as the pinch opens and closes. */
const INDEX_KNUCKLE = 6;
const ARM_LENGTH = 0.5;

interface Tracked {
  readonly id: string;
  pinching: boolean;
}

function kindOf({ hand, gamepad, targetRayMode }: XRInputSource): Reading['kind'] {
  if (targetRayMode !== 'tracked-pointer') return 'gaze';
  return hand || !gamepad ? 'hand' : 'controller';
}

/** Reads a session's input sources. */
export class Sources {
  private tracked = new WeakMap<XRInputSource, Tracked>();
  private count = 0;
  /** A whole pinch may fit between two frames, and its source be gone by the second. */
  private edges: { source: XRInputSource; reading: Reading }[] = [];

  constructor(
    private readonly session: XRSession,
    private readonly space: XRReferenceSpace,
    private readonly rig: Rig,
  ) {
    session.addEventListener('selectstart', (event) => this.notePinch(event, true));
    session.addEventListener('selectend', (event) => this.notePinch(event, false));
  }

  /** Each pinch and release since the last frame, in order, and then every source as it is now. */
  read(frame: XRFrame): { edges: Reading[]; current: Reading[] } {
    const present = [...this.session.inputSources];
    const edges = this.edges.flatMap(({ source, reading }) => {
      if (reading.kind === 'gaze') return [reading];
      // A hand that has left the cameras' view ends its pinch too, which is not letting go.
      return present.includes(source)
        ? [{ ...this.readSource(source, frame), pinching: reading.pinching }]
        : [];
    });
    this.edges = [];
    return { edges, current: present.map((source) => this.readSource(source, frame)) };
  }

  /** From here on every source counts as new. */
  forget(): void {
    this.tracked = new WeakMap();
    this.edges = [];
  }

  private notePinch({ inputSource: source, frame }: XRInputSourceEvent, pinching: boolean): void {
    if (kindOf(source) === 'controller') return;
    this.track(source).pinching = pinching;
    this.edges.push({ source, reading: this.readSource(source, frame) });
  }

  private track(source: XRInputSource): Tracked {
    const tracked = this.tracked.get(source) ?? { id: `xr${++this.count}`, pinching: false };
    this.tracked.set(source, tracked);
    return tracked;
  }

  private readSource(source: XRInputSource, frame: XRFrame): Reading {
    const { rig, space } = this;
    const kind = kindOf(source);
    const rayPose = frame.getPose(source.targetRaySpace, space);
    const aim = rayPose && rig.inHall(leftHanded(rayPose.transform));
    const ray = aim ? { origin: aim.position, direction: rotated(aim.rotation, AHEAD) } : null;
    const palm = source.gripSpace && this.pointOf(frame.getPose(source.gripSpace, space));
    const joints: Point[] = [];
    for (const joint of source.hand?.values() ?? []) {
      const point = this.pointOf(frame.getJointPose?.(joint, space));
      if (point) joints.push(point);
    }
    return {
      ...this.track(source),
      kind,
      side: source.handedness,
      ray,
      grip: aim && palm ? { position: palm, rotation: aim.rotation } : null,
      handle: joints[INDEX_KNUCKLE] ?? palm ?? (ray && along(ray.origin, ray.direction, ARM_LENGTH)),
      controller: kind === 'controller' ? source.gamepad! : null,
      joints,
    };
  }

  private pointOf(pose: XRPose | null | undefined): Point | null {
    if (!pose) return null;
    const { x, y, z } = pose.transform.position;
    return this.rig.pointInHall({ x, y, z: -z });
  }
}
