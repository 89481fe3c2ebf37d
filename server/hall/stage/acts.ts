import { MODES, type ModeName } from '../../../engine/modes.ts';
import { areAllies } from '../../../engine/sets.ts';
import { stillIn, type AssetId, type Board, type Call, type EntityOf } from '../../protocol/entities.ts';
import type { HallState, MatchSet, Player } from '../../protocol/entities.ts';

/** An act of a higher rank takes the stage at once. One of the same rank waits for its turn. */
export const RANK = { halted: 0, bot: 1, practice: 2, game: 3, match: 4, waiting: 5, tournament: 6 };

/** Something that the stage could show. */
export interface Act {
  /** The `netId` of its call, set or board; or `CONTEST`. */
  readonly id: number;
  readonly rank: number;
  /** Decides between acts of one rank. */
  readonly merit: number;
  readonly match: number;
  readonly calls: readonly Call[];
  /** All that play in it. */
  readonly cabinets: readonly number[];
  /** The one or two to show, given those that are on the stage and the one that a host wants there. */
  cast(shown: readonly number[], wanted: number | null): number[];
}

/** A contest's tries are one act. */
const CONTEST = -1;

const isRunning = ({ phase }: Board): boolean => phase === 'playing' || phase === 'countdown';
const progressOf = (board?: Board): number =>
  !board ? -1 : MODES[board.mode as ModeName].rankedBy === 'time' ? board.lines : board.score;

/** By each of the measures in turn, the highest first. */
function best<T>(all: readonly T[], measures: (one: T) => (number | boolean)[]): T[] {
  return all.toSorted((a, b) => {
    const theirs = measures(b);
    return measures(a).reduce<number>((order, own, at) => order || Number(theirs[at]) - Number(own), 0);
  });
}

function gameAct(board: Board, player: Player | undefined): Act {
  const { netId: id, cabinet } = board;
  const kind =
    player?.device === 'bot' ? 'bot' : MODES[board.mode as ModeName].rankedBy ? 'game' : 'practice';
  const rank = RANK[isRunning(board) && !player?.away ? kind : 'halted'];
  return { id, rank, merit: board.score, match: 0, calls: [], cabinets: [cabinet], cast: () => [cabinet] };
}

function setAct(set: MatchSet, boards: readonly Board[]): Act {
  const contenders = stillIn(set);
  const playing = boards.filter(({ owner }) => contenders.some(({ player }) => player === owner));
  return {
    ...{ id: set.netId, rank: RANK.match, match: set.match, calls: [] },
    merit: 2 * contenders.filter(({ device }) => device !== 'bot').length + Number(set.rated),
    cabinets: playing.map(({ cabinet }) => cabinet),
    cast(shown, wanted) {
      const leaders = best(playing, ({ cabinet, place, wins }) => [
        cabinet === wanted,
        // Those who are still up come first, so a round ends with its last two.
        place === 0 ? 0 : -place,
        wins,
        shown.includes(cabinet),
      ]);
      const rival = leaders.find((other) => !areAllies(leaders[0], other));
      return [leaders[0], rival].flatMap((board) => board?.cabinet ?? []);
    },
  };
}

function fixtureAct(call: Call): Act {
  const cabinets = call.sides.map(({ cabinet }) => cabinet);
  const rank = call.phase === 'calling' ? RANK.waiting : RANK.tournament;
  // A set that has ended is shown to those who saw it, and never brought on.
  const merit = call.phase === 'resting' ? -Infinity : -call.toFinal;
  return { id: call.netId, rank, merit, match: call.match, calls: [call], cabinets, cast: () => cabinets };
}

function contestAct(tries: readonly Call[], boards: readonly Board[]): Act {
  const begun = tries.filter(({ phase }) => phase !== 'calling');
  const cabinetOf = ({ sides }: Call): number => sides[0].cabinet;
  const cabinets = (begun.length > 0 ? begun : tries).map(cabinetOf);
  return {
    ...{ id: CONTEST, merit: 0, match: 0, calls: tries, cabinets },
    rank: begun.length > 0 ? RANK.tournament : RANK.waiting,
    cast: (shown, wanted) =>
      best(cabinets, (cabinet) => {
        const board = boards.find((each) => each.cabinet === cabinet);
        return [cabinet === wanted, shown.includes(cabinet), !!board && isRunning(board), progressOf(board)];
      }).slice(0, 2),
  };
}

export function allOf<Id extends AssetId>({ entities }: HallState, assetId: Id): EntityOf<Id>[] {
  const found: EntityOf<Id>[] = [];
  entities.forEach((entity) => entity.assetId === assetId && found.push(entity as EntityOf<Id>));
  return found;
}

/** All that goes on in a hall, the best first. No cabinet is in two acts. */
export function actsIn(state: HallState): Act[] {
  const boards = allOf(state, 'board');
  const calls = allOf(state, 'call');
  const tries = calls.filter(({ fixture }) => fixture === 0);
  const acts = calls.filter(({ fixture }) => fixture !== 0).map(fixtureAct);
  if (tries.length > 0) acts.push(contestAct(tries, boards));
  for (const set of allOf(state, 'set')) {
    if (set.phase !== 'over' && !calls.some(({ match }) => match === set.match))
      acts.push(setAct(set, boards));
  }
  for (const board of boards) {
    const isOn = board.match === 0 && (isRunning(board) || board.phase === 'paused');
    if (isOn && !acts.some(({ cabinets }) => cabinets.includes(board.cabinet)))
      acts.push(gameAct(board, state.entities.get(String(board.owner)) as Player | undefined));
  }
  return best(acts, ({ rank, merit }) => [rank, merit]);
}
