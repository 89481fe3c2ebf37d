import type { Board, Match } from '../../../server/protocol/entities.ts';
import { BOT_STRENGTHS } from '../../../server/protocol/vocabulary.ts';
import type { Visit } from '../../app/visit.ts';
import { t } from '../../text/translate.ts';
import { button, inRows, note, picker, text, type Row, type Text } from '../menu.ts';
import { link, type MenuMaker } from './common.ts';
import { mainMenu } from './main.ts';
import { figureRows, storageNote } from './results.ts';

const SPEED_CAPS = [0, 0.75, 1, 1.25, 1.5, 2, 3];
const MATCHES_SHOWN = 3;

const capName = (cap: number): string => (cap ? t('versus.piecesASecond', { cap }) : t('menu.off'));

/** The cabinet menu's part for versus: join a match, or open one. */
export function versusRows({ roster, connection }: Visit): () => Row[] {
  let speedCap = 0;
  const joinRow = (match: Match, index: number): Row => {
    const entrants = roster.entrantsOf(match);
    const label = t('versus.join', { name: roster.nameOf(entrants[0]?.owner), count: entrants.length });
    const join = (): void => connection.send('joinMatch', { match: match.netId });
    return [button(`join.${index}`, label, join, { look: index === 0 ? 'primary' : null })];
  };
  return () => {
    const matches = [...roster.matches.values()].slice(0, MATCHES_SHOWN);
    const open = (): void => connection.send('openMatch', { speedCap });
    return [
      ...matches.map(joinRow),
      [picker('cap', t('versus.speedCap'), SPEED_CAPS, speedCap, capName, (cap) => (speedCap = cap))],
      [button('open', t('versus.open'), open, { look: matches.length > 0 ? null : 'primary' })],
    ];
  };
}

function entrantText({ roster }: Visit, board: Board): Text {
  const place = board.place ? `#${board.place} ` : '';
  const wins = board.wins ? ` ★${board.wins}` : '';
  const state = t(board.ready ? 'versus.ready' : 'versus.waiting');
  return text(`${place}${roster.nameOf(board.owner)}${wins} · ${state}`, {
    tone: board.ready ? 'bright' : 'soft',
  });
}

/** Before the first round, and between rounds with the last one's result. */
export const lobbyMenu: MenuMaker = (visit) => () => {
  const { roster, seat, connection, director } = visit;
  const { myMatch: match, myBoard: board } = roster;
  const entrants = match ? roster.entrantsOf(match) : [];
  const result = seat.result?.mode === 'versus' ? seat.result : null;
  const place = board?.place ?? 0;
  const leave = (): void => connection.send('leaveMatch', null);
  const bots = BOT_STRENGTHS.map((strength) =>
    button(`bot.${strength}`, t(`versus.bot.${strength}`), () => connection.send('addBot', { strength })),
  );
  const ready = board?.ready
    ? button('ready', t('versus.unready'), () => seat.ready(false), { look: 'selected' })
    : button('ready', t(result ? 'versus.rematch' : 'versus.beReady'), () => director.start(), {
        look: 'primary',
      });
  return {
    title:
      result && place ? (place === 1 ? t('versus.won') : t('versus.placed', { place })) : t('mode.versus'),
    back: leave,
    rows: [
      ...(result ? figureRows(result) : []),
      result && storageNote(result),
      ...inRows(entrants, 2).map((pair) => pair.map((entrant) => entrantText(visit, entrant))),
      Boolean(match?.speedCap) && note(`${t('versus.speedCap')}: ${capName(match!.speedCap)}`),
      entrants.length < 2 && note(t('versus.needsRival')),
      Boolean(match?.running) && note(t('versus.nextRound')),
      [ready],
      bots,
      [link(visit, 'more', t('page.menu'), mainMenu), button('leave', t('versus.leave'), leave)],
    ],
  };
};
