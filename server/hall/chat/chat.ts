import { CHEER_LIFE, EMOTE_LIFE, type AssetId, type Entity, type Player } from '../../protocol/entities.ts';
import { MAX_PEOPLE } from '../../protocol/limits.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Handlers } from '../people/person.ts';
import { tidyChat } from '../text/tidy-text.ts';

/** With this many cheers and emotes in the air, far more than a page shows, nobody throws a second cheer. */
export const THICK_AIR = MAX_PEOPLE;

/** What people say to the whole hall: lines, ready phrases, cheers and emotes. */
export class Chat {
  /** Cheers and emotes, each with the end of its life. */
  private readonly passing = new Map<Entity, number>();

  constructor(private readonly context: Pick<HallContext, 'entities' | 'broadcast' | 'now'>) {}

  readonly requests: Handlers<'chat' | 'cheer' | 'emote'> = {
    chat: ({ player }, line) => {
      if (player.muted === 'byName') throw new Refusal('chat: a host has muted the sender', 'muted');
      const said = 'text' in line ? { text: tidyChat(line.text) } : line;
      if ('text' in said && !said.text) throw new Refusal('chat: there is nothing to read in it');
      this.context.broadcast('chat', { player: player.netId, name: player.name, tag: player.tag, ...said });
    },
    cheer: ({ player }, thrown) => {
      if (this.passing.size >= THICK_AIR && this.passingOf(player, 'cheer')) return;
      const cheer = this.context.entities.spawn('cheer', player, (cheer) => cheer.assign(thrown));
      this.passing.set(cheer, this.context.now() + CHEER_LIFE);
    },
    emote: ({ player }, made) => {
      // A person makes one at a time, and the new one ends the last.
      const last = this.passingOf(player, 'emote');
      if (last) this.end(last);
      const emote = this.context.entities.spawn('emote', player, (emote) => emote.assign(made));
      this.passing.set(emote, this.context.now() + EMOTE_LIFE);
    },
  };

  tick(now: number): void {
    for (const [entity, until] of this.passing) if (until <= now) this.end(entity);
  }

  private passingOf({ netId }: Player, assetId: AssetId): Entity | undefined {
    for (const entity of this.passing.keys())
      if (entity.owner === netId && entity.assetId === assetId) return entity;
    return undefined;
  }

  private end(entity: Entity): void {
    this.passing.delete(entity);
    this.context.entities.destroy(entity);
  }
}
