import type { Board, Match } from '../../../server/protocol/entities.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import { BOT_STRENGTHS } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { button, card, heading, note, text, type Item, type Menu, type Row } from '../../ui/menu.ts';
import { figureRows, storageNote } from '../play/index.ts';
import { capName } from './join-rows.ts';
import type { Leaving } from './leaving.ts';
import type { Matches } from './matches.ts';

/** A bot is a button, which takes it out of the match. */
function entrantItem(matches: Matches, board: Board): Item {
  const { owner, cabinet, ready, place, wins } = board;
  const isPerson = matches.isPerson(board);
  const remove = (): void => matches.ask('removeBot', { player: owner });
  return card(isPerson ? `entrant.${cabinet}` : `removeBot.${cabinet}`, matches.nameOf(board), remove, {
    lead: place ? `#${place}` : '–',
    line: t(isPerson ? (ready ? 'versus.ready' : 'versus.waiting') : 'versus.removeBot'),
    remark: wins ? `★${wins}` : '',
    icon: isPerson ? (ready ? 'check' : undefined) : 'close',
    look: isPerson ? 'plain' : null,
  });
}

/** Those with no place come last. */
const byPlace = (a: Board, b: Board): number => (a.place || CABINETS + 1) - (b.place || CABINETS + 1);

/** What stands between this match and its next round. */
function waitNote(match: Match, entrants: number, isReady: boolean, hallTime: number): Row | false {
  if (match.running) return note(t(isReady ? 'versus.nextRound' : 'versus.roundIsOn'));
  if (entrants < 2) return note(t('versus.needsRival'));
  if (!match.startsAt) return isReady && note(t('versus.needsReadyRival'));
  const seconds = Math.max(1, Math.round((match.startsAt - hallTime) / 1000));
  return note(t(isReady ? 'versus.startsWithoutThem' : 'versus.startsWithoutYou', { seconds }), 'warning');
}

/** Before the first round, and between rounds with the last one's result. */
export function lobbyMenu(
  matches: Matches,
  leaving: Leaving,
  { ready, ways, hallTime }: { ready(): void; ways: Row; hallTime: number },
): Menu {
  const { own: match, result } = matches;
  const { place = 0, ready: isReady = false } = matches.ownBoard ?? {};
  const entrants = match ? matches.entrantsOf(match).sort(byPlace) : [];
  const bots = BOT_STRENGTHS.map((strength) =>
    button(`bot.${strength}`, t(`versus.bot.${strength}`), () => matches.ask('addBot', { strength }), {
      icon: 'bot',
    }),
  );
  const readiness = isReady
    ? button('ready', t('versus.unready'), () => matches.ready(false), { look: 'selected', icon: 'check' })
    : button('ready', t(result ? 'versus.rematch' : 'versus.beReady'), ready, {
        look: 'primary',
        icon: 'play',
      });
  const wait = match && waitNote(match, entrants.length, isReady, hallTime);
  return {
    title:
      result && place ? (place === 1 ? t('versus.won') : t('versus.placed', { place })) : t('mode.versus'),
    header: [...ways, leaving.button()],
    back: () => leaving.ask(),
    rows: [
      // Above the list that they lengthen, or a second press would land on a bot and take it out.
      heading(t('versus.addBot')),
      bots,
      heading(t('versus.entrants')),
      ...entrants.map((entrant) => [entrantItem(matches, entrant)]),
      Boolean(match?.speedCap) && note(`${t('versus.speedCap')}: ${capName(match!.speedCap)}`),
      ...(result ? [heading(t('versus.lastRound')), ...figureRows(result), storageNote(result)] : []),
    ],
    footer: [wait, [readiness]],
    urgent: [[...(wait || note(t('doing.lobby'))), { ...readiness, weight: 0.01 }]],
  };
}

export function knockedOutMenu({ ownBoard }: Pick<Matches, 'ownBoard'>, leaving: Leaving, ways: Row): Menu {
  const place = ownBoard?.place ?? 0;
  return {
    place: 'aside',
    title: t('versus.knockedOut'),
    rows: [
      place > 0 && [text(t('versus.placed', { place }))],
      [text(t('versus.roundGoesOn'), { size: 'small', tone: 'soft' })],
      [...ways, leaving.button()],
    ],
  };
}
