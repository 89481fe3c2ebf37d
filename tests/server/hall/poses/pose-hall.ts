import { Courier } from '../../../../server/hall/room/courier.ts';
import { BATCH } from '../../../../server/hall/room/outbox.ts';
import { packPose } from '../../../../server/protocol/pose.ts';
import { Poses } from '../../../../world/net/poses.ts';
import { FakeHall } from '../fake-hall.ts';

/** A headset's wearer whose hands are `swing` metres ahead and behind. */
export function wearer(x, z, { yaw = 0, swing = 0 } = {}) {
  const rotation = { x: 0, y: Math.sin(yaw / 2), z: 0, w: Math.cos(yaw / 2) };
  const part = (right, y, ahead) => ({ position: { x: x + right, y, z: z + ahead }, rotation });
  return packPose({ head: part(0, 1.6, 0), left: part(-0.25, 1.1, swing), right: part(0.25, 1.1, -swing) });
}

/** Stands in for a socket, and counts what it is sent. */
class FakeOutbox {
  bytes = 0;
  /** Hall times. */
  writes = [];
  held = 0;
  isStuck = false;
  /** Given each batch, if anybody reads them. */
  onBatch = null;

  constructor(now) {
    this.now = now;
  }

  get isHolding() {
    return this.held > 0;
  }

  isBackedUp() {
    return this.isStuck;
  }

  flush(length) {
    if (length + this.held > 0) this.writes.push(this.now());
    // With the two bytes that say what each is.
    this.bytes += this.held + (length && 2 + length);
    this.held = 0;
    if (length) this.onBatch?.(new Uint8Array(BATCH.buffer, BATCH.byteOffset, length).slice());
  }
}

/** A fake hall with the real courier. Each visitor has an `outbox`, and one who `listens` has a page's `poses`. */
export class PoseHall extends FakeHall {
  courier = new Courier(this.hall);
  /** Gives the length of each tick's patch. */
  encode = () => 0;

  enter(pose, { listens = false, ...options } = {}) {
    const visitor = Object.assign(this.outsider(options), { pose, listens });
    this.visitors.push(visitor);
    return this.reconnect(visitor);
  }

  reconnect(visitor) {
    this.courier.end(visitor.stop);
    this.connect(visitor);
    const [outbox, poses] = [new FakeOutbox(() => this.now), new Poses()];
    if (visitor.listens) outbox.onBatch = (batch) => poses.read(batch, this.now);
    return Object.assign(visitor, {
      outbox,
      poses,
      stop: this.courier.begin(visitor.person, outbox, this.now),
    });
  }

  /** `each` is called before each tick. */
  run(ms, each = () => {}) {
    for (const end = this.now + ms; this.now < end;) {
      each();
      this.pass(50);
      this.courier.noteChanges();
      const patch = this.encode();
      if (patch) for (const { outbox } of this.visitors) outbox.held += patch;
      this.courier.deliver(this.now);
    }
  }

  /** For `run`: each of them sends ten poses a second, half of them in each tick. */
  moving(visitors, poseOf) {
    return () =>
      visitors.forEach((visitor, index) => {
        const step = this.now / 100 + (index % 2) / 2;
        if (Number.isInteger(step)) visitor.send('pose', (visitor.pose = poseOf(index, step)));
      });
  }
}
