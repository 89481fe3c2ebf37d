import { $changes, type ChangeTree } from '@colyseus/schema';
import type { Entity, HallState } from '../entities.ts';

/** The library keeps a count of 0 for each part that has gone, in case it comes back. No entity does. */
function dropCounts(tree: ChangeTree, counts: Record<number, number>): void {
  if (counts[tree.refId] !== 0) return;
  delete counts[tree.refId];
  tree.forEachChild((child) => dropCounts(child, counts));
}

/** It also leaves a gap in the list that a newcomer's state is written from. */
function closeGaps({ allChanges }: ChangeTree): void {
  allChanges.operations = allChanges.operations.filter((index) => index !== undefined);
  allChanges.operations.forEach((index, place) => (allChanges.indexes[index] = place));
}

/** For good. A plain `delete` would make a hall's memory grow with every cheer. */
export function removeEntity({ entities }: HallState, entity: Entity): void {
  const map = entities[$changes];
  entities.delete(String(entity.netId));
  if (map.root) dropCounts(entity[$changes]!, map.root.refCount);
  if (map.allChanges.operations.length > 2 * entities.size) closeGaps(map);
}
