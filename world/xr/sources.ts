import type { Point } from '../geometry/space.ts';
import type { Reading } from './reading.ts';
import { AHEAD, rotated } from '../geometry/rotation.ts';
import { along, leftHanded, type Rig } from './rig.ts';

/** It follows a turn of the wrist, but unlike a fingertip it stays put as the pinch opens and closes. */
const INDEX_KNUCKLE = 6;
const ARM_LENGTH = 0.5;
const JOINTS = 25;
/** The floats of a matrix, and where its translation begins. */
const [MATRIX, TRANSLATION] = [16, 12];
const matrices = new Float32Array(JOINTS * MATRIX);

interface Tracked {
  readonly id: string;
  readonly kind: Reading['kind'];
  pinching: boolean;
  /** A pinch that ends without `select` was cancelled. */
  selected: boolean;
  /** Which point a pinch follows. Changing to another on the way would look like a pull. */
  follows: 'knuckle' | 'palm' | 'arm' | null;
}

/**
 * Neither `hand` nor `gamepad` tells. A hand has a gamepad, and no joints if tracking was refused;
 * a controller that senses fingers has joints.
 */
function kindOf({ hand, gamepad, profiles, targetRayMode }: XRInputSource): Reading['kind'] {
  if (targetRayMode !== 'tracked-pointer') return 'gaze';
  const isHand = profiles.length > 0 ? profiles.some((profile) => /\bhand\b/.test(profile)) : Boolean(hand);
  return !isHand && gamepad && gamepad.axes.length >= 2 ? 'controller' : 'hand';
}

/** Reads a session's input sources. */
export class Sources {
  private tracked = new WeakMap<XRInputSource, Tracked>();
  private count = 0;
  /** A whole pinch may fit between two frames, and its source be gone by the second. */
  private edges: { source: XRInputSource; pinching: boolean; cancelled: boolean; seen: Reading | null }[] =
    [];

  constructor(
    private readonly session: XRSession,
    private readonly space: XRReferenceSpace,
    private readonly rig: Rig,
  ) {
    session.addEventListener('selectstart', (event) => this.notePinch(event, true));
    session.addEventListener('select', ({ inputSource }) => (this.track(inputSource).selected = true));
    session.addEventListener('selectend', (event) => this.notePinch(event, false));
  }

  /** Each pinch and release since the last frame, in order, and then every source as it is now. */
  read(frame: XRFrame): { edges: Reading[]; current: Reading[] } {
    const present = [...this.session.inputSources];
    const edges = this.edges.flatMap(({ source, pinching, cancelled, seen }) => {
      if (seen) return [{ ...seen, cancelled }];
      // A hand that has left the cameras' view ends its pinch too, which is not letting go.
      return present.includes(source) ? [{ ...this.readSource(source, frame), pinching, cancelled }] : [];
    });
    this.edges = [];
    return { edges, current: present.map((source) => this.readSource(source, frame)) };
  }

  readonly idOf = (source: XRInputSource): string => this.track(source).id;

  /** From here on every source counts as new. */
  forget(): void {
    this.tracked = new WeakMap();
    this.edges = [];
  }

  private notePinch({ inputSource: source, frame }: XRInputSourceEvent, pinching: boolean): void {
    const tracked = this.track(source);
    if (tracked.kind === 'controller') return;
    const cancelled = !pinching && !tracked.selected;
    tracked.pinching = pinching;
    if (pinching) tracked.follows = null;
    else tracked.selected = false;
    const seen = tracked.kind === 'gaze' ? this.readSource(source, frame) : null;
    this.edges.push({ source, pinching, cancelled, seen });
  }

  private track(source: XRInputSource): Tracked {
    const kind = kindOf(source);
    const known = this.tracked.get(source);
    if (known?.kind === kind) return known;
    const tracked = { id: `xr${++this.count}`, kind, pinching: false, selected: false, follows: null };
    this.tracked.set(source, tracked);
    return tracked;
  }

  private readSource(source: XRInputSource, frame: XRFrame): Reading {
    const { rig, space } = this;
    const tracked = this.track(source);
    const { id, kind, pinching } = tracked;
    const rayPose = frame.getPose(source.targetRaySpace, space);
    const aim = rayPose && rig.inHall(leftHanded(rayPose.transform));
    const ray = aim ? { origin: aim.position, direction: rotated(aim.rotation, AHEAD) } : null;
    const palm = source.gripSpace && this.pointOf(frame.getPose(source.gripSpace, space));
    const joints = kind === 'hand' && source.hand ? this.jointsOf(source.hand, frame) : [];
    const knuckle = joints[INDEX_KNUCKLE];
    if (!pinching || !tracked.follows) tracked.follows = knuckle ? 'knuckle' : palm ? 'palm' : 'arm';
    const arm = ray && along(ray.origin, ray.direction, ARM_LENGTH);
    return {
      id,
      kind,
      pinching,
      side: source.handedness,
      profiles: source.profiles,
      ray,
      grip: aim && palm ? { position: palm, rotation: aim.rotation } : null,
      handle: { knuckle, palm, arm }[tracked.follows] ?? null,
      controller: kind === 'controller' ? source.gamepad! : null,
      joints,
    };
  }

  /** In one call where the browser has it, since a pose for each joint is four objects for it to make. */
  private jointsOf(hand: XRHand, frame: XRFrame): Point[] {
    const spaces = [...hand.values()];
    if (!frame.fillPoses)
      return spaces.flatMap((joint) => this.pointOf(frame.getJointPose?.(joint, this.space)) ?? []);
    if (!frame.fillPoses(spaces, this.space, matrices)) return [];
    return spaces.map((_, joint) => {
      const at = MATRIX * joint + TRANSLATION;
      return this.rig.pointInHall({ x: matrices[at], y: matrices[at + 1], z: -matrices[at + 2] });
    });
  }

  private pointOf(pose: XRPose | null | undefined): Point | null {
    if (!pose) return null;
    const { x, y, z } = pose.transform.position;
    return this.rig.pointInHall({ x, y, z: -z });
  }
}
