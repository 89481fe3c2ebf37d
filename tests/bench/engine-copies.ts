import { execFileSync } from 'node:child_process';
import { rmSync, mkdirSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FILES = ['engine', 'package.json'];

/** Inside the project, where it finds its packages. */
function load(name, archive) {
  const folder = `${ROOT}node_modules/.cache/minohall-engines/${name}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  return import(pathToFileURL(`${folder}/engine/index.ts`).href);
}

/** The engine as it was at a commit of this repository. */
export const engineAt = (commit) =>
  load(commit, execFileSync('git', ['archive', commit, ...FILES], { cwd: ROOT }));

/** Today's, loaded in the same way, so that what the compiler has learnt from other work tells on neither. */
export const engineNow = () => load('now', execFileSync('tar', ['-c', ...FILES], { cwd: ROOT }));
