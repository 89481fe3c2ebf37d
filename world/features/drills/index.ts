import { t } from '../../text/translate.ts';
import { button, type Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import { exerciseLoadedBy, isBetweenGames, type LoadingParts, type Play } from '../play/index.ts';
import type { DrillParts } from './drills.ts';
import { isDrill } from './signature.ts';

type Parts = DrillParts & LoadingParts & { readonly menus: Pick<Menus, 'main'> };

/** A course of small problems, each a practice game with a goal. */
export function addDrills(parts: Parts, play: Play): void {
  const { menus } = parts;
  const load = exerciseLoadedBy(parts, play, isDrill, async () => {
    const { Drills } = await import(/* webpackChunkName: "drills" */ './drills.ts');
    return new Drills(parts, play);
  });
  const open = (): void =>
    menus.open(menuLoadedBy(menus, t('drills.name'), async () => (await load()).courseMenu()));
  const link = (): Button => button('drills', t('drills.name'), open, { icon: 'check', isLink: true });
  play.links.push(link);
  menus.main.add('games', () => isBetweenGames(play.seat) && [link()]);
}
