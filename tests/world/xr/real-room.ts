import { vi } from 'vitest';
import { facing } from '../../../world/geometry/rotation.ts';

const poseAt = ({ x, y, z, yaw = 0, pitch = 0 }) => ({
  transform: { position: { x, y, z: -z }, orientation: facing(-yaw, pitch) },
});

/** As much of a passthrough session as a `Room` asks for. Its points are left-handed. `anchors` outlasts it. */
export function passthroughSession({ anchors = null, hit = null } = {}) {
  vi.stubGlobal('XRRigidTransform', function (position, orientation) {
    Object.assign(this, { position, orientation });
  });
  const session = Object.assign(new EventTarget(), { inputSources: [{}], visibilityState: 'visible' });
  const space = new EventTarget();
  const frame = { getPose: (transform) => ({ transform }), trackedAnchors: { has: () => true } };
  const tests = new Set();
  if (hit) {
    frame.getHitTestResults = () => [{ getPose: () => poseAt(hit) }];
    session.requestHitTestSource = async () => {
      const test = { cancel: () => tests.delete(test) };
      return tests.add(test) && test;
    };
  }
  if (anchors) {
    frame.createAnchor = async (anchorSpace) => {
      const [name, anchor] = [crypto.randomUUID(), { anchorSpace, delete() {} }];
      return Object.assign(anchor, {
        requestPersistentHandle: async () => anchors.set(name, anchor) && name,
      });
    };
    Object.defineProperty(session, 'persistentAnchors', { get: () => [...anchors.keys()] });
    session.restorePersistentAnchor = async (name) =>
      anchors.get(name) ?? Promise.reject(new Error('Unknown'));
    session.deletePersistentAnchor = async (name) => void anchors.delete(name);
  }
  const reset = (origin) =>
    space.dispatchEvent(Object.assign(new Event('reset'), { transform: origin && poseAt(origin).transform }));
  return { session, space, frame, tests, reset, poseAt, scatter: [0.5, 0] };
}
