import type { Tagged } from '../../../../server/protocol/order.ts';

/**
 * For one opening of a menu. Whoever leaves the list keeps their row and newcomers go to its end, so that a second
 * press never lands on the next person.
 */
export class SteadyList<Entry extends Tagged> {
  private readonly seen = new Map<string, Entry>();

  follow(entries: readonly Entry[]): { readonly entry: Entry; readonly isListed: boolean }[] {
    for (const entry of entries) this.seen.set(entry.tag, entry);
    const listed = new Set(entries.map(({ tag }) => tag));
    return [...this.seen.values()].map((entry) => ({ entry, isListed: listed.has(entry.tag) }));
  }
}
