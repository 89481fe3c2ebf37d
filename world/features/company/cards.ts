import type { Player } from '../../../server/protocol/entities.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Menu, MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';

/** From the top of a card down. */
const SECTIONS = ['game', 'voice', 'block', 'order'] as const;

type Section = (player: Player) => Menu['rows'];

/** A card for each other person, with what every feature can do about them. */
export class Cards {
  private readonly sections: Partial<Record<(typeof SECTIONS)[number], Section>> = {};

  constructor(
    private readonly menus: Pick<Menus, 'page'>,
    private readonly roster: Pick<Roster, 'listedNameOf'>,
  ) {}

  add(name: (typeof SECTIONS)[number], rowsOf: Section): void {
    this.sections[name] = rowsOf;
  }

  of(player: Player): MenuSource {
    return () =>
      this.menus.page(
        this.roster.listedNameOf(player.netId),
        SECTIONS.flatMap((name) => this.sections[name]?.(player) ?? []),
      );
  }
}
