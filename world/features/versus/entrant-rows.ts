import { stillIn, type Board, type Match } from '../../../server/protocol/entities.ts';
import { MULTIPLIERS, SPEED_CAPS, type Footing } from '../../../server/protocol/terms.ts';
import { handicapOf, nameOfTeam } from '../../cabinet/words/versus.ts';
import { t } from '../../text/translate.ts';
import {
  button,
  card,
  heading,
  note,
  picker,
  type Button,
  type Dial,
  type MenuSource,
  type Row,
} from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { Asked } from './asked.ts';
import type { Matches } from './matches.ts';
import { capName, readOnly } from './terms-rows.ts';

type Pages = Pick<Menus, 'open' | 'close' | 'page'>;

/** One entrant's team and handicap. */
function footingMenu(matches: Matches, menus: Pages, player: number): MenuSource {
  const asked = new Asked<Footing>();
  return () => {
    const { own: match, isOwner, isSetOn, ownBoard } = matches;
    const board = match && matches.entrantsOf(match).find(({ owner }) => owner === player);
    if (!match || !board) return menus.page(t('mode.versus'), [note(t('versus.entrantGone'))]);
    const footing = asked.over({ team: board.team, multiplier: board.multiplier, speedCap: board.speedCap });
    const change =
      (name: keyof Footing) =>
      (value: number): void => {
        asked.note({ [name]: value });
        matches.ask('setFooting', { player, [name]: value });
      };
    const shown = (dial: Dial, mayTurn: boolean): Row => (mayTurn && !isSetOn ? [dial] : readOnly(dial));
    const times = (multiplier: number): string => `×${multiplier}`;
    const remove = (): void => {
      menus.close();
      matches.ask('removeEntrant', { player });
    };
    const rows = [
      match.teams &&
        shown(
          picker('team', t('versus.team'), [1, 2], footing.team, nameOfTeam, change('team')),
          isOwner || board === ownBoard,
        ),
      shown(
        picker(
          'multiplier',
          t('versus.multiplier'),
          MULTIPLIERS,
          footing.multiplier,
          times,
          change('multiplier'),
        ),
        isOwner,
      ),
      shown(
        picker('ownCap', t('versus.speedCap'), SPEED_CAPS, footing.speedCap, capName, change('speedCap')),
        isOwner,
      ),
      note(t('versus.handicapAbout')),
    ];
    const mayRemove = isOwner && board !== ownBoard;
    return menus.page(
      matches.nameOf(player),
      rows,
      mayRemove ? [button('remove', t('versus.remove'), remove, { icon: 'close' })] : [],
    );
  };
}

function entrantCard(matches: Matches, menus: Pages, match: Match, board: Board): Button {
  const { owner, cabinet, ready, team } = board;
  const isPlaying = stillIn(matches.set).some(({ player }) => player === owner);
  const level = matches.roster.players.get(owner)?.level;
  const bot = !matches.isPerson(board) && (level ? t('ladder.bot', { level }) : t('ladder.guest'));
  const state = isPlaying ? t('versus.playing') : bot || t(ready ? 'versus.ready' : 'versus.waiting');
  const facts = [state, owner === match.owner && t('versus.owner'), team > 0 && nameOfTeam(team)];
  const open = (): void => menus.open(footingMenu(matches, menus, owner));
  return {
    ...card(`entrant.${cabinet}`, matches.nameOf(owner), open, {
      lead: String(cabinet + 1),
      line: facts.filter(Boolean).join(' · '),
      remark: handicapOf(board),
      icon: ready && !isPlaying ? 'check' : undefined,
    }),
    isLink: true,
  };
}

/** Who is in the match, and for its owner, how to bring more. */
export function entrantRows(matches: Matches, menus: Pages, match: Match, adding: Row): Row[] {
  const entrants = matches.entrantsOf(match).sort((a, b) => a.team - b.team);
  return [
    // Above the list that they lengthen, or a second press would land on a bot.
    ...(matches.isOwner ? [heading(t('versus.addRival')), adding] : []),
    heading(t('versus.entrants')),
    ...entrants.map((board) => [entrantCard(matches, menus, match, board)]),
  ];
}
