import { LocalDriver, LocalPresence, type IRoomCache, type MatchMakerDriver, type Presence } from 'colyseus';
import type { Vacancy } from '../hall/core/services.ts';

/** A hall as matchmaking sees it, in this process or another. */
export type Listing = Pick<IRoomCache, 'name' | 'roomId' | 'processId' | 'publicAddress'> & {
  /** A process of an earlier release gives no `size` or `held`. */
  readonly metadata?: Partial<Vacancy>;
};

/** The other processes, if there are any. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** Halls of any process, for as far as they can be known just now. */
  listings(): Promise<Listing[]>;
  /** The hall, if another process holds this code. Otherwise null, and the code is now this process's to open. */
  claim(code: string): Promise<Listing | null>;
  release(code: string): void;
  close(): Promise<void>;
}

export function singleProcess(): Cluster {
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    listings: async () => [],
    claim: async () => null,
    release() {},
    async close() {},
  };
}
