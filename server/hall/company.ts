import { CHEER_LIFE, type Cheer } from '../protocol/entities.ts';
import type { ClientMessages } from '../protocol/messages.ts';
import type { HallContext, Sitter } from './context.ts';
import { Refusal } from './refusal.ts';
import { tidyChat } from './tidy-text.ts';

/** Chat and cheers. */
export class Company {
  /** Oldest first. */
  private readonly cheers: { readonly cheer: Cheer; readonly until: number }[] = [];

  constructor(private readonly context: HallContext) {}

  chat({ player }: Sitter, line: ClientMessages['chat']): void {
    const said = 'text' in line ? { text: tidyChat(line.text) } : line;
    if ('text' in said && !said.text) throw new Refusal('chat: there is nothing to read in it');
    this.context.broadcast('chat', { player: player.netId, name: player.name, tag: player.tag, ...said });
  }

  cheer({ player }: Sitter, thrown: ClientMessages['cheer']): void {
    const cheer = this.context.entities.spawn('cheer', player, (cheer) => cheer.assign(thrown));
    this.cheers.push({ cheer, until: this.context.now() + CHEER_LIFE });
  }

  tick(now: number): void {
    while (this.cheers[0]?.until <= now) this.context.entities.destroy(this.cheers.shift()!.cheer);
  }
}
