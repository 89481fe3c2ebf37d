import { BOT_LEVELS } from '../../../engine/brain/ladder.ts';
import type { PlayerProfile, PlayTotals } from '../../../server/protocol/players.ts';
import { formatDate, formatNumber, formatRating } from '../../text/format.ts';
import { nameOfRung } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { figure, heading, inRows, note, type Menu, type Row } from '../../ui/menu.ts';
import { formFigures } from '../play/index.ts';
import type { GameRows } from './game-rows.ts';

function ratingRow({ rating }: PlayerProfile): Row | null {
  if (!rating) return null;
  const { provisional, place, players, sets, wins } = rating;
  return [
    figure(t(provisional ? 'rating.provisional' : 'rating.title'), formatRating(rating), { tone: 'bright' }),
    figure(
      t('rating.place'),
      t('results.placeOf', { place: formatNumber(place), players: formatNumber(players) }),
    ),
    figure(t('rating.won'), `${wins} / ${sets}`),
  ];
}

function ladderRow({ highestWin, botWins }: PlayerProfile): Row | null {
  if (!highestWin) return null;
  const { level } = highestWin;
  return [
    {
      ...figure(t('ladder.highestWin'), t('ladder.rung', { level, name: nameOfRung(level) }), {
        tone: 'bright',
      }),
      weight: 2,
    },
    figure(t('ladder.botsBeaten'), `${botWins.length} / ${BOT_LEVELS.length}`),
  ];
}

function totalsRow({ totals }: PlayerProfile): Row {
  const sum = (count: keyof PlayTotals): number =>
    Object.values(totals).reduce((total, mode) => total + mode[count], 0);
  const minutes = Math.round(sum('time') / 60_000);
  return [
    figure(t('profile.played'), formatNumber(sum('games'))),
    figure(t('results.lines'), formatNumber(sum('lines'))),
    figure(t('profile.time'), t('profile.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })),
  ];
}

export function overviewRows(profile: PlayerProfile, games: GameRows): Menu['rows'] {
  const { bests, versus, totals, since } = profile;
  const setsWon = figure(t('profile.setsWon'), `${totals.versus?.wins} / ${totals.versus?.games}`);
  return [
    ratingRow(profile),
    ladderRow(profile),
    totalsRow(profile),
    bests.length > 0 && heading(t('profile.bests')),
    ...games.of('best', bests),
    ...(versus ? [heading(t('profile.versus')), ...inRows([...formFigures(versus), setsWon], 3)] : []),
    since !== null && note(t('profile.since', { date: formatDate(since) })),
  ];
}
