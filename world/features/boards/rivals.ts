import { CABINETS } from '../../../server/protocol/limits.ts';
import type { Body } from '../../body/body.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import { SPARE_BOARD } from '../../cabinet/cells/flat-cells.ts';
import { reachOfRivals } from '../../cabinet/rivals/rivals.ts';
import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { Captions } from '../../ui/captions.ts';
import type { Boards } from './boards.ts';

export interface RivalParts {
  readonly connection: Pick<Connection, 'events'>;
  readonly eachFrame: FrameEvents;
  readonly director: Pick<Director, 'cabinet' | 'activity'>;
  readonly captions: Pick<Captions, 'isLeftTaken'>;
  readonly body: Pick<Body, 'aspect' | 'restingEye' | 'keepInView'>;
  readonly cabinets: Pick<Cabinets, 'showRivals' | 'showGhost' | 'attack'>;
}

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
export function showRivals(parts: RivalParts, boards: Boards): void {
  const { connection, eachFrame, director, captions, body, cabinets } = parts;
  connection.events.on('attack', ({ from, to, lines }) => {
    if (boards.shownAt(from)?.source !== 'replay') cabinets.attack(from, to, lines, performance.now());
  });
  eachFrame.on('show', () => {
    const { cabinet: own, activity } = director;
    const ghost = own === null ? null : boards.ghostBeside(own);
    const rivals = own === null ? [] : ghost ? [SPARE_BOARD] : rivalsOf(boards, own);
    const knockedOut = activity.name === 'knockedOut' && rivals.length > 1;
    const { aspect, restingEye: eye } = body;
    const isSeated = activity.isSeated?.() ?? false;
    const rivalry =
      own !== null && rivals.length > 0 ? { own, rivals, knockedOut, isSeated, aspect, eye } : null;
    cabinets.showGhost(ghost);
    cabinets.showRivals(rivalry);
    body.keepInView(reachOfRivals(rivalry));
    captions.isLeftTaken = rivalry !== null && !knockedOut;
  });
}
