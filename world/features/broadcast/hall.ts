import type { Call } from '../../../server/protocol/entities.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Boards } from '../boards/index.ts';

/** The hall as a broadcast reads it, at one moment. */
export interface Hall {
  readonly programme: Pick<Programme, 'bracket' | 'calls' | 'stage' | 'callAt'>;
  readonly roster: Pick<Roster, 'players' | 'people' | 'boards' | 'sets' | 'nameOf'>;
  readonly boards: Pick<Boards, 'shownAt'>;
  /** The competitors', by their ids. */
  readonly names: ReadonlyMap<number, string>;
  readonly time: number;
  readonly hasNewChampion: boolean;
}

export const callOnStage = ({ programme: { calls, stage } }: Hall): Call | undefined =>
  [...calls].find(({ netId }) => netId === stage?.call);

/** From left to right. Until a call's players sit down, whoever is at their cabinets is not on the stage. */
export function cabinetsOnStage(hall: Hall): number[] {
  const { stage } = hall.programme;
  const call = callOnStage(hall);
  // Before a try begins, its cabinet has nothing to show.
  if (!stage || call?.phase === 'calling' || (call?.phase === 'settling' && !call.match)) return [];
  return [stage.left, stage.right].filter((cabinet) => cabinet >= 0 && hall.boards.shownAt(cabinet));
}
