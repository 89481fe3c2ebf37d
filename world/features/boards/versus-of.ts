import { setPointFor } from '../../../engine/sets.ts';
import { stillIn, type Board } from '../../../server/protocol/entities.ts';
import { speedCapOf } from '../../../server/protocol/terms.ts';
import type { Versus } from '../../cabinet/display.ts';
import type { Roster } from '../../net/entities/roster.ts';

/** Null for a board that is in no match. */
export function versusOf(board: Board, { matches, sets }: Pick<Roster, 'matches' | 'sets'>): Versus | null {
  const match = matches.get(board.match);
  if (!match) return null;
  const set = sets.get(board.match);
  const present = stillIn(set);
  const contender = present.find(({ player }) => player === board.owner);
  const { ready, place, wins, team, multiplier, target } = board;
  return {
    ...{ match: match.netId, firstTo: match.firstTo, speedCap: speedCapOf(match, board) },
    ...{ ready, place, wins, team, multiplier, target },
    isInSet: contender !== undefined,
    round: contender ? set!.round : 0,
    setPoint: contender ? setPointFor(match, present, contender) : null,
  };
}
