import type { Point } from '../geometry/space.ts';

/** Times the square of its distance, for what had a place in the last frame: two that are as near do not take turns. */
const HOLDER = 0.6;

/** Keeps the nearest few of what it is offered in a frame, nearest first, and makes no garbage. */
export class Nearest<Item> {
  /** Null in the places that nothing has taken. */
  readonly items: (Item | null)[];
  private readonly distances: Float64Array;

  constructor(most: number) {
    this.items = Array<null>(most).fill(null);
    this.distances = new Float64Array(most).fill(Infinity);
  }

  reset(): void {
    this.items.fill(null);
    this.distances.fill(Infinity);
  }

  offer(item: Item, at: Point, from: Point, isHolder: boolean): void {
    const { items, distances } = this;
    const distance = ((at.x - from.x) ** 2 + (at.z - from.z) ** 2) * (isHolder ? HOLDER : 1);
    let place = items.length - 1;
    if (distance >= distances[place]) return;
    for (; place > 0 && distance < distances[place - 1]; place--) {
      items[place] = items[place - 1];
      distances[place] = distances[place - 1];
    }
    items[place] = item;
    distances[place] = distance;
  }

  has(item: Item): boolean {
    return this.items.includes(item);
  }
}
