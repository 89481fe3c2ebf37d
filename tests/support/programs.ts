import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The path of an outside program, from its setting or from PATH. A missing one gives null, for tests to skip,
 * and says how to get it; with CI=true it is a failure.
 */
export function findProgram({ names, setting, install, alsoIn = [] }) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...alsoIn];
  const candidates = process.env[setting]
    ? [process.env[setting]]
    : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  const advice = `${names[0]} was not found. Install it (${install}), or set ${setting} to its path.`;
  if (process.env.CI === 'true') throw new Error(advice);
  process.stderr.write(`Skipping tests: ${advice}\n`);
  return null;
}
