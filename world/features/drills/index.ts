import { t } from '../../text/translate.ts';
import { button, card } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import {
  exerciseLoadedBy,
  isBetweenGames,
  themedBlocks,
  type LoadingParts,
  type Play,
} from '../play/index.ts';
import type { DrillParts } from './drills.ts';
import { isDrill } from './signature.ts';

type Parts = DrillParts & LoadingParts & { readonly menus: Pick<Menus, 'main'> };

const CARD_PICTURE = ['______', '___T__', '___TT_', '___T__', 'ZZ____', 'LtttJJ', 'LLtSSJ'];

/** A course of small problems, each a practice game with a goal. */
export function addDrills(parts: Parts, play: Play): void {
  const { menus, settings } = parts;
  const load = exerciseLoadedBy(parts, play, isDrill, async () => {
    const { Drills } = await import(/* webpackChunkName: "drills" */ './drills.ts');
    return new Drills(parts, play);
  });
  const open = (): void =>
    menus.open(menuLoadedBy(menus, t('drills.name'), async () => (await load()).courseMenu()));
  play.cards.push(() => {
    const { drills, theme } = settings.value;
    const remark = drills.length > 0 ? t('drills.count', { count: drills.length }) : undefined;
    const face = { picture: themedBlocks(CARD_PICTURE, theme), line: t('drills.about'), remark };
    return { ...card('drills', t('drills.name'), open, face), isLink: true };
  });
  menus.main.add(
    'games',
    () =>
      isBetweenGames(play.seat) && [
        button('drills', t('drills.name'), open, { icon: 'check', isLink: true }),
      ],
  );
}
