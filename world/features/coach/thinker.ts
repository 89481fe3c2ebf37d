import { Explained } from '../../text/faults.ts';
import { t } from '../../text/translate.ts';
import type { Jobs, News } from './jobs.ts';

/** The brain on a thread of its own, fetched at the first question. It takes one at a time. */
export class Thinker {
  /** How much of the present job is done, from 0 to 1. */
  share = 0;
  private worker: Worker | null = null;

  ask<Kind extends keyof Jobs>(kind: Kind, question: Jobs[Kind]['question']): Promise<Jobs[Kind]['answer']> {
    const worker = (this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), { name: 'coach' }));
    this.share = 0;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data: news }: MessageEvent<News>) => {
        if ('share' in news) this.share = news.share;
        else resolve(news.answer as Jobs[Kind]['answer']);
      };
      worker.onerror = () => {
        this.stop();
        reject(new Explained(t('fault.notLoaded')));
      };
      worker.postMessage({ kind, question });
    });
  }

  /** A question that is open is never answered. */
  stop(): void {
    this.worker?.terminate();
    this.worker = null;
  }
}
