// `npm run build`, which also runs on install and before `npm start`. It does nothing if dist/ is exactly what
// it last made from these same sources. It is not part of the package.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const SOURCES = [
  'engine',
  'server',
  'world',
  'assets',
  'bundling',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'webpack.config.ts',
];
const STEPS = ['tsc -p tsconfig.build.json', 'webpack --mode production'];
const STAMP = 'node_modules/.cache/minohall-build';

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** By content, since git gives files the time of the checkout. */
function fingerprint(paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

const sources = fingerprint(SOURCES);
const stamp = (): string => `${sources} ${fingerprint(['dist'])}`;

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp()) {
  // Standard output stays empty, for `npm pack --json`.
  console.error('Building Minohall...');
  rmSync('dist', { recursive: true, force: true });
  for (const step of STEPS) {
    if (spawnSync(step, { shell: true, stdio: ['ignore', 2, 2] }).status === 0) continue;
    console.error(`"${step}" failed. If the dependencies have changed, run "npm ci".`);
    process.exit(1);
  }
  chmodSync('dist/server/cli/main.js', 0o755);
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}
