import type { Outfit } from '../../server/protocol/outfit.ts';
import type { Device } from '../../server/protocol/vocabulary.ts';

export interface Look {
  readonly name: string;
  readonly colour: number;
  readonly outfit: Outfit;
  readonly device: Device;
  /** -1 while walking. */
  readonly cabinet: number;
  readonly isHost: boolean;
  /** By a host, and by name. */
  readonly isMuted: boolean;
  /** Away, or blocked. */
  readonly hidden: boolean;
}
