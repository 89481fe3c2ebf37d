import type { Tagged } from '../../protocol/order.ts';
import type { HallRules, Listed } from '../../store/hall-keeper.ts';
import { tagOf } from '../../store/tag.ts';
import type { Person } from '../people/person.ts';

/** Of the muted, the removed and the guests. Past it the earliest lapse, so that a hall's rules stay small. */
export const LONGEST_LIST = 200;

export const listed = ({ playerHash, player }: Person): Listed => ({ playerHash, name: player.name });

export const isOn = (list: readonly Listed[], playerHash: string): boolean =>
  list.some((entry) => entry.playerHash === playerHash);

export const without = <Entry extends Listed>(list: readonly Entry[], playerHash: string): Entry[] =>
  list.filter((entry) => entry.playerHash !== playerHash);

export const withLatest = <Entry extends Listed>(list: readonly Entry[], entry: Entry): Entry[] =>
  [...without(list, entry.playerHash), entry].slice(-LONGEST_LIST);

/** The lists on which any of `former` stands, with `heir` in their place. */
export function inherited(rules: HallRules, heir: string, former: readonly string[]): Partial<HallRules> {
  const renamed = (hash: string): string => (former.includes(hash) ? heir : hash);
  const changes: Partial<Record<keyof HallRules, unknown>> = {};
  for (const name of ['coHosts', 'muted', 'removed'] as const) {
    if (!former.some((hash) => isOn(rules[name], hash))) continue;
    const entries = rules[name].map((entry) => ({ ...entry, playerHash: renamed(entry.playerHash) }));
    changes[name] = [...new Map(entries.map((entry) => [entry.playerHash, entry])).values()];
  }
  if (former.some((hash) => rules.guests.includes(hash)))
    changes.guests = [...new Set(rules.guests.map(renamed))];
  return changes as Partial<HallRules>;
}

/** A tag costs a hash, and every change sends whole lists. */
const tags = new WeakMap<Listed, string>();

function tagOfEntry(entry: Listed): string {
  if (!tags.has(entry)) tags.set(entry, tagOf(entry.playerHash));
  return tags.get(entry)!;
}

export const findByTag = <Entry extends Listed>(list: readonly Entry[], tag: string): Entry | undefined =>
  list.find((entry) => tagOfEntry(entry) === tag);

/** As a host sees it. */
export const shown = (list: readonly Listed[]): Tagged[] =>
  list.map((entry) => ({ tag: tagOfEntry(entry), name: entry.name })).reverse();
