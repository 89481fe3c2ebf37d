import { ENTITIES } from '../../protocol/entities.ts';
import type { AssetId, Entity, EntityOf, HallState, Player, Well } from '../../protocol/entities.ts';
import { removeEntity } from '../../protocol/entities/removal.ts';
import { PLAIN_OUTFIT } from '../../protocol/outfit.ts';

/** In bytes, with room to spare: a full hall with the longest names and all the cheers that it can throw. */
export const LARGEST_STATE = 96 * 1024;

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
    removeEntity(this.state, entity);
  }
}
