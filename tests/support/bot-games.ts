import { LADDER, type BotLevel } from '../../engine/brain/ladder.ts';
import { think } from '../../engine/brain/think.ts';
import type { GameEvent } from '../../engine/game-event.ts';
import { Game } from '../../engine/game.ts';
import { controlsOf, Hands } from '../../engine/hands/hands.ts';
import { handlingFor } from '../../engine/hands/pace.ts';
import type { GameOptions } from '../../engine/replay.ts';

/** The games of a duel are brought level, and their garbage exchanged, this often. */
const TICK = 50;

/** A rung at a real game, played by its buttons in game time. Thinking takes none of that. */
export class BotGame {
  readonly game: Game;
  readonly events: GameEvent[] = [];
  private readonly hands: Hands;
  private unsent = 0;

  constructor(level: BotLevel, options: Partial<GameOptions> & { seed: number }, effort = 1) {
    const rung = LADDER[level];
    this.game = new Game({ mode: 'versus', handling: handlingFor(rung), ...options }, (event) => {
      this.events.push(event);
      if (event.kind === 'attack') this.unsent += event.lines;
    });
    this.hands = new Hands(controlsOf(this.game), rung, (position, answer) =>
      answer(think(position, level, { seed: options.seed, effort })),
    );
  }

  get isLost(): boolean {
    return this.game.status === 'lost';
  }

  /** Returns the lines sent on the way. */
  playUntil(time: number): number {
    this.unsent = 0;
    this.hands.playUntil(time);
    this.game.advanceTo(time);
    return this.unsent;
  }
}

/** Plays until one has lost, or to the `bell`, when the one that has sent more garbage wins. A tie has no winner. */
export function duel(sides: readonly BotGame[], bell: number): BotGame | undefined {
  const totals = [0, 0];
  for (let time = TICK; time <= bell; time += TICK) {
    const sent = sides.map((side) => side.playUntil(time));
    if (sides.some((side) => side.isLost)) return sides.find((side) => !side.isLost);
    sent.forEach((lines, index) => {
      totals[index] += lines;
      if (lines > 0) sides[1 - index].game.apply([time, 'garbage', lines]);
    });
  }
  return totals[0] === totals[1] ? undefined : sides[Number(totals[1] > totals[0])];
}
