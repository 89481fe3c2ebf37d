import type { GameEvent } from './game-event.ts';
import { Game } from './game.ts';
import type { Replay } from './replay.ts';

/** A replay that can be run to any time, backwards too. */
export class Playback {
  game: Game;
  private applied = 0;

  constructor(readonly replay: Replay) {
    this.game = new Game(replay);
  }

  /** `onEvent` hears what happens on the way. Going back runs the game again from its start. */
  seek(wanted: number, onEvent: (event: GameEvent) => void = () => {}): void {
    const { events, end } = this.replay;
    const time = Math.max(0, Math.min(Math.floor(wanted), end));
    if (time < this.game.time) {
      this.game = new Game(this.replay);
      this.applied = 0;
    }
    this.game.onEvent = onEvent;
    while (this.applied < events.length && events[this.applied][0] <= time) {
      this.game.apply(events[this.applied++]);
    }
    this.game.advanceTo(time);
  }
}
