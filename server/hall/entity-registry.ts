import { Board, Cheer, Match, Player, type Entity, type HallState } from '../protocol/entities.ts';
import { POSE_FIELDS, writePose } from '../protocol/pose.ts';

interface Prefabs {
  player: Player;
  board: Board;
  match: Match;
  cheer: Cheer;
}

const PREFABS: { [Asset in keyof Prefabs]: new () => Prefabs[Asset] } = {
  player: Player,
  board: Board,
  match: Match,
  cheer: Cheer,
};

const NO_POSE = POSE_FIELDS.map(() => 0);

/** Gives entities their identity, and puts them into the synced state and out of it. */
export class EntityRegistry {
  private lastNetId = 0;

  constructor(private readonly state: HallState) {}

  /** `serverStart` runs before any client can see the entity, so none ever sees it half made. */
  spawn<Asset extends keyof Prefabs>(
    assetId: Asset,
    owner: Player | 'itself' | null,
    serverStart: (entity: Prefabs[Asset]) => void,
  ): Prefabs[Asset] {
    const entity = new PREFABS[assetId]();
    entity.netId = ++this.lastNetId;
    entity.assetId = assetId;
    entity.owner = owner === 'itself' ? entity.netId : (owner?.netId ?? 0);
    serverStart(entity);
    this.state.entities.set(String(entity.netId), entity);
    return entity;
  }

  /** A player who stands nowhere in particular, until `serverStart` says more. */
  spawnPlayer(serverStart: (player: Player) => void): Player {
    return this.spawn('player', 'itself', (player) => {
      player.assign({ tag: '', cabinet: -1, queuePlace: 0, away: false, host: false });
      writePose(player, NO_POSE);
      serverStart(player);
    });
  }

  destroy(entity: Entity): void {
    this.state.entities.delete(String(entity.netId));
  }
}
