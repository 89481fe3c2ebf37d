import { rotated } from '../../geometry/rotation.ts';
import type { Point } from '../../geometry/space.ts';
import { leftHanded } from '../rig.ts';

const UP: Point = { x: 0, y: 1, z: 0 };
/** The rise of a surface's normal, below which nothing would stand on it. */
const LEVEL = 0.85;

/** Asks the headset where each ray meets the real room. Where hit tests are refused, it finds nothing. */
export class Surfaces {
  /** By the id of each source's readings. */
  readonly found = new Map<string, Point>();
  /** Null while one is awaited, and if it is refused. */
  private readonly tests = new Map<XRInputSource, XRHitTestSource | null>();

  constructor(
    private readonly session: XRSession,
    private readonly space: XRReferenceSpace,
    private readonly idOf: (source: XRInputSource) => string,
  ) {}

  update(frame: XRFrame): void {
    const { session, tests, found } = this;
    const { inputSources } = session;
    found.clear();
    for (const source of tests.keys())
      if (!Array.prototype.includes.call(inputSources, source)) this.drop(source);
    for (const source of inputSources) {
      if (!tests.has(source)) void this.ask(source);
      const test = tests.get(source);
      const pose = test && frame.getHitTestResults(test)[0]?.getPose(this.space);
      const hit = pose && leftHanded(pose.transform);
      if (hit && rotated(hit.rotation, UP).y > LEVEL) found.set(this.idOf(source), hit.position);
    }
  }

  /** They cost the headset something in every frame. */
  stop(): void {
    if (this.tests.size === 0) return;
    for (const source of this.tests.keys()) this.drop(source);
    this.found.clear();
  }

  private async ask(source: XRInputSource): Promise<void> {
    const { tests } = this;
    tests.set(source, null);
    const test = await this.session
      .requestHitTestSource?.({ space: source.targetRaySpace })
      .catch(() => null);
    if (test && tests.get(source) === null) tests.set(source, test);
    else test?.cancel();
  }

  private drop(source: XRInputSource): void {
    this.tests.get(source)?.cancel();
    this.tests.delete(source);
  }
}
