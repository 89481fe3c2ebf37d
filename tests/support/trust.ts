import tls from 'node:tls';
import { onTestFinished, vi } from 'vitest';

/** Every TLS client in this process checks certificates against `ca`, for the length of the running test. */
export function trust(ca) {
  const { connect } = tls;
  const spy = vi.spyOn(tls, 'connect').mockImplementation((options) => connect({ ...options, ca }));
  onTestFinished(() => spy.mockRestore());
}
