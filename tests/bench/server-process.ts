import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { limitsFor } from '../../server/http/limits.ts';

const CHILD = fileURLToPath(new URL('./server-child.ts', import.meta.url));

/**
 * Runs `use` against a server in another process: the real one, or with `bare` the baseline, or if that is
 * `'floor'` the floor. `heap` is in MB. One that `isKilled` gets no chance to shut down.
 */
export async function withServerProcess({ bare = false, heap = null, isKilled = false, ...given }, use) {
  // A benchmark's whole crowd comes from one address.
  const settings = { limits: limitsFor(1e6), ...given };
  // Lines of JSON, not Node's IPC: given that channel, Colyseus's PM2 monitor starts using it.
  const args = [
    '--import',
    'tsx',
    ...(heap ? [`--max-old-space-size=${heap}`] : []),
    CHILD,
    JSON.stringify({ bare, settings }),
  ];
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout);
  const exited = once(child, 'exit');
  const crashed = exited.then(([code]) => Promise.reject(new Error(`The server exited with code ${code}`)));
  const answer = async () => JSON.parse((await Promise.race([once(lines, 'line'), crashed]))[0]);

  /** One question at a time. */
  function ask(question, detail = null) {
    child.stdin.write(`${JSON.stringify([question, detail])}\n`);
    return answer();
  }

  try {
    return await Promise.race([use({ url: await answer(), ask }), crashed]);
  } finally {
    if (isKilled) child.kill('SIGKILL');
    else child.stdin.end();
    await exited;
  }
}
