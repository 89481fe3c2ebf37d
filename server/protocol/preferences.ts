import { DEFAULT_HANDLING, type Handling } from '../../engine/handling.ts';
import { PLAIN_OUTFIT, type Outfit } from './outfit.ts';
import type { Tagged } from './order.ts';
import type { HumanDevice } from './vocabulary.ts';

/** The latest so many follow. */
export const MOST_BLOCKS = 1000;
/** In UTF-16 units. */
export const LONGEST_BLOCKED_NAME = 64;
export const MOST_DRILLS = 200;
export const DRILL_ID = /^[a-z\d-]{1,24}$/;

/** What follows a player from device to device. */
export interface Preferences {
  readonly name: string;
  readonly colour: number;
  readonly outfit: Outfit;
  readonly handling: Handling;
  /** The oldest first. */
  readonly blocked: readonly Tagged[];
  /** The ids of those that are solved, if any are. A change adds to them, and nothing takes one away. */
  readonly drills?: readonly string[];
}

/** Only what has changed travels, so that two devices never undo each other's changes. */
export interface Changes extends Partial<Omit<Preferences, 'blocked'>> {
  readonly block?: readonly Tagged[];
  readonly unblock?: readonly string[];
}

/** The body of `POST /api/me/preferences`. */
export interface Following {
  readonly device: HumanDevice;
  readonly changes: Changes;
  /** From a device that is about to be linked, or to have a recovery key. Nothing is kept for any other. */
  readonly start?: Preferences;
}

export interface Followed {
  readonly playerId: string;
  readonly preferences: Preferences | null;
}

const WHOLE_FIELDS = ['name', 'colour', 'outfit', 'handling'] as const;

function isSame<Value extends object | string | number>(a: Value, b: Value): boolean {
  if (typeof a !== 'object') return a === b;
  return Object.entries(a).every(([field, value]) => b[field as keyof Value] === value);
}

const notIn = (list: readonly Tagged[], others: readonly Tagged[]): Tagged[] => {
  const tags = new Set(others.map(({ tag }) => tag));
  return list.filter(({ tag }) => !tags.has(tag));
};

export function changesBetween(before: Preferences, after: Preferences): Changes {
  const changed = WHOLE_FIELDS.filter((field) => !isSame(before[field], after[field]));
  const block = notIn(after.blocked, before.blocked);
  const unblock = notIn(before.blocked, after.blocked).map(({ tag }) => tag);
  const drills = after.drills?.filter((id) => !before.drills?.includes(id)) ?? [];
  return {
    ...Object.fromEntries(changed.map((field) => [field, after[field]])),
    ...(block.length > 0 && { block }),
    ...(unblock.length > 0 && { unblock }),
    ...(drills.length > 0 && { drills }),
  };
}

export function withChanges(
  before: Preferences,
  { block = [], unblock = [], drills: solved = [], ...whole }: Changes,
): Preferences {
  const kept = before.blocked.filter(({ tag }) => !unblock.includes(tag));
  const drills = [...new Set([...(before.drills ?? []), ...solved])].slice(0, MOST_DRILLS);
  return {
    ...before,
    ...whole,
    blocked: [...kept, ...notIn(block, kept)],
    ...(drills.length > 0 && { drills }),
  };
}

/** The first's, but for what it has never set. Whoever either has blocked stays blocked, and a drill stays solved. */
export function joined(first: Preferences, second: Preferences): Preferences {
  const { colour, outfit } =
    isSame(first.outfit, PLAIN_OUTFIT) && !isSame(second.outfit, PLAIN_OUTFIT) ? second : first;
  return withChanges(first, {
    name: first.name || second.name,
    colour,
    outfit,
    handling: isSame(first.handling, DEFAULT_HANDLING) ? second.handling : first.handling,
    block: second.blocked,
    drills: second.drills,
  });
}
