import { TABLE_LENGTH } from '../../../server/protocol/scores.ts';
import { formatRating } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { card, note, type Row } from '../../ui/menu.ts';
import type { Profiles } from '../profile/index.ts';
import type { Leader } from './leaders.ts';

/** One's own row comes first if it is not among the leaders, where it is seen without scrolling. */
export function ratingRows(leaders: readonly Leader[], profiles: Profiles): Row[] {
  const rowOf = (leader: Leader): Row => [
    card(`leader.${leader.place}`, leader.name, () => profiles.open(leader.playerId), {
      lead: String(leader.place),
      line: t('rating.record', { wins: leader.wins, sets: leader.sets }),
      remark: formatRating(leader),
      icon: 'person',
      look: leader.isOwn ? 'selected' : null,
    }),
  ];
  return [
    ...(leaders.some(({ isOwn }) => isOwn) ? [] : [note(t('rating.how'))]),
    ...[...leaders.slice(TABLE_LENGTH), ...leaders.slice(0, TABLE_LENGTH)].map(rowOf),
    ...(leaders.some(({ provisional }) => provisional) ? [note(t('rating.provisionalAbout'))] : []),
  ];
}
