import { CABINETS } from '../../../server/protocol/limits.ts';
import { reachOfRivals } from '../../cabinet/rivals/rivals.ts';
import type { Boards } from '../boards/index.ts';
import type { Parts } from './parts.ts';

const ALL_CABINETS = [...Array(CABINETS).keys()];

/** The other boards of the match that a cabinet shows. While a set is on, those that play in it. */
function rivalsOf(boards: Pick<Boards, 'shownAt'>, own: number): number[] {
  const match = boards.shownAt(own)?.versus?.match;
  if (match === undefined) return [];
  const entrants = ALL_CABINETS.filter((cabinet) => boards.shownAt(cabinet)?.versus?.match === match);
  const playing = entrants.filter((cabinet) => boards.shownAt(cabinet)?.versus?.isInSet);
  return (playing.length > 0 ? playing : entrants).filter((cabinet) => cabinet !== own);
}

/** Whoever looks at one cabinet of a match sees all of it: a player, a spectator, or the viewer of a replay. */
export function showRivals(parts: Parts, boards: Boards): void {
  const { connection, eachFrame, director, captions, body, cabinets } = parts;
  connection.events.on('attack', ({ from, to, lines }) => {
    if (boards.shownAt(from)?.source !== 'replay') cabinets.attack(from, to, lines, performance.now());
  });
  eachFrame.on('show', () => {
    const { cabinet: own, activity } = director;
    const rivals = own === null ? [] : rivalsOf(boards, own);
    const knockedOut = activity.name === 'knockedOut' && rivals.length > 1;
    const { aspect, restingEye: eye } = body;
    const isSeated = activity.isSeated?.() ?? false;
    const rivalry =
      own !== null && rivals.length > 0 ? { own, rivals, knockedOut, isSeated, aspect, eye } : null;
    cabinets.showRivals(rivalry);
    body.keepInView(reachOfRivals(rivalry));
    captions.isLeftTaken = rivalry !== null && !knockedOut;
  });
}
