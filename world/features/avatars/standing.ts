import type { Player } from '../../../server/protocol/entities.ts';
import type { Body } from '../../body/body.ts';
import { arrivalSpot } from '../../floor-plan/arrivals.ts';
import type { FloorPoint } from '../../floor-plan/standing-room.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';

export interface StandingParts {
  readonly connection: Pick<Connection, 'events' | 'poses'>;
  readonly roster: Roster;
  readonly body: Pick<Body, 'spotFinder' | 'isNowhere' | 'arriveAt' | 'leaveHall'>;
}

/** Gives the local person floor of their own as they come in, and tells their body where the others stand. */
export function addStanding({ connection, roster, body }: StandingParts): void {
  const placeOf = ({ netId }: Player): FloorPoint | null => connection.poses.of(netId)?.head.position ?? null;
  const isEarlier = ({ netId }: Player): boolean => netId < (roster.me?.netId ?? Infinity);
  const others = (): Player[] =>
    [...roster.players.values()].filter((player) => player !== roster.me && player.device !== 'bot');

  body.spotFinder.neighbours = () =>
    others().flatMap((player) => {
      const place = !player.away && placeOf(player);
      return place ? { ...place, isWearer: player.device === 'headset', isEarlier: isEarlier(player) } : [];
    });

  connection.events.on('leaving', () => body.leaveHall());
  // They have joined with no pose, so nobody sees them anywhere else first.
  connection.events.on('state', () => {
    if (!body.isNowhere) return;
    const people = others().sort((a, b) => a.netId - b.netId);
    const later = people.flatMap((player) => (!isEarlier(player) && placeOf(player)) || []);
    body.arriveAt(arrivalSpot(people.filter(isEarlier).map(placeOf), later));
  });
}
