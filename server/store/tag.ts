import { createHash } from 'node:crypto';

/** Stands for a player in public. Hashed again, so that what everybody sees is not what the database is keyed by. */
export const tagOf = (playerHash: string): string =>
  createHash('sha256').update(`tag:${playerHash}`).digest('hex').slice(0, 12);
