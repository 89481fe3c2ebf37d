import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Removed when the running test ends, after whatever the test starts later has been stopped. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'minohall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
