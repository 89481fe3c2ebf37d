import { facing, yawOf } from '../../geometry/rotation.ts';
import type { Point, Spot } from '../../geometry/space.ts';
import { leftHanded } from '../rig.ts';

/** A headset may refuse a stored anchor until it has recognised the room. */
const RESTORE_TRIES = 15;

/** Has the headset hold a spot of the real room, in this session and in later ones. Any step may be refused. */
export class Anchor {
  private held: XRAnchor | null = null;
  /** Rises whenever the spot is given up, so that a late answer about it is not taken. */
  private serial = 0;
  private triesLeft = RESTORE_TRIES;
  private isRestoring = false;

  /** `name` is what an earlier session knew it by, and `onNamed` hears each later one. */
  constructor(
    private readonly session: XRSession,
    private readonly space: XRReferenceSpace,
    private name: string | null,
    private readonly onNamed: (name: string | null) => void,
  ) {
    void this.restore();
  }

  /** There is one that `find` may yet find. */
  get exists(): boolean {
    return this.held !== null || this.name !== null;
  }

  /** Null while the headset does not know. */
  find(frame: XRFrame): (Point & Spot) | null {
    const { held } = this;
    if (!held) void this.restore();
    const pose = held && frame.trackedAnchors?.has(held) && frame.getPose(held.anchorSpace, this.space);
    if (!pose) return null;
    const { position, rotation } = leftHanded(pose.transform);
    return { ...position, yaw: yawOf(rotation) };
  }

  /** A headset keeps only a few for each site, so all are given back, also those whose names were never stored. */
  release(): void {
    this.serial++;
    for (const name of new Set([this.name, ...(this.session.persistentAnchors ?? [])])) this.forget(name);
    this.held?.delete();
    this.held = null;
    if (this.name !== null) this.onNamed((this.name = null));
  }

  async set(frame: XRFrame, { x, y, z, yaw }: Point & Spot): Promise<void> {
    this.release();
    const { serial } = this;
    try {
      const pose = new XRRigidTransform({ x, y, z: -z, w: 1 }, facing(-yaw, 0));
      const anchor = await frame.createAnchor?.(pose, this.space);
      if (!anchor || serial !== this.serial) return anchor?.delete();
      this.held = anchor;
      const name = (await anchor.requestPersistentHandle?.()) ?? null;
      if (serial === this.serial) this.onNamed((this.name = name));
      else this.forget(name);
    } catch {
      // The stored site is all that there is, then.
    }
  }

  private async restore(): Promise<void> {
    const { name, serial } = this;
    if (name === null || this.isRestoring || this.triesLeft === 0) return;
    this.triesLeft--;
    this.isRestoring = true;
    const anchor = await this.session.restorePersistentAnchor?.(name).catch(() => null);
    this.isRestoring = false;
    if (anchor && serial === this.serial) this.held = anchor;
  }

  /** A Quest lists a blank name for each that it has deleted. */
  private forget(name: string | null): void {
    if (name) this.session.deletePersistentAnchor?.(name).catch(() => {});
  }
}
