import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const CHILD = fileURLToPath(new URL('./server-child.ts', import.meta.url));

/** Runs `use` against a server in another process: the real one, or with `bare` the baseline. */
export async function withServerProcess({ bare = false, bots = 0 }, use) {
  // Lines of JSON, not Node's IPC: given that channel, Colyseus's PM2 monitor starts using it.
  const args = ['--import', 'tsx', '--expose-gc', CHILD, JSON.stringify({ bare, bots })];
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
    child.stdin.end();
    await exited;
  }
}
