import type { Bracket, Format, Heading } from '../../server/protocol/tournaments.ts';
import type { Named, Namer } from './names.ts';
import { t } from './translate.ts';

const MAIN_ROUNDS = ['bracket.final', 'bracket.semiFinal', 'bracket.quarterFinal'] as const;

/** It takes a call too, whose `part` is empty in a contest. */
export function nameOfRound({ part, round, toFinal }: Omit<Heading, 'part'> & { part: string }): string {
  if (!part) return t('bracket.try', { round });
  if (part === 'final') return t(round === 1 ? 'bracket.grandFinal' : 'bracket.reset');
  if (part === 'winners' || part === 'losers')
    return toFinal === 1 ? t(`bracket.${part}Final`) : t(`bracket.${part}Round`, { round });
  return part === 'main' && toFinal < MAIN_ROUNDS.length
    ? t(MAIN_ROUNDS[toFinal])
    : t('bracket.round', { round });
}

export const nameOfFormat = (format: Format): string => t(`bracket.format.${format}`);

export const titleOf = ({ plan }: { readonly plan: Pick<Bracket['plan'], 'title'> }): string =>
  plan.title || t('bracket.untitled');

/** By their ids, as `Roster.namerWith` calls them. */
export function namesOfCompetitors(
  { competitors }: Pick<Bracket, 'competitors'>,
  namerWith: (others: Named[]) => Namer,
): Map<number, string> {
  const named = competitors.map(({ id, name, tag, level }) => ({
    id,
    name,
    tag,
    device: level ? 'bot' : '',
  }));
  const namer = namerWith(named);
  return new Map(named.map((who) => [who.id, who.name ? namer(who) : t('tournament.deleted')]));
}
