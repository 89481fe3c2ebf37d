import type { Built, ModelName } from '../models/built.ts';

/** Builds a model on a thread of its own, which ends with it. */
export function buildInWorker(name: ModelName): Promise<Built> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(
      new URL(/* webpackChunkName: "realms" */ '../models/worker.ts', import.meta.url),
      { name: 'realms' },
    );
    worker.onmessage = ({ data }: MessageEvent<Built>) => {
      worker.terminate();
      resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(event.message ?? 'its code did not come'));
    };
    worker.postMessage(name);
  });
}
