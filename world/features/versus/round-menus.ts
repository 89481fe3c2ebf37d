import { setPointFor } from '../../../engine/sets.ts';
import { stillIn } from '../../../server/protocol/entities.ts';
import { t } from '../../text/translate.ts';
import { note, text, type Menu, type Row } from '../../ui/menu.ts';
import type { Leaving } from './leaving.ts';
import type { Matches } from './matches.ts';
import { roundRows, scoreRow } from './set-cards.ts';

/** Empty unless somebody is a round from the set. */
function setPointWords(matches: Matches): string {
  const { own: match, set } = matches;
  if (!match) return '';
  const present = stillIn(set);
  const holders = present.filter((one) => setPointFor(match, present, one) === 'own');
  const names = holders.map((holder) => matches.nameOfContender(holder)).join(', ');
  return names && t('versus.setPoint', { names });
}

function comingNext(matches: Matches, hallTime: number): string {
  const { round, nextRoundAt } = matches.set!;
  const seconds = Math.ceil((nextRoundAt - hallTime) / 1000);
  const absent = stillIn(matches.set).find(({ player }) => matches.roster.players.get(player)?.away);
  if (absent && seconds <= 0) return t('versus.waitingFor', { name: matches.nameOfContender(absent) });
  return t('versus.nextRoundIn', { round: round + 1, seconds: Math.max(1, seconds) });
}

/** The card of the round that has just ended. Nothing on it needs pressing. */
export function breatherMenu(matches: Matches, leaving: Leaving, ways: Row, hallTime: number): Menu {
  const { set, ownBoard } = matches;
  if (!set) return { rows: [] };
  const { round } = set;
  const isDraw = !set.showings.some((one) => one.round === round && one.place === 1);
  const outcome = isDraw
    ? 'versus.roundDrawn'
    : ownBoard?.place === 1
      ? 'versus.roundWon'
      : 'versus.roundLost';
  const setPoint = setPointWords(matches);
  const next = note(comingNext(matches, hallTime), 'plain');
  return {
    title: t(outcome, { round }),
    header: [...ways, leaving.button()],
    rows: [scoreRow(matches, set), ...roundRows(matches, set, round)],
    footer: [setPoint !== '' && [text(setPoint, { size: 'large', tone: 'warning' })], next],
    urgent: [next],
    // The hands are still on the game's buttons, which must press nothing here.
    takesButtons: true,
  };
}

export function knockedOutMenu({ ownBoard }: Pick<Matches, 'ownBoard'>, leaving: Leaving, ways: Row): Menu {
  const place = ownBoard?.place ?? 0;
  return {
    place: 'aside',
    title: t('versus.knockedOut'),
    rows: [
      place > 0 && [text(t('versus.placed', { place }))],
      note(t(ownBoard?.team && !place ? 'versus.teamPlaysOn' : 'versus.roundGoesOn')),
      [...ways, leaving.button()],
    ],
  };
}
