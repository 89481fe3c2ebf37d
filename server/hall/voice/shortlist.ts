/** The lowest ranked of all that is offered, in order. Of equals the earlier stays ahead. It allocates nothing. */
export class Shortlist<Item> {
  readonly items: Item[] = [];
  readonly ranks: Float64Array;
  /** Set it to 0 to start again. */
  length = 0;

  constructor(private readonly most: number) {
    this.ranks = new Float64Array(most);
  }

  offer(item: Item, rank: number): void {
    const { items, ranks, most } = this;
    if (this.length < most) this.length++;
    else if (rank >= ranks[most - 1]) return;
    let at = this.length - 1;
    for (; at > 0 && ranks[at - 1] > rank; at--) {
      items[at] = items[at - 1];
      ranks[at] = ranks[at - 1];
    }
    items[at] = item;
    ranks[at] = rank;
  }
}
