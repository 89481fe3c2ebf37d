import { Worker } from 'node:worker_threads';
import type { BotLevel } from '../../../engine/brain/ladder.ts';
import type { Move, Position } from '../../../engine/position.ts';

export interface Question {
  readonly position: Position;
  readonly level: BotLevel;
  readonly seed: number;
  readonly effort: number;
}

export interface Thinker {
  /** One at a time. After a rejection it is of no more use. */
  think(question: Question): Promise<readonly Move[]>;
  close(): Promise<unknown>;
}

/** Hundreds of times the dearest thought, and room for a thread to start on a busy machine. */
const STUCK_AFTER = 20_000;
const THREAD = new URL('think-thread.js', import.meta.url);

/** A worker thread, which keeps no process alive. */
export function newThinker(file: URL = THREAD, stuckAfter = STUCK_AFTER): Thinker {
  const worker = new Worker(file, {
    workerData: { isFromSource: import.meta.url.endsWith('.ts') },
    execArgv: [],
  });
  let fault: Error | null = null;
  let waiting: { resolve(moves: readonly Move[]): void; reject(error: Error): void } | null = null;
  function fail(error: Error): void {
    fault ??= error;
    waiting?.reject(fault);
  }
  worker
    .on('message', (moves: Move[]) => waiting?.resolve(moves))
    .on('error', fail)
    .on('exit', (code) => fail(new Error(`The thread ended with code ${code}`)))
    .unref();
  return {
    async think(question) {
      if (fault) throw fault;
      const timer = setTimeout(() => fail(new Error(`No answer came in ${stuckAfter} ms`)), stuckAfter);
      worker.postMessage(question);
      return new Promise<readonly Move[]>((resolve, reject) => (waiting = { resolve, reject })).finally(() =>
        clearTimeout(timer),
      );
    },
    close: () => worker.terminate(),
  };
}
