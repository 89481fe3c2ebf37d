import type { Bracket, Competitor } from '../../protocol/tournaments.ts';
import { inPublic } from '../tag.ts';
import { progressOf } from '../../tournament/fixtures.ts';
import type { Entry, TournamentRecord } from '../../tournament/record.ts';
import { championOf, standingsOf } from '../../tournament/standings.ts';

function competitorOf({ id, name, playerHash, level, rating, checkedIn, withdrawn }: Entry): Competitor {
  const { tag, playerId } = playerHash ? inPublic(playerHash) : { tag: '', playerId: '' };
  return { id, name, tag, playerId, level, rating, checkedIn, withdrawn };
}

/** What everybody may know. The hall and the link both show this, and so cannot disagree. */
export function bracketOf(record: TournamentRecord): Bracket {
  const { id, revision, plan, phase, paused, createdAt, entries, tries } = record;
  return {
    ...{ id, revision, plan, phase, paused, createdAt },
    competitors: entries.map(competitorOf),
    fixtures: progressOf(record).fixtures,
    tries,
    standings: standingsOf(record),
    champion: championOf(record),
  };
}

const BYTES_A_ROW = 220;

/** Near enough, for a share. */
export const bytesOf = ({ competitors, fixtures, tries }: Bracket): number =>
  BYTES_A_ROW * (competitors.length + fixtures.length + tries.length);
