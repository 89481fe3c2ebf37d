import type { Tagged } from '../../protocol/order.ts';
import type { Listed } from '../../store/hall-keeper.ts';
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
