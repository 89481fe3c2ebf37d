import type { Kind } from '../../engine/checks.ts';
import { Fault } from '../../engine/fault.ts';
import type { ModeName } from '../../engine/modes.ts';
import { t } from './translate.ts';

/** Its message is in the person's language already. */
export class Explained extends Error {}

/** What a browser rejects the reading of a file with. */
const UNREADABLE = ['NotReadableError', 'NotFoundError', 'SecurityError', 'AbortError', 'EncodingError'];

function wordsFor({ code, facts }: Fault): string {
  const worded = { ...facts };
  for (const fact of ['wanted', 'found']) if (fact in facts) worded[fact] = t(`kind.${facts[fact] as Kind}`);
  if ('mode' in facts) worded.mode = t(`mode.${facts.mode as ModeName}`);
  return t(`fault.${code}`, worded);
}

/** What went wrong with a paste, a copy or a replay, wholly in the person's language. */
export function explain(error: unknown): string {
  if (error instanceof Fault) return wordsFor(error);
  if (error instanceof Explained) return error.message;
  const { name } = error as Error;
  if (name === 'ChunkLoadError') return t('fault.notLoaded');
  if (UNREADABLE.includes(name)) return t('fault.unreadable');
  console.warn(error);
  return t('fault.unexpected');
}
