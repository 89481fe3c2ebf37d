import { WELL_ROWS } from '../../../engine/field.ts';
import { stillIn } from '../../../server/protocol/entities.ts';
import type { CabinetDisplay } from '../../cabinet/display.ts';
import type { Happening } from './cuts.ts';
import { callOnStage, cabinetsOnStage, type Hall } from './hall.ts';

/** Of stack and waiting garbage. */
const HIGH_ROWS = 0.6 * WELL_ROWS;

function isAtHeight({ phase, snapshot, versus }: CabinetDisplay): boolean {
  if (phase !== 'playing') return phase === 'countdown';
  const height = Array.from(snapshot.rows).findLastIndex(Boolean) + 1 + snapshot.pendingGarbage;
  return height >= HIGH_ROWS || Boolean(versus?.setPoint);
}

export function happeningIn(hall: Hall): Happening {
  const { stage, bracket } = hall.programme;
  const displays = cabinetsOnStage(hall).flatMap((cabinet) => hall.boards.shownAt(cabinet) ?? []);
  const call = callOnStage(hall);
  const set = hall.roster.sets.get(stage?.match ?? 0);
  const isCalledOn = call?.phase === 'settling' || call?.phase === 'playing';
  return {
    set: isCalledOn ? call.netId : !call && stillIn(set).length > 0 ? set!.netId : 0,
    isInPlay: displays.some(({ phase }) => phase === 'playing'),
    // No bracket is worth the first seconds of a set, or any of a final.
    isAtHeight:
      displays.some(isAtHeight) ||
      (isCalledOn && (call.phase === 'settling' || (call.fixture > 0 && call.toFinal === 0))),
    hasBracket: bracket !== null && bracket.phase !== 'cancelled',
    hasNewChampion: hall.hasNewChampion,
  };
}
