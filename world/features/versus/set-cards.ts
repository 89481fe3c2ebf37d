import { ratesOf, sumOf, type Totals } from '../../../engine/rates.ts';
import { sidesOf } from '../../../engine/sets.ts';
import type { Contender, MatchSet } from '../../../server/protocol/entities.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import { nameOfTeam } from '../../cabinet/words/versus.ts';
import { formatRates, formatTime } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { card, figure, picker, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Matches } from './matches.ts';

type Names = Pick<Matches, 'nameOfContender' | 'contender'>;

interface Line {
  readonly contender: Contender;
  readonly place: number;
  readonly totals: Totals;
  readonly wins: number;
}

/** Those with no place come last. */
const byPlace = (a: Line, b: Line): number => (a.place || CABINETS + 1) - (b.place || CABINETS + 1);

function rowsOf(names: Names, lines: Line[]): Row[] {
  return lines.sort(byPlace).map(({ contender, place, totals, wins }, index) => {
    const line = formatRates(ratesOf(totals));
    const face = { lead: place ? `#${place}` : '–', line, remark: `★${wins}`, look: 'plain' } as const;
    return [card(`contender.${index}`, names.nameOfContender(contender), () => {}, face)];
  });
}

/** The score of a set with two sides, the local person's first. More would be a list, which the rows under it are. */
export function scoreRow(names: Names, set: MatchSet): Row {
  const sides = sidesOf([...set.contenders]);
  if (sides.length !== 2) return [];
  const [ours, theirs] = sides[1].some((one) => one === names.contender) ? sides.reverse() : sides;
  const nameOf = ([first]: Contender[]): string =>
    first.team ? nameOfTeam(first.team) : names.nameOfContender(first);
  const winsOf = (side: Contender[]): number => Math.max(...side.map(({ wins }) => wins));
  return [
    figure(`${nameOf(ours)} – ${nameOf(theirs)}`, `${winsOf(ours)} – ${winsOf(theirs)}`, {
      isHeadline: true,
    }),
  ];
}

/** Everybody's figures in one round, with the score as it stood after it. */
export function roundRows(names: Names, { showings, contenders }: MatchSet, round: number): Row[] {
  const winsOf = (contender: number): number =>
    showings.filter((one) => one.contender === contender && one.round <= round && one.place === 1).length;
  const lines = showings
    .filter((showing) => showing.round === round)
    .map((totals) => ({
      contender: contenders[totals.contender],
      place: totals.place,
      totals,
      wins: winsOf(totals.contender),
    }));
  return rowsOf(names, lines);
}

/** Everybody's figures over all the rounds that they played. */
export function setRows(names: Names, { showings, contenders }: MatchSet): Row[] {
  const lines = contenders.map((contender, index) => ({
    contender,
    place: contender.place,
    wins: contender.wins,
    totals: sumOf(showings.filter((showing) => showing.contender === index)),
  }));
  return rowsOf(names, lines);
}

/** The cards of the rounds again, at leisure. */
export function roundsMenu(matches: Matches, menus: Pick<Menus, 'page'>): MenuSource {
  let chosen = 1;
  return () => {
    const { set } = matches;
    const rounds = [...new Set(set?.showings.map(({ round }) => round))];
    if (!set || rounds.length === 0) return menus.page(t('versus.rounds'), []);
    const shown = Math.min(chosen, rounds.length);
    const nameOf = (round: number): string => {
      const time = Math.max(...set.showings.filter((one) => one.round === round).map(({ time }) => time));
      return `${t('versus.round', { round })} · ${formatTime(time, 0)}`;
    };
    const dial = picker('round', t('versus.rounds'), rounds, shown, nameOf, (round) => (chosen = round));
    return {
      ...menus.page(t('versus.rounds'), [[{ ...dial, isBare: true }], ...roundRows(matches, set, shown)]),
      keepsSize: true,
    };
  };
}
