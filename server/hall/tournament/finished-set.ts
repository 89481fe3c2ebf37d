import { effortIn } from '../../../engine/effort.ts';
import { REPLAY_VERSION } from '../../../engine/replay.ts';
import type { FinishedContender, FinishedSet } from '../../store/score-keeper.ts';
import type { KeptRound } from '../../store/tournaments/tournament-keeper.ts';
import { progressOf } from '../../tournament/fixtures.ts';
import { entryOf, type TournamentRecord } from '../../tournament/record.ts';

/** A decided fixture as any other set is stored. It is never rated, since a host may change its result. */
export function finishedSet(
  record: TournamentRecord,
  fixture: number,
  rounds: readonly KeptRound[],
): FinishedSet {
  const { sides, wins, winner, firstTo } = progressOf(record).fixtures[fixture - 1];
  const contenders = sides.map((side, index): FinishedContender => {
    const { name, playerHash } = entryOf(record, side)!;
    const boards = rounds.map((round) => round.boards[index]);
    const { device, deviceHash } = boards.at(-1)!;
    return {
      ...{ name, device, team: 0, place: winner ? (side === winner ? 1 : 2) : 0, wins: wins[index] },
      // A player who has been deleted is known as nobody whom the store could find.
      ...{ deviceHash, knownAs: playerHash ?? 'nobody' },
      lines: boards.reduce((sum, { lines }) => sum + lines, 0),
      effort: effortIn(boards.map(({ effort }) => effort)),
    };
  });
  const replay: FinishedSet['replay'] = {
    ...{ version: REPLAY_VERSION, firstTo, byTwo: false },
    players: contenders.map(({ name, device, team, place }) => ({ name, device, team, place })),
    rounds: rounds.map(({ attacks, boards }) => ({
      attacks,
      boards: boards.map(({ place, replay: game }, player) => ({ player, place, replay: game })),
    })),
  };
  return { rules: record.plan.rules, firstTo, rated: false, contenders, replay };
}
