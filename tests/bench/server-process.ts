import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Runs `use` against a server in another process: the real one, or with `bare` the baseline. */
export async function withServerProcess({ bare = false, bots = 0 }, use) {
  const execArgv = ['--import', 'tsx', '--expose-gc'];
  const child = fork(new URL('./server-child.ts', import.meta.url), [JSON.stringify({ bare, bots })], {
    execArgv,
  });
  const exited = once(child, 'exit');
  const crashed = exited.then(([code]) => Promise.reject(new Error(`The server exited with code ${code}`)));
  let take;
  // Libraries in the child use this channel too.
  child.on('message', (message) => message?.answer !== undefined && take(message.answer));
  const answer = () => Promise.race([new Promise((resolve) => (take = resolve)), crashed]);
  try {
    const url = await answer();
    /** One question at a time. */
    const ask = (question, detail = undefined) => (child.send([question, detail]), answer());
    return await Promise.race([use({ url, ask }), crashed]);
  } finally {
    if (child.connected) child.disconnect();
    await exited;
  }
}
