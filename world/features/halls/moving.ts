import { Refused } from '../../net/api.ts';
import type { Connection, Destination } from '../../net/connection.ts';
import { whyNot } from '../../net/refusals.ts';
import type { OwnSeat } from '../play/index.ts';

/** Resolves with why not, if the other hall would not have the person. */
export type Move = (hall: Destination) => Promise<string | void>;

/** Longer than the server takes to say that a save is delayed. */
const LAST_WORD_WAIT = 4000;

/** Resolves once the game under way, if there is one, has its result. */
export function standForGood(seat: OwnSeat): Promise<void> {
  const isOwed = seat.own.linked && seat.local?.game.mode.rankedBy && !seat.result;
  return new Promise((resolve) => {
    const done = (): void => {
      stopListening();
      clearTimeout(timer);
      resolve();
    };
    const stopListening = seat.events.on('lateResult', done);
    const timer = setTimeout(done, isOwed ? LAST_WORD_WAIT : 0);
    seat.stand();
  });
}

/** A second press joins the first. A locked hall is left to `knock`. */
export function mover(
  connection: Pick<Connection, 'moveTo'>,
  seat: OwnSeat,
  knock: (hall: Destination, refusal: Refused) => void,
): Move {
  let moving: ReturnType<Move> | null = null;
  return (hall) =>
    (moving ??= connection
      .moveTo(hall, () => standForGood(seat))
      .catch((error: unknown) =>
        error instanceof Refused && error.code === 'locked' ? knock(hall, error) : whyNot(error, hall),
      )
      .finally(() => (moving = null)));
}
