import type { Call, Called } from '../../../server/protocol/entities.ts';
import type { Parts } from './parts.ts';

export interface OwnCall {
  readonly call: Call;
  readonly side: Called;
  /** This page has the seat that the call keeps for them. */
  readonly isSeated: boolean;
}

export function ownCallIn({ programme, roster }: Pick<Parts, 'programme' | 'roster'>): OwnCall | null {
  const { me, myBoard } = roster;
  for (const call of programme.calls) {
    const side = call.sides.find(({ tag }) => tag === me?.tag);
    if (!side) continue;
    const isThere = myBoard?.cabinet === side.cabinet && myBoard.match === call.match;
    // Before they answer a contest's call, they may be at its cabinet for a game of their own.
    return { call, side, isSeated: isThere && (side.answered || call.match !== 0) };
  }
  return null;
}
