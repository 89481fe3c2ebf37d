import { $changes, type ChangeTree } from '@colyseus/schema';
import { ENTITIES } from '../../protocol/entities.ts';
import type { AssetId, Entity, EntityOf, HallState, Player, Well } from '../../protocol/entities.ts';
import { PLAIN_OUTFIT } from '../../protocol/outfit.ts';

/** In bytes, with room to spare: a full hall with the longest names and all the cheers that it can throw. */
export const LARGEST_STATE = 96 * 1024;

type Root = NonNullable<ChangeTree['root']>;

/** The library would keep a count of 0 for each part, in case it came back. No entity does. */
function dropCounts(tree: ChangeTree, root: Root): void {
  if (root.refCount[tree.refId] !== 0) return;
  delete root.refCount[tree.refId];
  tree.forEachChild((child) => dropCounts(child, root));
}

/** It also leaves a gap for each in the list that a newcomer's state is written from. */
function closeGaps({ allChanges }: ChangeTree): void {
  allChanges.operations = allChanges.operations.filter((index) => index !== undefined);
  allChanges.operations.forEach((index, place) => (allChanges.indexes[index] = place));
}

/** Gives entities their identity, and puts them into the synced state and out of it. */
export class EntityRegistry {
  private lastNetId = 0;

  constructor(private readonly state: HallState) {}

  /** `serverStart` runs before any client can see the entity, so none ever sees it half made. */
  spawn<Id extends AssetId>(
    assetId: Id,
    owner: Player | 'itself' | null,
    serverStart: (entity: EntityOf<Id>) => void,
  ): EntityOf<Id> {
    const entity = new ENTITIES[assetId]() as EntityOf<Id> & Entity;
    entity.netId = ++this.lastNetId;
    entity.assetId = assetId;
    entity.owner = owner === 'itself' ? entity.netId : (owner?.netId ?? 0);
    serverStart(entity);
    this.state.entities.set(String(entity.netId), entity);
    return entity;
  }

  /** A plain player, until `serverStart` says more. */
  spawnPlayer(serverStart: (player: Player) => void): Player {
    return this.spawn('player', 'itself', (player) => {
      player.assign({
        level: 0,
        tag: '',
        playerId: '',
        formerTags: '',
        cabinet: -1,
        queuePlace: 0,
        away: false,
        host: false,
        muted: '',
        screen: false,
      });
      player.assign({ ...PLAIN_OUTFIT, microphone: false });
      serverStart(player);
    });
  }

  wellAt(cabinet: number): Well {
    return this.state.wells[cabinet];
  }

  destroy(entity: Entity): void {
    const { entities } = this.state;
    const map = entities[$changes];
    entities.delete(String(entity.netId));
    if (map.root) dropCounts(entity[$changes]!, map.root);
    if (map.allChanges.operations.length > 2 * entities.size) closeGaps(map);
  }
}
