import { CABINETS } from '../../../server/protocol/limits.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Body } from '../../body/body.ts';
import type { Cabinets } from '../../cabinet/cabinets.ts';
import { isGame } from '../../floor-plan/targets.ts';
import type { Interior } from '../../hall/interior.ts';
import type { Connection } from '../../net/connection.ts';
import type { Programme } from '../../net/entities/programme.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import { Boards } from './boards.ts';
import { showRivals, type RivalParts } from './rivals.ts';
import { Spectacle } from './spectacle.ts';

export type { Boards };
export { copyButtons, loadBoardCodes, withBoardCodes } from './copying.ts';

interface Parts {
  readonly connection: Pick<Connection, 'clock'>;
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly programme: Pick<Programme, 'calls' | 'callAt'>;
  readonly eachFrame: FrameEvents;
  readonly body: Pick<Body, 'aimed'>;
  readonly cabinets: Cabinets;
  readonly interior: Interior;
  readonly sound: Sound;
}

/** The games on the cabinets, as everybody sees and hears them. */
export function addBoards(parts: Parts & RivalParts): Boards {
  const { connection, spawner, roster, eachFrame, body, cabinets, interior, sound } = parts;
  const boards = new Boards(spawner, roster, () => connection.clock.at(performance.now()));
  const spectacle = new Spectacle(cabinets, interior, sound);
  boards.events.on('game', (cabinet, event, forAll) => spectacle.play(cabinet, event, forAll));
  eachFrame.on('show', () => {
    const { aimed } = body;
    cabinets.focus = parts.director.cabinet;
    cabinets.setHighlight(aimed && isGame(aimed) ? aimed.cabinet : null);
    const { programme } = parts;
    for (let cabinet = 0; cabinet < CABINETS; cabinet++)
      cabinets.setKept(cabinet, programme.calls.size > 0 && programme.callAt(cabinet) !== undefined);
    spectacle.show(boards);
  });
  showRivals(parts, boards);
  return boards;
}
