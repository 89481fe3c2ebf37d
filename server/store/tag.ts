import { createHash } from 'node:crypto';
import type { PublicPlayer } from '../protocol/scores.ts';

/** Secrets and keys are 100 random bits or more, so a fast hash without salt is enough. Stored ones depend on it. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** Stands for a player in public. Hashed again, so that what everybody sees is not what the database is keyed by. */
export const playerIdOf = (playerHash: string): string => hashOf(`tag:${playerHash}`).slice(0, 24);

export const tagOf = (playerHash: string): string => playerIdOf(playerHash).slice(0, 12);

export const inPublic = (playerHash: string): Omit<PublicPlayer, 'name'> => ({
  playerId: playerIdOf(playerHash),
  tag: tagOf(playerHash),
});
