import { Analyst, type Placement } from './analyst.ts';
import { Game } from './game.ts';
import type { Piece } from './piece.ts';
import type { Replay } from './replay.ts';

/** One piece's time in play, from `start` until it locked. */
export interface Moment<Seen = unknown> extends Placement {
  readonly start: number;
  /** Where it locked. */
  readonly piece: Piece;
  /** The lines of garbage that rose as it did. */
  rose: number;
  /** What was noted of the game at its start. */
  readonly seen: Seen;
}

/** One for each piece locked, those that an undo took back too. `look` is called as each comes into play. */
export function momentsOf<Seen>(replay: Replay, look: (game: Game) => Seen): Moment<Seen>[] {
  const game = new Game(replay);
  const analyst = new Analyst(game);
  const moments: Moment<Seen>[] = [];
  let begun: Pick<Moment<Seen>, 'start' | 'seen'> | null = null;
  const notice = (): void => {
    if (game.piece) begun ??= { start: game.time, seen: look(game) };
  };
  game.onEvent = (event) => {
    analyst.hear(event);
    // The analyst has yet to add the clear to this very object.
    if (event.kind === 'lock' && begun)
      moments.push(Object.assign(analyst.last!, begun, { piece: event.piece, rose: 0 }));
    if (event.kind === 'garbageRose' && moments.length > 0) moments.at(-1)!.rose += event.lines;
    if (event.kind === 'lock' || event.kind === 'undo') begun = null;
  };
  // Timer by timer, because a spawn is no event.
  const runTo = (time: number): void => {
    while (game.status === 'playing' && game.time < time) {
      game.advanceTo(Math.min(time, Math.max(game.time + 1, game.nextTimerAt())));
      notice();
    }
  };
  notice();
  for (const input of replay.events) {
    if (input[0] > replay.end) break;
    runTo(input[0]);
    analyst.apply(input);
    notice();
  }
  runTo(replay.end);
  return moments;
}
