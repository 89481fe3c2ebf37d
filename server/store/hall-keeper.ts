/** Somebody on one of a hall's lists, under the name that they had then. */
export interface Listed {
  readonly playerHash: string;
  readonly name: string;
}

/** All that a private hall's hosts have decided. Each list has its oldest entry first. */
export interface HallRules {
  /** The invite's code, once the first has been replaced. */
  readonly code: string | null;
  readonly replacements: number;
  readonly locked: boolean;
  readonly allMuted: boolean;
  readonly houseBots: boolean;
  readonly voicesOnStream: boolean;
  readonly coHosts: readonly Listed[];
  readonly muted: readonly Listed[];
  /** Their tab is barred too, since clearing a browser's storage leaves an open tab its key. */
  readonly removed: readonly (Listed & { readonly keyHash: string })[];
  /** The players who pass the lock, and may come by an earlier code. */
  readonly guests: readonly string[];
  /** In milliseconds since 1970. The latest rules count, whichever are stored last. */
  readonly changedAt: number;
}

export const NO_RULES: HallRules = {
  code: null,
  replacements: 0,
  locked: false,
  allMuted: false,
  houseBots: true,
  voicesOnStream: false,
  coHosts: [],
  muted: [],
  removed: [],
  guests: [],
  changedAt: 0,
};

/** A hall's id is its first code. Each of these rejects within seconds if the database is unusable. */
export interface HallKeeper {
  /** The hall that a code leads to, or once led to. A code that replaced no other is itself the id. */
  idOf(code: string): Promise<string>;
  rulesOf(id: string): Promise<HallRules>;
  keep(id: string, rules: HallRules): Promise<void>;
  /** Counts that device's player among the hall's own people. */
  welcome(id: string, deviceHash: string): Promise<void>;
}
