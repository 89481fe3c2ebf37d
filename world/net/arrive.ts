import type { Connection } from './connection.ts';
import { whyNotYet } from './refusals.ts';

/** Resolves once a hall's state is here. Until then, each failed try is explained. */
export function arrive(
  connection: Connection,
  code: string | null,
  explain: (why: string) => void,
): Promise<void> {
  const stopExplaining = connection.events.on('dropped', (_, refusal) => explain(whyNotYet(refusal)));
  connection.join(code === null ? 'any' : { code });
  return new Promise((resolve) => {
    const stopWaiting = connection.events.on('state', () => {
      stopExplaining();
      stopWaiting();
      resolve();
    });
  });
}
