/** How long a set is. */
export interface SetLength {
  readonly firstTo: number;
  /** The winner must also be two rounds clear of everybody else. */
  readonly byTwo: boolean;
}

export const LONGEST_SET = 15;
/** Enough for eight players to share a first-to-15. Draws and ties could go on for ever, so the leader then has it. */
export const MOST_ROUNDS = 120;

/** Whether a side with `wins` has taken the set from rivals with those. */
export function hasWonSet({ firstTo, byTwo }: SetLength, wins: number, rivals: readonly number[]): boolean {
  return wins >= firstTo && rivals.every((theirs) => wins - theirs >= (byTwo ? 2 : 1));
}

/** One more round would take it. */
function hasSetPoint(length: SetLength, wins: number, rivals: readonly number[]): boolean {
  return hasWonSet(length, wins + 1, rivals) && !hasWonSet(length, wins, rivals);
}

/** A player's team is 1 or 2, or 0 where each plays for themselves. */
export const areAllies = (a: { readonly team: number }, b: { readonly team: number }): boolean =>
  a === b || (a.team !== 0 && a.team === b.team);

/** Each team, and each player who has none, in the order of their first members. */
export function sidesOf<Player extends { readonly team: number }>(players: readonly Player[]): Player[][] {
  const firsts = players.filter((player) => players.find((other) => areAllies(player, other)) === player);
  return firsts.map((first) => players.filter((player) => areAllies(first, player)));
}

/** Whose set point it is, as `player` sees it. In a set of one round every round would be one, so none is. */
export function setPointFor<Player extends { readonly team: number; readonly wins: number }>(
  length: SetLength,
  players: readonly Player[],
  player: Player,
): 'own' | 'rival' | null {
  const hasIt = (one: Player): boolean =>
    hasSetPoint(
      length,
      one.wins,
      players.filter((other) => !areAllies(one, other)).map(({ wins }) => wins),
    );
  if (length.firstTo === 1 && !length.byTwo) return null;
  return hasIt(player) ? 'own' : players.some(hasIt) ? 'rival' : null;
}
