import type { Match } from '../../../server/protocol/entities.ts';
import { t } from '../../text/translate.ts';
import { button, picker, type Button, type Row } from '../../ui/menu.ts';
import type { Matches } from './matches.ts';

const SPEED_CAPS = [0, 0.75, 1, 1.25, 1.5, 2, 3];

export const capName = (cap: number): string => (cap ? t('versus.piecesASecond', { cap }) : t('menu.off'));

/** The cabinet menu's part for versus: join a match, or open one as `opening` has it. */
export function joinRows(matches: Matches, opening: { speedCap: number }): Row[] {
  const joinButton = (match: Match, index: number): Button => {
    const entrants = matches.entrantsOf(match);
    const name = matches.nameOf(entrants.find((board) => matches.isPerson(board)));
    const join = (): void => matches.ask('joinMatch', { match: match.netId });
    const label = t('versus.join', { name, count: entrants.length });
    return button(`join.${index}`, label, join, { look: index === 0 ? 'primary' : null });
  };
  const joins = [...matches.all.values()].map(joinButton);
  const { speedCap } = opening;
  const open = (): void => matches.ask('openMatch', { speedCap });
  return [
    joins,
    [picker('cap', t('versus.speedCap'), SPEED_CAPS, speedCap, capName, (cap) => (opening.speedCap = cap))],
    [button('open', t('versus.open'), open, { look: joins.length > 0 ? null : 'primary', icon: 'more' })],
  ];
}
