import type { Player } from '../../../server/protocol/entities.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t } from '../../text/translate.ts';
import { button, note, type Menu, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { Acquaintance } from './acquaintance.ts';
import type { Blocks } from './blocks.ts';
import type { PersonRows } from './person-rows.ts';

/** From the top of a card down. */
const SECTIONS = ['game', 'stage', 'practice', 'versus', 'profile', 'voice', 'order'] as const;

type Section = (player: Player) => Menu['rows'];

/** A card for each other person, with what every feature can do about them. */
export class Cards {
  private readonly sections: Partial<Record<(typeof SECTIONS)[number], Section>> = {};

  constructor(
    private readonly menus: Pick<Menus, 'page'>,
    private readonly roster: Pick<Roster, 'listedNameOf' | 'people'>,
    private readonly rows: PersonRows,
    private readonly blocks: Blocks,
  ) {}

  /** A section is shown while the person is in the hall. */
  add(name: (typeof SECTIONS)[number], rowsOf: Section): void {
    this.sections[name] = rowsOf;
  }

  /** It is about the player and not one tab, so it follows them through a reload. */
  of(who: Player | Acquaintance): MenuSource {
    const person = who instanceof Acquaintance ? who : new Acquaintance(who, this.roster);
    return () => {
      const { player, name, isHere } = person.findAmong(this.roster.people);
      const face = this.rows.faceOf(person);
      const about = button('about', face.line, () => {}, {
        ...face,
        line: face.portrait.label,
        look: 'plain',
      });
      const sections = isHere ? SECTIONS.flatMap((section) => this.sections[section]?.(player) ?? []) : [];
      // In the footer, which stays where it is whatever a block or a leaving does to the rows.
      const footer = [note(t('people.note')), [this.blocks.button('block', player)]];
      return { ...this.menus.page(name, [[about], ...sections]), footer, keepsSize: true };
    };
  }
}
