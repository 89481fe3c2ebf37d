import type { Roster } from '../../net/entities/roster.ts';
import { namerAmong } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { note, text, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Blocks, Somebody } from './blocks.ts';

/** Everybody who is blocked, here or not. It is for one opening: whoever is unblocked keeps their row. */
export function blockedMenu(
  menus: Pick<Menus, 'page'>,
  roster: Pick<Roster, 'personWith'>,
  blocks: Blocks,
): MenuSource {
  let listed: Somebody[] | null = null;
  return () => {
    listed ??= blocks.people.map(({ tag, name }) => ({ tag, name: roster.personWith(tag)?.name ?? name }));
    const namer = namerAmong(listed);
    const rows = listed.map((who, index) => [
      text(who.name ? namer(who) : t('people.unknown', { number: index + 1 }), { align: 'left', weight: 2 }),
      blocks.button(`block.${index}`, who),
    ]);
    const about = note(t(rows.length > 0 ? 'people.note' : 'people.noneBlocked'));
    return menus.page(t('people.blockedTitle'), [...rows, about]);
  };
}
