import type { Visit } from './visit.ts';

/** What the local person is doing. The camera, the menu and the meaning of the keys all follow from it. */
export type Stage =
  | 'walking'
  | 'watching'
  | 'replay'
  | 'choosing'
  | 'lobby'
  | 'playing'
  | 'paused'
  /** The game is over, and its last moment is still showing. */
  | 'ending'
  | 'results'
  | 'knockedOut';

export function stageOf({
  roster,
  seat,
  spectator,
  replays,
}: Pick<Visit, 'roster' | 'seat' | 'spectator' | 'replays'>): Stage {
  const phase = seat.display?.phase;
  if (phase === 'countdown' || phase === 'playing') return 'playing';
  if (replays.viewer) return 'replay';
  if (!phase) return spectator.cabinet === null ? 'walking' : 'watching';
  if (phase === 'paused') return 'paused';
  const { myMatch } = roster;
  if (phase === 'choosing') return myMatch ? 'lobby' : 'choosing';
  if (seat.isEnding) return 'ending';
  if (myMatch) return myMatch.running ? 'knockedOut' : 'lobby';
  // Who leaves a match is left with its last board, and chooses anew.
  return seat.display?.choice.mode === 'versus' || (!seat.local && !seat.result) ? 'choosing' : 'results';
}
