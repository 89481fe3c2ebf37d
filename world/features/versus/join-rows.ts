import type { Match } from '../../../server/protocol/entities.ts';
import { t } from '../../text/translate.ts';
import { button, card, type Row } from '../../ui/menu.ts';
import type { Matches } from './matches.ts';
import { summaryOf } from './terms-rows.ts';

/** The cabinet menu's part for versus: join a match, or open one. */
export function joinRows(matches: Matches): Row[] {
  const joinable = [...matches.roster.matches.values()].filter(({ open }) => open);
  const joinButton = (match: Match, index: number): Row[number] => {
    const join = (): void => matches.ask('joinMatch', { match: match.netId });
    const label = t('versus.join', {
      name: matches.nameOf(match.owner),
      count: matches.entrantsOf(match).length,
    });
    const look = index === 0 ? 'primary' : null;
    // Several must stay small, or they would leave the modes no room.
    return joinable.length > 1
      ? button(`join.${index}`, label, join, { look })
      : card('join.0', label, join, { look, line: summaryOf(match) });
  };
  const open = (): void => matches.ask('openMatch', matches.usualTerms);
  return [
    joinable.map(joinButton),
    [button('open', t('versus.open'), open, { look: joinable.length > 0 ? null : 'primary', icon: 'more' })],
  ];
}
