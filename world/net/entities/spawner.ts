import type { AssetId, Entity, EntityOf } from '../../../server/protocol/entities.ts';
import type { Changes, Entities } from '../socket.ts';

/** What stands for an entity on this client. It is made with the entity's state already in place. */
export interface EntityView {
  /** After every view of the same patch has been made, so it may look others up. */
  start?(): void;
  /** After `start`, on the owner's client alone. */
  startLocal?(): void;
  /** After each later patch; a player's, only after those in which some player came, went or changed. */
  update?(): void;
  destroy(): void;
}

/** `isOwn`: it is the local person, or theirs. Null shows nothing. */
type Prefab<Kind extends Entity> = (entity: Kind, isOwn: boolean) => EntityView | null;

/** In place of a prefab, for things that come from a pool. */
interface SpawnHandlers<Kind extends Entity, Thing> {
  spawn(entity: Kind): Thing;
  unspawn(thing: Thing): void;
}

interface Shown {
  readonly views: readonly EntityView[];
  /** The last count of the living that it was in. */
  seenIn: number;
}

const isPlayer = (ref: object): boolean => 'assetId' in ref && ref.assetId === 'player';
const isToPlayer = ({ ref }: Changes[number]): boolean => isPlayer(ref);

function update({ views }: Shown): void {
  for (let view = 0; view < views.length; view++) views[view].update?.();
}

/** Keeps a view of each living entity for each prefab that is registered for it. */
export class Spawner {
  private readonly prefabs = new Map<string, Prefab<Entity>[]>();
  private readonly shown = new Map<Entity, Shown>();
  /** Those of them that are not players. */
  private readonly things = new Map<Entity, Shown>();
  private rounds = 0;

  registerPrefab<Id extends AssetId>(assetId: Id, prefab: Prefab<EntityOf<Id>>): void {
    this.prefabs.set(assetId, [...(this.prefabs.get(assetId) ?? []), prefab as Prefab<Entity>]);
  }

  registerHandlers<Id extends AssetId, Thing>(
    assetId: Id,
    handlers: SpawnHandlers<EntityOf<Id>, Thing>,
  ): void {
    this.registerPrefab(assetId, (entity) => {
      const thing = handlers.spawn(entity);
      return { destroy: () => handlers.unspawn(thing) };
    });
  }

  sync(entities: Entities, localPlayer: number, changes?: Changes): void {
    const isWhole = changes === undefined;
    const hasTurnover = isWhole || changes.some(({ ref }) => ref === entities);
    let touchesPlayers = isWhole || changes.some(isToPlayer);
    const born: Entity[] = [];
    if (hasTurnover) {
      const round = ++this.rounds;
      for (const entity of entities.values()) {
        const shown = this.shown.get(entity);
        if (shown) shown.seenIn = round;
        else born.push(entity);
      }
      // The dead go first: a new board may be at the cabinet of an old one.
      this.shown.forEach(({ seenIn, views }, entity) => {
        if (seenIn === round) return;
        touchesPlayers ||= isPlayer(entity);
        this.shown.delete(entity);
        this.things.delete(entity);
        for (const view of views) view.destroy();
      });
    }
    // Players are nearly all the entities, and nearly all patches are about boards.
    (touchesPlayers ? this.shown : this.things).forEach(update);
    if (born.length > 0) this.spawn(born, localPlayer);
  }

  /** For a change on this side that views must show at once, though a still hall sends no patch. */
  readonly refresh = (): void => this.shown.forEach(update);

  private spawn(born: Entity[], localPlayer: number): void {
    // An owner is always older than what it owns.
    born.sort((a, b) => a.netId - b.netId);
    for (const entity of born) {
      const shown = { views: this.make(entity, entity.owner === localPlayer), seenIn: this.rounds };
      this.shown.set(entity, shown);
      if (!isPlayer(entity)) this.things.set(entity, shown);
    }
    for (const entity of born) {
      for (const view of this.shown.get(entity)!.views) {
        view.start?.();
        if (entity.owner === localPlayer) view.startLocal?.();
      }
    }
  }

  private make(entity: Entity, isOwn: boolean): EntityView[] {
    const prefabs = this.prefabs.get(entity.assetId);
    if (!prefabs) console.warn(`No prefab for the asset ${JSON.stringify(entity.assetId)}: entity skipped.`);
    return prefabs?.flatMap((prefab) => prefab(entity, isOwn) ?? []) ?? [];
  }
}
