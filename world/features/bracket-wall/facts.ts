import type { Call } from '../../../server/protocol/entities.ts';
import type { Bracket } from '../../../server/protocol/tournaments.ts';
import { INK } from '../../render/inks.ts';
import { formatTime } from '../../text/format.ts';

/** All that a picture of a tournament is made from. */
export interface Facts {
  readonly bracket: Bracket;
  readonly calls: readonly Call[];
  /** By competitors' ids. */
  readonly names: ReadonlyMap<number, string>;
  readonly hallTime: number;
}

/** How a call is marked. `left` is empty unless a forfeit is drawing near. */
interface Mark {
  readonly isLive: boolean;
  readonly colour: string;
  readonly left: string;
}

/** A set that is over has none, though its players still rest at their cabinets. */
export function markOf(call: Call | undefined, hallTime: number): Mark | null {
  if (!call || call.phase === 'resting') return null;
  if (call.phase !== 'calling') return { isLive: true, colour: INK.danger, left: '' };
  const left = call.endsAt > 0 ? formatTime(call.endsAt - hallTime + 999, 0) : '';
  return { isLive: false, colour: INK.warning, left };
}
