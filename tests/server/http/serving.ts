import { expect, onTestFinished } from 'vitest';
import { startTestServer } from '../../support/server.ts';

/** A test server for the length of the running test. */
export async function serving(overrides = {}) {
  const server = await startTestServer(overrides);
  onTestFinished(server.stop);
  return server;
}

export const refusal = (status, error, message = /./) => ({
  status,
  json: { error, message: expect.stringMatching(message) },
});
