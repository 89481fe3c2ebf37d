import type { RatingRow, RatingTable } from '../../../server/protocol/ratings.ts';
import type { Roster } from '../../net/entities/roster.ts';

/** Its `name` is as it is shown. */
export interface Leader extends RatingRow {
  readonly place: number;
  readonly isOwn: boolean;
}

/** The table's rows, and after them the reader's own if it is further down. */
export function leadersOf({ ratings, own }: RatingTable, roster: Pick<Roster, 'me' | 'namerWith'>): Leader[] {
  const nameOf = roster.namerWith(ratings);
  const rows = ratings.map((row, index) => ({ ...row, place: index + 1 }));
  if (own && !rows.some(({ tag }) => tag === own.tag)) rows.push(own);
  return rows.map((row) => ({ ...row, name: nameOf(row), isOwn: row.tag === roster.me?.tag }));
}
