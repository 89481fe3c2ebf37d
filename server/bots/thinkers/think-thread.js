// The bots' brain, on a thread of its own. This file is JavaScript because Node starts it directly, also when the
// rest runs from source; the brain is then read through tsx, which a worker does not inherit.
import { platform, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';

if (workerData.isFromSource) (await import('tsx/esm/api')).register();
const { think } = await import('../../../engine/brain/think.ts');

try {
  // Only Linux gives a thread a priority of its own. Where cores are short, the halls then go first.
  if (platform() === 'linux') setPriority(5);
} catch {
  // The process is at a lower one already.
}

parentPort?.on('message', ({ position, level, seed, effort }) =>
  parentPort?.postMessage(think(position, level, { seed, effort })),
);
