import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from './folders.ts';
import { writeStandInSite } from './server.ts';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
/** `minohall` as it is built, which starts in half the time that its source does. */
export const MINOHALL = [process.execPath, 'dist/server/cli/main.js'];

// A developer's own settings must never send a test to their database.
const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(MINOHALL_.*|PORT|REDIS_URL|DATABASE_URL)$/.test(name)),
);

/** Starts a program in a process group of its own, which is killed when the running test ends. */
export function launch([program, ...args], { env = {}, cwd = PROJECT } = {}) {
  const child = spawn(program, args, { cwd, env: { ...cleanEnvironment, ...env }, detached: true });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  let closed = false;
  const ended = once(child, 'close').then(([code]) => {
    closed = true;
    return { code, ...output };
  });
  const kill = (signal = 'SIGKILL') => {
    if (!closed) process.kill(-child.pid, signal);
    return ended;
  };
  onTestFinished(async () => void (await kill()));
  return { child, output, ended, kill };
}

/** Gives `{ code, stdout, stderr }`. */
export const runCli = (args, env = {}) => launch([...MINOHALL, ...args], { env }).ended;

/** Adds the `url` that a launched server prints. */
export async function untilOpen(server) {
  const url = await new Promise((resolve, reject) => {
    server.child.stdout.on('data', () => {
      const printed = /open at (\S+)[^]*Ctrl\+C/.exec(server.output.stdout);
      if (printed) resolve(printed[1]);
    });
    void server.ended.then(({ stderr }) => reject(new Error(`The server did not start:\n${stderr}`)));
  });
  return { ...server, url, port: Number(new URL(url).port) };
}

/** `minohall serve` as a real process on loopback, for the length of the running test. */
export async function startServerProcess({ args = [], env = {}, command = MINOHALL, ...given } = {}) {
  const folder = temporaryFolder();
  const {
    port = 0,
    bots = 0,
    data = join(folder, 'data'),
    site = writeStandInSite(join(folder, 'site')),
  } = given;
  const flags = Object.entries({ host: '127.0.0.1', port, bots, data, site });
  const serve = [
    ...command,
    'serve',
    ...flags.flatMap(([name, value]) => [`--${name}`, `${value}`]),
    ...args,
  ];
  return { ...(await untilOpen(launch(serve, { env }))), data };
}
