import { Hands } from '../../../engine/hands/hands.ts';
import type { Pace } from '../../../engine/hands/pace.ts';
import type { GameMind } from '../../bots/minds.ts';
import type { Referee } from '../referee/referee.ts';
import type { Seat } from '../seats/seat.ts';

/** A mind is made this long before the first piece. Whoever starts and leaves sets in a loop thus starts no programs. */
const WAKES_BEFORE = 2000;

interface Playing {
  readonly referee: Referee;
  readonly mind: GameMind;
  readonly hands: Hands;
}

/** Plays whatever game a bot's seat has, with a new mind for each. */
export class BotPlayer {
  private playing: Playing | null = null;

  constructor(
    private readonly seat: Seat,
    private readonly pace: Pace,
    private readonly newMind: () => GameMind,
    private readonly onForfeit: () => void,
  ) {}

  tick(now: number): void {
    const referee = this.seat.running;
    if (this.playing?.referee !== referee) this.stop();
    if (!referee || now < referee.startsAt - WAKES_BEFORE) return;
    const { mind, hands } = (this.playing ??= this.begin(referee));
    if (mind.hasFailed) return this.forfeit();
    // One piece a tick: after a stall a bot is late, and the hall is not. It may still begin to think of the next.
    hands.playUntil(now - referee.startsAt, 1);
    hands.playUntil(referee.game.time);
  }

  stop(): void {
    this.playing?.mind.close();
    this.playing = null;
  }

  private begin(referee: Referee): Playing {
    const mind = this.newMind();
    return { referee, mind, hands: new Hands(referee, this.pace, mind.ask) };
  }

  private forfeit(): void {
    this.seat.end('lost');
    this.onForfeit();
  }
}
