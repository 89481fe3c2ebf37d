import type { Device } from '../../server/protocol/vocabulary.ts';

export interface Look {
  readonly name: string;
  readonly colour: number;
  readonly device: Device;
  /** -1 while walking. */
  readonly cabinet: number;
  /** Away, or blocked. */
  readonly hidden: boolean;
}
